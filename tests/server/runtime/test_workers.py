import asyncio
import multiprocessing
import os
import signal
import time

import psutil
import pytest

from knockwood.game.errors import KnockwoodError
from knockwood.game.spelling import parse_cards
from knockwood.server.runtime.workers import BACKGROUND, MOVES, Worker
from tests.support.site import RunningSite, eventually


async def test_a_worker_that_dies_is_replaced_and_a_refusal_keeps_its_code():
    first = await MOVES.run("ann", os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await MOVES.run("ann", os.getpid) not in (first, os.getpid())
    with pytest.raises(KnockwoodError) as refusal:
        await MOVES.run("ann", parse_cards, "11H")
    assert refusal.value.code == "cards.unknown"


@pytest.mark.parametrize("caller_waits", [True, False])
async def test_a_frozen_worker_is_replaced(monkeypatch, caller_waits):
    frozen = psutil.Process(await MOVES.run("ann", os.getpid))
    frozen.suspend()
    monkeypatch.setattr(MOVES, "patience_seconds", 0.2)
    # More than a pipe holds, so that sending the job blocks too.
    job = asyncio.create_task(MOVES.run("ann", len, bytes(300_000)))
    if caller_waits:
        assert await job == 300_000
    else:
        await asyncio.wait([job], timeout=0.1)
        job.cancel()

    async def gone():
        return not frozen.is_running() or frozen.status() == psutil.STATUS_ZOMBIE

    await eventually(gone)


async def test_owners_take_turns_and_abandoned_jobs_are_never_run(tmp_path):
    def start(owner, name):
        return asyncio.create_task(MOVES.run(owner, os.mkdir, tmp_path / name))

    finished = []
    greedy = [start("ann", f"ann-{number}") for number in range(10)]
    modest = start("bob", "bob")
    for job in [*greedy, modest]:
        job.add_done_callback(finished.append)
    await modest
    assert len(finished) <= 2
    for job in greedy:
        job.cancel()
    await start("ann", "last")
    assert len(list(tmp_path.glob("ann-*"))) <= 3


async def test_no_worker_outlives_a_killed_server(server):
    site = RunningSite(port=server.port)
    seat = await (await site.guest()).practise()
    await seat.play_until(lambda update: update["hand"] and len(update["hand"]["history"]) > 5)
    await site.close()
    children = psutil.Process(server.process.pid).children()
    assert children
    server.kill()

    async def all_gone():
        living = psutil.wait_procs(children, timeout=0)[1]
        return all(child.status() == psutil.STATUS_ZOMBIE for child in living)

    await eventually(all_gone)


async def test_background_work_has_the_lowest_priority_and_holds_up_nothing_else():
    # A worker of its own, since sites in tests run the shared one at the usual priority.
    others = set(multiprocessing.active_children())
    job = asyncio.create_task(Worker(300, BACKGROUND.niceness).run("ann", time.sleep, 60))
    await asyncio.sleep(0)
    (process,) = set(multiprocessing.active_children()) - others

    async def yields():
        return psutil.Process(process.pid).nice() == 19

    await eventually(yields)
    assert await MOVES.run("ann", len, "hint") == 4
    assert not job.done()
    job.cancel()
    process.kill()
