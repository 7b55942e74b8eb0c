"""Writes a zip archive as it is sent. The format is PKWARE's APPNOTE.TXT.

`zipfile` holds an object for each entry until the end, and then writes their index without a
pause. Here a long index waits on disk, so that memory does not grow with the archive.
"""

import asyncio
import struct
import zlib
from collections.abc import AsyncGenerator, AsyncIterable
from datetime import UTC, datetime
from tempfile import SpooledTemporaryFile
from typing import Final, NamedTuple

_CHUNK_BYTES: Final = 64 * 1024
_EARLIEST: Final = datetime(1980, 1, 1, tzinfo=UTC)
_LATEST: Final = datetime(2107, 12, 31, tzinfo=UTC)
# A field that holds one of these says that the true number is in a ZIP64 field.
_MOST_ENTRIES: Final = 0xFFFF
_MOST_BYTES: Final = 0xFFFFFFFF
_PLAIN_VERSION, _ZIP64_VERSION = 20, 45
_UTF8_NAME: Final = 1 << 11


class Entry(NamedTuple):
    name: bytes
    description: bytes
    """The fields from the flags to the name's length, which its header and the index share."""
    deflated: bytes


def entry_of(name: str, content: bytes, modified: datetime = _EARLIEST) -> Entry:
    at = min(max(modified, _EARLIEST), _LATEST)
    time = at.hour << 11 | at.minute << 5 | at.second // 2
    date = at.year - _EARLIEST.year << 9 | at.month << 5 | at.day
    deflated, encoded = zlib.compress(content, wbits=-zlib.MAX_WBITS), name.encode()
    sizes = zlib.crc32(content), len(deflated), len(content), len(encoded)
    description = struct.pack("<4H3IH", _UTF8_NAME, zlib.DEFLATED, time, date, *sizes)
    return Entry(encoded, description, deflated)


async def zipped(entries: AsyncIterable[Entry]) -> AsyncGenerator[bytes]:
    count = offset = 0
    with SpooledTemporaryFile(_CHUNK_BYTES) as index:
        async for entry in entries:
            index.write(_index_line(entry, offset))
            header = struct.pack("<4sH22sH", b"PK\3\4", _PLAIN_VERSION, entry.description, 0)
            piece = header + entry.name + entry.deflated
            count, offset = count + 1, offset + len(piece)
            yield piece
        index_bytes = index.tell()
        index.seek(0)
        while chunk := await asyncio.to_thread(index.read, _CHUNK_BYTES):
            yield chunk
    yield _ending(count, index_bytes, offset)


def _index_line(entry: Entry, offset: int) -> bytes:
    far = struct.pack("<2HQ", 1, 8, offset) if offset >= _MOST_BYTES else b""
    version = _ZIP64_VERSION if far else _PLAIN_VERSION
    fields = version, version, entry.description, len(far), min(offset, _MOST_BYTES)
    # The padding is a comment's length, a disk's number and the file's attributes.
    return struct.pack("<4s2H22sH10xI", b"PK\1\2", *fields) + entry.name + far


def _ending(count: int, index_bytes: int, index_at: int) -> bytes:
    """The padding is the numbers of disks, and a comment's length."""
    true = count, count, index_bytes, index_at
    most = _MOST_ENTRIES, _MOST_ENTRIES, _MOST_BYTES, _MOST_BYTES
    ending = struct.pack("<4s4x2H2I2x", b"PK\5\6", *map(min, true, most))
    if all(number < limit for number, limit in zip(true, most, strict=True)):
        return ending
    wide = struct.pack("<4sQ2H8x4Q", b"PK\6\6", 44, _ZIP64_VERSION, _ZIP64_VERSION, *true)
    locator = struct.pack("<4s4xQI", b"PK\6\7", index_at + index_bytes, 1)
    return wide + locator + ending
