"""Bytes that hold as many pieces as will fit, for a test's own server on loopback."""

import asyncio
from contextlib import suppress

_POST = b"POST /api/v1/records/outline HTTP/1.1\r\nHost: here\r\n"
_MASK = bytes(4)

REQUESTS = {
    "tiny headers": lambda size: _POST + b"a:\r\n" * (size // 4),
    "an endless header": lambda size: _POST + b"a: " + b"a" * (8 * size),
    "tiny chunks": lambda size: (
        _POST + b"Transfer-Encoding: chunked\r\n\r\n" + b"1\r\na\r\n" * (size // 6)
    ),
    "pipelined requests": lambda size: b"GET /healthz HTTP/1.1\r\n\r\n" * (size // 25),
}
FRAMES = {
    "pings": lambda size: (b"\x89\x80" + _MASK) * (size // 6),
    "pongs": lambda size: (b"\x8a\x80" + _MASK) * (size // 6),
    "empty fragments": lambda size: b"\x01\x80" + _MASK + (b"\x00\x80" + _MASK) * (size // 6),
    "empty messages": lambda size: (b"\x81\x80" + _MASK) * (size // 6),
}


async def answer_until_closed(port, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request)
    answer = b""
    try:
        with suppress(ConnectionError):
            while piece := await reader.read(65536):
                answer += piece
    finally:
        writer.close()
    return answer
