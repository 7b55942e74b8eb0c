"""A player's finished matches, a page at a time."""

from dataclasses import dataclass

from sqlalchemy import select, tuple_

from knockwood.game.sheet import ScoreSheet, games_won
from knockwood.server.matches.score_sheets import score_sheets
from knockwood.server.matches.seating import seated_in
from knockwood.server.matches.seats import OPPOSITE, OTHER_SEAT
from knockwood.server.profiles.selection import Selection
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import matches, seats
from knockwood.table.messages import Capabilities, Ending, Seated


@dataclass
class PastMatch:
    """`scores` are hand points: the player's, then the opponent's.

    In Hollywood they count each hand once, and `games_won` is set, in the same order.
    """

    id: str
    kind: str
    capabilities: Capabilities
    pool: str | None
    target: int
    finished_at: int
    ending: Ending
    won: bool
    scores: tuple[int, int]
    games_won: tuple[int, int] | None
    opponent: Seated
    rating_change: int | None
    coins: int
    hints: int
    undos: int


async def history_page(
    connection: Connection, selection: Selection, before: str | None, limit: int
) -> list[PastMatch]:
    query = (
        select(seats, *matches.c["pool", "rules", "ending"])
        .add_columns(OTHER_SEAT.c.points.label("their_points"))
        .join_from(seats, matches)
        .join(OTHER_SEAT, OPPOSITE)
        .where(*selection.conditions())
        .order_by(seats.c.finished_at.desc(), seats.c.match_id.desc())
        .limit(limit)
    )
    if before:
        at = await connection.scalar(select(matches.c.finished_at).where(matches.c.id == before))
        query = query.where(tuple_(seats.c.finished_at, seats.c.match_id) < (at or 0, before))
    rows = (await connection.execute(query)).all()
    seated = await seated_in(connection, [row.match_id for row in rows])
    hollywood = {row.match_id: row.rules for row in rows if row.rules.get("hollywood")}
    sheets = await score_sheets(connection, hollywood)
    return [
        PastMatch(
            id=row.match_id,
            kind=row.kind,
            capabilities=selection.kinds[row.kind].capabilities,
            pool=row.pool,
            target=row.rules["target"],
            finished_at=row.finished_at,
            ending=row.ending,
            won=row.won,
            scores=(row.points, row.their_points),
            games_won=_games_won(sheets.get(row.match_id), row.seat),
            opponent=seated[row.match_id][1 - row.seat],
            rating_change=row.rating_change,
            coins=row.coins,
            hints=row.hints,
            undos=row.undos,
        )
        for row in rows
    ]


def _games_won(sheet: ScoreSheet | None, seat: int) -> tuple[int, int] | None:
    if sheet is None:
        return None
    won = games_won(sheet)
    return won[seat], won[1 - seat]
