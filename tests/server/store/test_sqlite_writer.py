"""Transactions share a sync, and yet each stands or falls as if it were alone."""

import asyncio
import sqlite3

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError, OperationalError

from knockwood.server.store.inline_sqlite import inline_driver
from knockwood.server.store.opening import open_database


@pytest.fixture
async def database(tmp_path):
    async with open_database(None, tmp_path) as database:
        async with database.write() as connection:
            await connection.execute(text("CREATE TABLE notes (note TEXT PRIMARY KEY)"))
        yield database


async def write(database, *notes):
    async with database.write() as connection:
        for note in notes:
            await connection.execute(text("INSERT INTO notes VALUES (:note)"), {"note": note})


async def notes_in(database):
    async with database.read() as connection:
        return set(await connection.scalars(text("SELECT note FROM notes")))


async def test_writers_that_wait_together_commit_once_and_a_failure_undoes_only_itself(database):
    statements = []
    async with database.write() as connection:
        driver = inline_driver(connection)
    driver.set_trace_callback(statements.append)
    writes = write(database, "a"), write(database, "b", "a"), write(database, "c")
    first, second, third = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, type(second), third) == (None, IntegrityError, None)
    assert statements.count("COMMIT") == 1
    assert await notes_in(database) == {"a", "c"}


async def test_nobody_is_told_of_success_if_a_full_disk_undoes_the_whole_group(database):
    async with database.write() as connection:
        await connection.execute(text("PRAGMA max_page_count = 1"))
    writes = write(database, "a"), write(database, "b" * 1_000_000), write(database, "c")
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(each) for each in outcomes] == [
        sqlite3.OperationalError,
        OperationalError,
        sqlite3.OperationalError,
    ]
    await write(database, "d")
    assert await notes_in(database) == {"d"}


async def test_a_writer_that_is_cancelled_holds_nobody_up(database):
    async def stuck():
        async with database.write() as connection:
            await connection.execute(text("INSERT INTO notes VALUES ('stuck')"))
            writing.set()
            await asyncio.Event().wait()

    writing = asyncio.Event()
    first, second = asyncio.create_task(write(database, "a")), asyncio.create_task(stuck())
    await writing.wait()
    second.cancel()
    await first
    assert await notes_in(database) == {"a"}


async def test_a_writer_that_fails_on_anothers_row_can_then_read_that_row(database):
    async def duplicate():
        with pytest.raises(IntegrityError):
            await write(database, "a")
        async with database.look_up() as connection:
            return await connection.scalar(text("SELECT note FROM notes"))

    assert await asyncio.gather(write(database, "a"), duplicate()) == [None, "a"]
