import asyncio

import asyncpg
import httpx

from tests.support.forking import ForkedServer
from tests.support.site import eventually


async def test_nodes_that_start_together_on_an_empty_database_all_come_up(postgres, tmp_path):
    url = postgres.empty_database()
    nodes = [ForkedServer(tmp_path, database_url=url) for _ in range(2)]
    gate = await asyncpg.connect(url)

    async def both_are_held_up():
        return await gate.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted") == len(nodes)

    try:
        # A migration's first step waits for this, so that the two overlap however they are timed.
        await gate.execute("BEGIN; CREATE TABLE alembic_version ()")
        starting = asyncio.gather(*(asyncio.to_thread(node.start) for node in nodes))
        await eventually(both_are_held_up)
        await gate.execute("ROLLBACK")
        await starting
        async with httpx.AsyncClient() as http:
            made, seen = [await http.post(f"{node.url}/api/v1/session") for node in nodes]
        assert made.json()["id"] == seen.json()["id"]
    finally:
        await gate.close()
        for node in nodes:
            node.stop()
