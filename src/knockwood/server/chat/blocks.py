"""Who has blocked whom. Either one's block keeps a pair apart, wherever they might meet."""

from collections.abc import Collection

from sqlalchemy import select

from knockwood.server.store.database import Connection
from knockwood.server.store.tables import blocks


async def blocked_pairs(connection: Connection, among: Collection[str]) -> set[frozenset[str]]:
    """The one check, which rooms, queues, spectators and chat all go through."""
    rows = await connection.execute(
        select(blocks).where(blocks.c.player_id.in_(among), blocks.c.blocked_id.in_(among))
    )
    return {frozenset((row.player_id, row.blocked_id)) for row in rows}


async def kept_from(
    connection: Connection, player_id: str, others: Collection[str | None]
) -> set[str]:
    """Those of `others` whom a block keeps from this player. None is a bot or an empty seat."""
    people = set(filter(None, others))
    pairs = await blocked_pairs(connection, {player_id, *people})
    return {other for other in people if frozenset((player_id, other)) in pairs}
