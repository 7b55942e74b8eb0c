"""Who has blocked whom. Either one's block keeps a pair apart."""

from collections.abc import Collection

from sqlalchemy import select

from knockwood.server.store.database import Connection
from knockwood.server.store.tables import blocks


async def blockers_of(connection: Connection, player_id: str) -> set[str]:
    query = select(blocks.c.player_id).where(blocks.c.blocked_id == player_id)
    return set(await connection.scalars(query))


async def blocked_pairs(connection: Connection, among: Collection[str]) -> set[frozenset[str]]:
    rows = await connection.execute(
        select(blocks).where(blocks.c.player_id.in_(among), blocks.c.blocked_id.in_(among))
    )
    return {frozenset((row.player_id, row.blocked_id)) for row in rows}
