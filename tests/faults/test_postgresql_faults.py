"""Two nodes on PostgreSQL, with matches in play. `--long` repeats each fault."""

import asyncio
import signal
from itertools import cycle, islice

import asyncpg
import pytest

from tests.faults.deployment import RESUMES_WITHIN, Deployment

LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"


@pytest.fixture(scope="module")
def site(postgres, tmp_path_factory, pytestconfig):
    folder, long = tmp_path_factory.mktemp("nodes"), pytestconfig.getoption("long")
    deployment = Deployment(folder, 2, long, database_url=postgres.empty_database())
    yield deployment
    deployment.stop()


def victims(site, in_a_long_run):
    return islice(cycle(site.nodes), in_a_long_run if site.long else 1)


async def test_a_node_is_killed(site):
    async with site.crowd() as crowd:
        for number, node in enumerate(victims(site, 50)):
            await asyncio.to_thread(site.start)
            await crowd.moves_on()
            async with site.thinker(node) as thinker:
                node.kill()
                thinker.struck()
                await crowd.moves_on(RESUMES_WITHIN)
                await thinker.check_time_given_back()
                if number == 0:
                    await thinker.check_clock_runs_again()


async def test_a_node_freezes_and_wakes_after_its_leases_have_expired(site):
    async with site.crowd() as crowd:
        for node in victims(site, 6):
            async with site.thinker(node) as thinker:
                node.process.send_signal(signal.SIGSTOP)
                thinker.struck()
                try:
                    # The other node takes over, and play goes on without the frozen one.
                    await thinker.check_time_given_back()
                    await crowd.moves_on()
                finally:
                    node.process.send_signal(signal.SIGCONT)
                await crowd.moves_on(RESUMES_WITHIN)


async def test_postgresql_crashes_and_restarts(site, postgres):
    async with site.crowd() as crowd:
        for node in victims(site, 6):
            async with site.thinker(node) as thinker:
                await asyncio.to_thread(postgres.stop, "immediate")
                thinker.struck()
                await asyncio.sleep(site.turn_seconds * 1.1)  # The outage outlasts a turn.
                await asyncio.to_thread(postgres.start)
                await crowd.moves_on(RESUMES_WITHIN)
                await thinker.check_time_given_back()
        assert any("server.unavailable" in player.refusals for player in crowd.players)


async def test_the_notification_connections_are_cut(site):
    async with site.crowd() as crowd, asyncpg.create_pool(site.database_url, min_size=1) as admin:
        for _ in victims(site, 6):
            cut = 0
            moving = asyncio.create_task(crowd.moves_on())
            while not (moving.done() and cut >= 4):
                cut += len(await admin.fetch(f"SELECT pg_terminate_backend(pid) {LISTENERS}"))
                await asyncio.sleep(0.01)
            await moving
            async with asyncio.timeout(RESUMES_WITHIN):
                while await admin.fetchval(f"SELECT count(*) {LISTENERS}") < 2:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                await crowd.moves_on()


async def test_sigterm_drains_a_node(site):
    async with site.crowd() as crowd, asyncpg.create_pool(site.database_url, min_size=1) as admin:
        for node in victims(site, 6):
            await asyncio.to_thread(site.start)
            async with site.thinker(node) as thinker:
                holder = await admin.fetchval(
                    "SELECT node_id FROM matches WHERE id = $1", thinker.match
                )
                thinker.struck()
                assert await asyncio.to_thread(node.stop) == 0
                assert not await admin.fetch("SELECT FROM nodes WHERE id = $1", holder)
                await thinker.check_told_to_reconnect()
                await crowd.moves_on(RESUMES_WITHIN)
                await thinker.check_time_given_back()
