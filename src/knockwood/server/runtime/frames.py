"""Short cuts for the usual WebSocket frames, by RFC 6455, section 5.2. The library has the rest."""

import struct
from typing import Final

from websockets.frames import apply_mask  # type: ignore[attr-defined]

WHOLE_TEXT: Final = 0x81
WHOLE_PONG: Final = 0x8A

_MASKED: Final = 0x80
_TWO_BYTE_SIZE: Final = 126
_EIGHT_BYTE_SIZE: Final = 127


def text_frame(text: bytes) -> bytes:
    if (size := len(text)) < _TWO_BYTE_SIZE:
        return struct.pack("!BB", WHOLE_TEXT, size) + text
    if size < 1 << 16:
        return struct.pack("!BBH", WHOLE_TEXT, _TWO_BYTE_SIZE, size) + text
    return struct.pack("!BBQ", WHOLE_TEXT, _EIGHT_BYTE_SIZE, size) + text


def lone_payload(data: bytes) -> bytes | None:
    """What a client's frame holds, if `data` is exactly one frame of less than 64 KiB."""
    if len(data) < 6 or not 0 <= (size := data[1] - _MASKED) < _EIGHT_BYTE_SIZE:
        return None
    start, size = (8, int.from_bytes(data[2:4])) if size == _TWO_BYTE_SIZE else (6, size)
    return apply_mask(data[start:], data[start - 4 : start]) if len(data) == start + size else None
