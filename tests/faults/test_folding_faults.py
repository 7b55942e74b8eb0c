"""Servers are killed in the middle of folding a backlog of matches."""

import asyncio
import random

import httpx
import pytest
from sqlalchemy import func, select, text

from knockwood.server.store.opening import open_database, open_transaction
from knockwood.server.store.tables import commands, folds, matches
from tests.faults.deployment import Deployment
from tests.support.folding import Played, stored_commands
from tests.support.site import eventually

BACKLOG = 30

# Once some matches are folded, a fold's last step hangs. So the kill finds that fold half done.
TRAP = "CREATE TRIGGER trap AFTER DELETE ON commands FOR EACH ROW"
LATER = "(SELECT count(*) FROM folds) > 12"
ENDLESS = "SELECT count(*) FROM commands a, commands b, commands c, commands d WHERE a.at > d.at"


@pytest.fixture(scope="module")
def played():
    return Played(random.Random(1), target=30)


async def store_backlog(site, played, *trap):
    async with (
        open_database(site.database_url, site.data_dir) as database,
        database.write() as connection,
    ):
        for _ in range(BACKLOG):
            await played.store(connection)
        for statement in trap:
            await connection.execute(text(statement))


async def folded(site):
    async with site.snapshot() as connection:
        return set(await connection.scalars(select(folds.c.match_id)))


async def check_whole(site, played):
    """Each match is folded or as it was, and has all its moves either way."""
    moves, done = [(row.seat, row.text, row.at) for row in played.rows], await folded(site)
    rows = select(func.count()).where(commands.c.match_id == matches.c.id).scalar_subquery()
    async with site.snapshot() as connection:
        found = (await connection.execute(select(*matches.c["id", "folded_at"], rows))).all()
        assert len(found) == BACKLOG
        for match_id, folded_at, count in found:
            assert (bool(folded_at), count) == (
                (True, 0) if match_id in done else (False, len(moves))
            )
            stored = await stored_commands(connection, match_id)
            assert [(each.seat, each.text, each.at) for each, _ in stored] == moves


async def check_recovery(site, played, untrap):
    assert 0 < len(await folded(site)) < BACKLOG
    await check_whole(site, played)
    async with open_transaction(site.database_url, site.data_dir) as connection:
        await connection.execute(text(untrap))
    await asyncio.to_thread(site.start)

    async def all_are_folded():
        return len(await folded(site)) == BACKLOG

    await eventually(all_are_folded)
    await check_whole(site, played)
    site.check_log()


async def test_the_server_on_sqlite_is_killed(tmp_path, played, request):
    site = Deployment(tmp_path, 1, long=False)
    request.addfinalizer(site.stop)
    await store_backlog(site, played, f"{TRAP} WHEN {LATER} BEGIN {ENDLESS}; END")
    await asyncio.to_thread(site.start)
    (node,) = site.nodes

    async def hangs():
        try:
            await asyncio.to_thread(httpx.get, f"{node.url}/healthz", timeout=1, verify=False)
        except httpx.TimeoutException:
            return await folded(site)
        return None

    try:
        await eventually(hangs)
    finally:
        node.kill()
    await check_recovery(site, played, "DROP TRIGGER trap")


async def test_both_nodes_on_postgresql_are_killed(tmp_path, played, postgres, request):
    site = Deployment(tmp_path, 2, long=False, database_url=postgres.empty_database())
    request.addfinalizer(site.stop)
    wait = f"BEGIN PERFORM pg_advisory_xact_lock(1) WHERE {LATER}; RETURN NULL; END"
    function = f"CREATE FUNCTION trap() RETURNS trigger LANGUAGE plpgsql AS $$ {wait} $$"
    await store_backlog(site, played, function, f"{TRAP} EXECUTE FUNCTION trap()")
    async with open_transaction(site.database_url, site.data_dir) as gate:
        await gate.execute(text("SELECT pg_advisory_xact_lock(1)"))
        await asyncio.to_thread(site.start)

        async def both_hang():
            return await gate.scalar(text("SELECT count(*) FROM pg_locks WHERE NOT granted")) == 2

        await eventually(both_hang)
        for node in site.nodes:
            node.kill()
    await check_recovery(site, played, "DROP TRIGGER trap ON commands")
