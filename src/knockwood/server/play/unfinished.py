"""The matches that a player can come back to. None is replayed for this."""

from dataclasses import dataclass
from typing import Final

from sqlalchemy import Select, func, select

from knockwood.server.matches.kinds import Kinds
from knockwood.server.matches.score_sheets import score_sheets
from knockwood.server.matches.seating import seated_in
from knockwood.server.matches.seats import BOTH_SEATS
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import commands, deadlines, matches, seats
from knockwood.table.messages import Capabilities, Seated
from knockwood.table.pace import SILENCE_TO_CLAIM, Pace, is_clocked

_MOST_LISTED: Final = 200
_EARLIER: Final = commands.alias()


@dataclass
class UnfinishedMatch:
    """`scores` are yours, then theirs. `clocked` means that the pace is `standard` or `relaxed`.

    `deadline` is when a slow match's turn runs out. With no clock, `claimable_at` is when you may
    claim the match from an opponent who stays silent.
    """

    id: str
    kind: str
    capabilities: Capabilities
    opponent: Seated
    scores: tuple[int, int]
    target: int
    your_turn: bool
    pace: Pace
    clocked: bool
    deadline: int | None
    claimable_at: int | None
    room: str | None


async def unfinished_of(
    connection: Connection, kinds: Kinds, player_id: str
) -> list[UnfinishedMatch]:
    rows = (await connection.execute(_most_pressing(player_id))).all()
    sheets = await score_sheets(connection, {row.id: row.rules for row in rows})
    seated = await seated_in(connection, list(sheets))
    return [
        UnfinishedMatch(
            id=row.id,
            kind=row.kind,
            capabilities=kinds[row.kind].capabilities,
            opponent=seated[row.id][1 - row.seat],
            scores=(sheets[row.id].scores[row.seat], sheets[row.id].scores[1 - row.seat]),
            target=row.rules["target"],
            your_turn=row.your_turn,
            pace=row.pace,
            clocked=is_clocked(row.pace),
            deadline=row.due_at,
            claimable_at=_claimable_at(row, seated[row.id][1 - row.seat]),
            room=row.room_code,
        )
        for row in rows
    ]


def _most_pressing(player_id: str) -> Select[*tuple[object, ...]]:
    last_seq = select(func.max(_EARLIER.c.seq)).where(_EARLIER.c.match_id == matches.c.id)
    awaiting = func.coalesce(commands.c.awaiting, BOTH_SEATS)
    your_turn = (awaiting.bitwise_rshift(seats.c.seat).bitwise_and(1) == 1).label("your_turn")
    unclocked = matches.c.time_control.is_(None)
    return (
        select(*matches.c["id", "kind", "rules", "pace", "room_code"], deadlines.c.due_at)
        .add_columns(seats.c.seat, commands.c.at, your_turn)
        .join_from(seats, matches)
        .outerjoin(deadlines)
        .outerjoin(
            commands,
            (commands.c.match_id == matches.c.id) & (commands.c.seq == last_seq.scalar_subquery()),
        )
        .where(seats.c.player_id == player_id, seats.c.finished_at.is_(None))
        .order_by(unclocked, seats.c.against_bot & unclocked, your_turn.desc())
        .order_by(deadlines.c.due_at.nulls_last(), matches.c.created_at.desc())
        .limit(_MOST_LISTED)
    )


def _claimable_at(row: Record, opponent: Seated) -> int | None:
    kept_waiting = row.pace == "none" and not (row.your_turn or opponent.bot)
    return row.at + SILENCE_TO_CLAIM if kept_waiting else None
