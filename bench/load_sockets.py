"""The least client that will do. A library's would cost more CPU than the server under test."""

import asyncio
import json
import time

_TEXT, _CLOSE, _PING, _PONG = 0x1, 0x8, 0x9, 0xA
# The server closes an idle connection after five.
_KEEP_ALIVE_SECONDS = 2
_UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def _head(method, path, headers):
    lines = [f"{name}: {value}\r\n" for name, value in {"Host": "load", **headers}.items()]
    return f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode()


class Visit:
    """Requests in quick succession. They share a connection, as a browser's do."""

    def __init__(self, port, headers):
        self._port = port
        self._headers = headers
        self._reader = self._writer = None
        self._used_at = 0

    async def ask(self, method, path, body=None):
        """The answer. A cookie that comes with it is kept in the headers."""
        if time.monotonic() > self._used_at + _KEEP_ALIVE_SECONDS:
            self.close()
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        content = json.dumps(body).encode() if body else b""
        about = {"Content-Type": "application/json", "Content-Length": len(content)}
        self._writer.write(_head(method, f"/api/v1{path}", self._headers | about) + content)
        head = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        self._used_at = time.monotonic()
        if cookie := head.partition("set-cookie: ")[2].partition(";")[0]:
            self._headers["Cookie"] = cookie
        length = int(head.partition("content-length: ")[2].partition("\r")[0])
        return json.loads(await self._reader.readexactly(length))

    def close(self):
        if self._writer:
            self._writer.close()


class Socket(asyncio.Protocol):
    """It calls `heard` with each message, and pings after `heartbeat` quiet seconds."""

    def __init__(self, heard, heartbeat):
        self._loop = asyncio.get_running_loop()
        self.opened = self._loop.create_future()
        self.closed = self._loop.create_future()
        self._heard = heard
        self._heartbeat = heartbeat
        self._heard_at = self._loop.time()
        self._timer = heartbeat and self._loop.call_later(heartbeat, self._beat)
        self._unread = b""

    @classmethod
    async def open(cls, port, path, headers, heard, heartbeat=None):
        socket = cls(heard, heartbeat)
        socket._transport, _ = await socket._loop.create_connection(
            lambda: socket, "127.0.0.1", port
        )
        socket._transport.write(_head("GET", path, headers | _UPGRADE))
        await socket.opened
        return socket

    def send(self, text):
        self._write(_TEXT, text.encode())

    def close(self):
        self._write(_CLOSE, (1000).to_bytes(2))
        self._transport.close()

    def data_received(self, data):
        data = self._unread + data
        if self.opened.cancelled():
            self._transport.close()
            return
        if not self.opened.done():
            head, ended, rest = data.partition(b"\r\n\r\n")
            if not ended:
                self._unread = data
                return
            assert head.startswith(b"HTTP/1.1 101"), head
            self.opened.set_result(None)
            data = rest
        while len(data) >= 2:
            start, size = 2, data[1]
            if size == 126:
                start, size = 4, int.from_bytes(data[2:4])
            if len(data) < start + size:
                break
            kind, payload, data = data[0] & 0xF, data[start : start + size], data[start + size :]
            if kind == _TEXT:
                self._heard_at = self._loop.time()
                self._heard(self, payload)
            elif kind == _PING:
                self._write(_PONG, payload)
        self._unread = data

    def connection_lost(self, error):
        if self._timer:
            self._timer.cancel()
        self._heard = None
        if not self.opened.done():
            self.opened.set_exception(ConnectionError("The server did not accept a socket."))
        if not self.closed.done():
            self.closed.set_result(None)

    def _beat(self):
        wait = self._heard_at + self._heartbeat - self._loop.time()
        if wait <= 0.01:
            self.send('{"type":"ping"}')
            wait = self._heartbeat
        self._timer = self._loop.call_later(wait, self._beat)

    def _write(self, kind, payload):
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        if not self._transport.is_closing():
            # A mask of zeros leaves the payload as it is. The server still has to apply it.
            self._transport.write(bytes([0x80 | kind]) + length + bytes(4) + payload)
