import asyncio
import os
import pickle
import signal

import pytest

from knockwood.bots.levels import create_bot
from knockwood.coach.hints import hint_for
from knockwood.server.live.bot_turns import MOST_AT_ONCE, BotTurns
from knockwood.server.live.packed_turns import pack, unpack
from knockwood.server.runtime.tasks import Tasks
from knockwood.server.runtime.workers import MOVES
from knockwood.table.clock import move_on_timeout
from tests.support.games import EVERY_KIND_OF_RULES, positions

VIEWS = [
    match.view(match.turn)
    for seed, rules in enumerate(EVERY_KIND_OF_RULES)
    for match in positions(rules, seed, most_hands=1)
    if len(match.legal_moves) > 1
]
FEW = VIEWS[:12]


@pytest.fixture
async def bots():
    tasks = Tasks()
    yield BotTurns(tasks)
    await tasks.stop()


def masters_moves(views):
    return [create_bot("master").choose(view) for view in views]


def test_a_view_reaches_the_worker_whole():
    for view in VIEWS:
        assert unpack(pickle.loads(pickle.dumps(pack("club", view)))) == ("club", view)


async def test_turns_that_wait_together_make_one_trip(bots, monkeypatch):
    trips, run = [], MOVES.run
    monkeypatch.setattr(MOVES, "run", lambda *job: trips.append(job) or run(*job))
    assert await asyncio.gather(*(bots.move("master", view) for view in FEW)) == masters_moves(FEW)
    assert len(trips) == 1


async def test_a_turn_that_fails_or_is_given_up_spares_the_others(bots, caplog):
    before = [bots.move("master", view) for view in FEW[:5]]
    bad = bots.move("wizard", FEW[0])
    bots.move("master", FEW[0]).cancel()
    after = [bots.move("master", view) for view in FEW[5:]]
    assert await asyncio.gather(*before, *after) == masters_moves(FEW)
    assert await bad == move_on_timeout(FEW[0])
    assert caplog.messages == ["The wizard bot gave no move, so it plays a simple one"]


async def test_turns_outlive_the_worker_that_was_thinking_them(bots):
    worker = await MOVES.run("ann", os.getpid)
    os.kill(worker, signal.SIGSTOP)
    moves = [bots.move("master", view) for view in FEW]
    await asyncio.sleep(0)
    os.kill(worker, signal.SIGKILL)
    assert await asyncio.gather(*moves) == masters_moves(FEW)


async def test_a_hint_passes_a_long_line_of_turns(bots):
    moves = [bots.move("master", FEW[0]) for _ in range(10 * MOST_AT_ONCE)]
    await asyncio.sleep(0)
    await MOVES.run("ann", hint_for, FEW[0])
    assert sum(move.done() for move in moves) <= 2 * MOST_AT_ONCE
    await asyncio.gather(*moves)
