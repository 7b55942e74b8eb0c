import asyncio
import io
import random
import zipfile

import pytest
from sqlalchemy import delete, func, select, update
from sqlalchemy.exc import NoResultFound

from knockwood.server.matches.command_inserts import commit_rows, insert_rows
from knockwood.server.matches.folding import FOLD_AFTER, fold_matches
from knockwood.server.matches.settlement import settle
from knockwood.server.matches.stored_matches import (
    COMMANDS_PER_PAGE,
    Entrant,
    insert_match,
    load_page,
)
from knockwood.server.operating.upkeep import fold_finished
from knockwood.server.runtime.clock import now
from knockwood.server.store.opening import open_database
from knockwood.server.store.tables import commands, folds, matches
from tests.support.folding import Played, fold_now, stored_commands
from tests.support.site import deal, eventually, play_out


@pytest.fixture(scope="module")
def played():
    match = Played(random.Random(1))
    assert len(match.rows) > COMMANDS_PER_PAGE + 1
    return match


@pytest.fixture
async def database(database_url, tmp_path):
    """With no server, which would do the folding before the test could."""
    async with open_database(database_url, tmp_path, stall_seconds=60) as opened:
        yield opened


async def count(database, table):
    async with database.read() as connection:
        return await connection.scalar(select(func.count()).select_from(table))


def moves_of(rows):
    return [(row.seat, row.text, row.at) for row in rows]


async def all_that_is_read(seat):
    player = seat.player
    code = (await player.call("PUT", f"/matches/{seat.match}/share"))["code"]
    paths = f"/matches/{seat.match}/record", f"/replays/{code}", f"/players/{player.id}/matches"
    answers = [await player.http.get(path) for path in (*paths, "/account/data")]
    archive = zipfile.ZipFile(io.BytesIO((await player.http.get("/account/archive.zip")).content))
    return (
        [answer.raise_for_status().content for answer in answers],
        archive.read(*archive.namelist()),
        (await player.sit(seat.match)).update["result"],
    )


async def test_a_match_is_folded_minutes_after_its_end_and_reads_the_same(site):
    finished = await site.ranked_pair()
    await play_out(*finished)
    _, in_play = await site.room_pair()
    await deal(*in_play)
    before = await all_that_is_read(finished[0])
    await fold_finished(site.parts)
    assert not await count(site.database, folds)

    await site.execute(update(matches).values(finished_at=matches.c.finished_at - FOLD_AFTER))
    await site.restart()
    await eventually(lambda: count(site.database, folds))
    assert await site.rows(select(folds.c.match_id)) == [(finished[0].match,)]
    assert await count(site.database, commands) == in_play[0].update["seq"]
    assert await all_that_is_read(finished[0]) == before


async def test_a_last_command_that_is_sent_again_after_the_fold_gets_its_first_answer(site):
    mover, other = await deal(*await site.ranked_pair())
    first = await mover.command("pass", id="once")
    await other.until(lambda update: update["seq"] == first["seq"])
    await other.command("resign")
    await fold_now(site)
    await site.restart()
    again = await mover.player.sit(mover.match)
    assert await again.command("pass", id="once", seq=first["seq"] - 1) == first
    assert (await again.command("resign"))["type"] == "refused"


async def test_pages_go_on_across_a_fold_from_anywhere(database, played):
    async with database.write() as connection:
        match_id = await played.store(connection)
    last = len(played.rows)

    async def pages():
        async with database.read() as connection:
            return [
                [tuple(each)[:3] for each, _ in await load_page(connection, match_id, after_seq)]
                for after_seq in (0, 1, COMMANDS_PER_PAGE, last - 2, last - 1, last)
            ]

    before = await pages()
    await fold_matches(database, now())
    assert not await count(database, commands)
    assert await pages() == before
    assert before[0] == moves_of(played.rows[:COMMANDS_PER_PAGE])


async def test_a_folded_match_takes_no_command_and_is_not_settled_again(database, played):
    match, rows, table = played.copy()
    async with database.write() as connection:
        await insert_match(connection, match, (Entrant(), Entrant()))
        await insert_rows(connection, rows)
        await settle(connection, match, table)
    await fold_matches(database, now())
    assert not await commit_rows(database, [rows[9]._replace(text="resign")])
    async with database.write() as connection:
        assert not await insert_rows(connection, [rows[9]])
    with pytest.raises(NoResultFound):
        async with database.write() as connection:
            await settle(connection, match, table)
    assert not await count(database, commands)


async def test_several_nodes_fold_each_match_once_and_leave_a_damaged_one(database, played):
    async with database.write() as connection:
        damaged, *whole = [await played.store(connection) for _ in range(9)]
        await connection.execute(delete(commands).filter_by(match_id=damaged, seq=9))
    await asyncio.gather(*(fold_matches(database, now()) for _ in range(3)))
    assert await count(database, folds) == len(whole)
    assert await count(database, commands) == len(played.rows) - 1
    async with database.read() as connection:
        for match_id in whole:
            stored = await stored_commands(connection, match_id)
            assert moves_of(command for command, _ in stored) == moves_of(played.rows)
