import io
import zipfile
from datetime import UTC, datetime

import pytest

from knockwood.server.archives import zip_stream
from knockwood.server.archives.zip_stream import entry_of, zipped


async def pieces_of(entries):
    async def each():
        for entry in entries:
            yield entry

    return [piece async for piece in zipped(each())]


async def opened(entries):
    return zipfile.ZipFile(io.BytesIO(b"".join(await pieces_of(entries))))


async def test_names_contents_and_times_are_read_back():
    times = datetime(2026, 12, 31, 23, 59, 58, tzinfo=UTC), datetime(1970, 1, 1, tzinfo=UTC)
    archive = await opened([entry_of("Zoë", b"gin " * 99, times[0]), entry_of("b", b"", times[1])])
    assert [(each.filename, each.date_time, archive.read(each)) for each in archive.infolist()] == [
        ("Zoë", (2026, 12, 31, 23, 59, 58), b"gin " * 99),
        ("b", (1980, 1, 1, 0, 0, 0), b""),
    ]


async def test_an_archive_of_nothing_opens():
    assert (await opened([])).namelist() == []


async def test_more_entries_than_a_plain_zip_can_count():
    pieces = await pieces_of([entry_of("a", b"a")] * 65_536 + [entry_of("z", b"last")])
    assert max(map(len, pieces)) == zip_stream._CHUNK_BYTES
    assert pieces[-1].startswith(b"PK\6\6")
    archive = zipfile.ZipFile(io.BytesIO(b"".join(pieces)))
    assert (len(archive.infolist()), archive.read("z")) == (65_537, b"last")


@pytest.mark.parametrize("at", [2**32 - 1, 2**32 + 5])
async def test_an_entry_past_four_gibibytes_is_indexed(at, tmp_path):
    entry = entry_of("far", b"gin")
    stored, line = (await pieces_of([entry]))[0], zip_stream._index_line(entry, at)
    with (tmp_path / "sparse.zip").open("w+b") as file:
        file.seek(at)
        file.write(stored + line + zip_stream._ending(1, len(line), at + len(stored)))
        archive = zipfile.ZipFile(file)
        assert (archive.getinfo("far").header_offset, archive.read("far")) == (at, b"gin")
