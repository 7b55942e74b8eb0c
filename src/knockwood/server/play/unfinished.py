"""The matches that a player can come back to."""

from dataclasses import dataclass
from typing import Final

from sqlalchemy import select

from knockwood.server.matches.kinds import Kinds
from knockwood.server.matches.seating import seated_in
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import commands, hands, matches, seats
from knockwood.table.messages import Capabilities, Seated

_MOST_LISTED: Final = 50


@dataclass
class UnfinishedMatch:
    """`scores` are yours, then theirs."""

    id: str
    kind: str
    capabilities: Capabilities
    opponent: Seated
    scores: tuple[int, int]
    target: int
    your_turn: bool
    clocked: bool
    room: str | None


async def unfinished_of(
    connection: Connection, kinds: Kinds, player_id: str
) -> list[UnfinishedMatch]:
    awaiting = (
        select(commands.c.awaiting)
        .where(commands.c.match_id == matches.c.id)
        .order_by(commands.c.seq.desc())
        .limit(1)
        .scalar_subquery()
    )
    query = (
        select(*matches.c["id", "kind", "rules", "time_control", "room_code"], seats.c.seat)
        .add_columns(awaiting.label("awaiting"))
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id, seats.c.finished_at.is_(None))
        .order_by(
            seats.c.against_bot & matches.c.time_control.is_(None), matches.c.created_at.desc()
        )
        .limit(_MOST_LISTED)
    )
    rows = (await connection.execute(query)).all()
    scores = {row.id: [0, 0] for row in rows}
    seated = await seated_in(connection, list(scores))
    for hand in await connection.execute(
        select(hands).where(hands.c.match_id.in_(scores), hands.c.winner.is_not(None))
    ):
        scores[hand.match_id][hand.winner] += hand.points
    return [
        UnfinishedMatch(
            id=row.id,
            kind=row.kind,
            capabilities=kinds[row.kind].capabilities,
            opponent=seated[row.id][1 - row.seat],
            scores=(scores[row.id][row.seat], scores[row.id][1 - row.seat]),
            target=row.rules["target"],
            your_turn=row.awaiting is None or bool(row.awaiting >> row.seat & 1),
            clocked=row.time_control is not None,
            room=row.room_code,
        )
        for row in rows
    ]
