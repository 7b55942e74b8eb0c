"""A node that has heard nothing while a match was finished and folded."""

import asyncio

import pytest
from sqlalchemy import select

from knockwood.server.nodes.follower import Follower
from knockwood.server.store.tables import commands, seats
from tests.support.folding import fold_now
from tests.support.nodes import two_nodes
from tests.support.site import deal


@pytest.fixture
def hearing(monkeypatch):
    """No node reads another's moves until this is set."""
    event, read_moves = asyncio.Event(), Follower.read_moves

    async def when_hearing(*arguments):
        await event.wait()
        await read_moves(*arguments)

    monkeypatch.setattr(Follower, "read_moves", when_hearing)
    return event


@pytest.fixture
async def left_behind(hearing, start_site):
    """The socket, on that node, of a player who has since won."""
    here, there = await two_nodes(start_site)
    _, pair = await here.room_pair()
    mover, other = await deal(*pair)
    behind = await (await mover.player.through(there)).sit(mover.match)
    await mover.command("pass")
    await other.until(lambda update: update["seq"] == mover.update["seq"])
    await other.command("resign")
    await fold_now(here)
    assert not await here.rows(select(commands))
    return behind


async def test_it_cannot_end_the_match_again(left_behind):
    site, seat = left_behind.player.site, left_behind.update["seat"]
    assert site.parts.live.cache.loaded[left_behind.match].table.ending is None
    assert (await left_behind.command("resign"))["type"] == "refused"
    assert (await left_behind.until(lambda update: update["result"]))["result"]["winner"] == seat
    assert not await site.rows(select(commands))
    assert await site.rows(select(seats.c.seat).where(seats.c.won)) == [(seat,)]


async def test_it_shows_the_moves_that_it_missed(left_behind, hearing):
    seq = left_behind.update["seq"]
    hearing.set()
    for missed in 1, 2:
        assert (await left_behind.receive("update"))["seq"] == seq + missed
    assert left_behind.update["result"]
