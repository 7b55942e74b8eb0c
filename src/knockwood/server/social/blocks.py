"""Who has blocked whom. Either one's block keeps a pair apart, wherever they might meet."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import product
from typing import Final

from sqlalchemy import bindparam, delete, select

from knockwood.server.players.owners import owners_of
from knockwood.server.players.player import PLAYER_COLUMNS, Player, check_is_another, player_from
from knockwood.server.store.database import Connection, upsert
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import blocks, players

_AMONG: Final = Prepared(
    select(blocks).where(
        blocks.c.player_id.in_(bindparam("among", expanding=True)),
        blocks.c.blocked_id.in_(bindparam("among", expanding=True)),
    )
)


@dataclass(frozen=True)
class OnBlock:
    """Ends whatever is pending between two players, in the transaction that stores their block."""

    run: Callable[[Connection, str, str], Awaitable[None]]


async def blocked_pairs(connection: Connection, among: Collection[str]) -> set[frozenset[str]]:
    """For rooms, queues and chat. privacy.py has the same check as part of a query."""
    rows = await _AMONG.run(connection, among=list(among))
    return {frozenset((row.player_id, row.blocked_id)) for row in rows}


async def kept_from(
    connection: Connection, player_id: str, others: Collection[str | None]
) -> set[str]:
    """Those of `others` whom a block keeps from this player. None is a bot or an empty seat.

    A bot account also stands for its owner, who could speak through it.
    """
    people = set(filter(None, others))
    owners = await owners_of(connection, {player_id, *people})
    pairs = await blocked_pairs(connection, {player_id, *people, *owners.values()})

    def are_apart(*two: str) -> bool:
        sides = ((each, owners.get(each, each)) for each in two)
        return any(frozenset(pair) in pairs for pair in product(*sides))

    return {other for other in people if are_apart(player_id, other)}


async def blocked_by(connection: Connection, player_id: str) -> list[Player]:
    rows = await connection.execute(
        select(*PLAYER_COLUMNS)
        .join(blocks, blocks.c.blocked_id == players.c.id)
        .where(blocks.c.player_id == player_id)
        .order_by(players.c.name_key)
    )
    return [player_from(row) for row in rows]


async def block(
    connection: Connection, player_id: str, blocked_id: str, listeners: Iterable[OnBlock]
) -> None:
    await check_is_another(connection, blocked_id, than=player_id)
    statement = upsert(connection, blocks).values(player_id=player_id, blocked_id=blocked_id)
    await connection.execute(statement.on_conflict_do_nothing())
    for listener in listeners:
        await listener.run(connection, player_id, blocked_id)


async def unblock(connection: Connection, player_id: str, blocked_id: str) -> None:
    await connection.execute(
        delete(blocks).where(blocks.c.player_id == player_id, blocks.c.blocked_id == blocked_id)
    )
