"""What a finished ranked match pays."""

from functools import reduce
from typing import Final

from sqlalchemy import bindparam, select

from knockwood.server.coins import ledger
from knockwood.server.coins.gains import gains_today, note_coins
from knockwood.server.ranked.achievements import STREAKS, achieved
from knockwood.server.ratings.streaks import Streak
from knockwood.server.ratings.walkovers import was_walkover
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import seats
from knockwood.table.table import Table

# By pool: for a win, and for a loss that was played to the end.
PAY: Final = {"standard": (50, 20), "quick": (25, 10)}
MOST_PER_DAY: Final = 500
MOST_PER_OPPONENT: Final = 150

_LATEST_RESULTS: Final = Prepared(
    select(seats.c.won)
    .where(seats.c.player_id == bindparam("player_id"), seats.c.kind == bindparam("kind"))
    .where(seats.c.won.is_not(None), ~was_walkover(bindparam("player_id"), [bindparam("kind")]))
    .order_by(seats.c.finished_at.desc())
    .limit(max(STREAKS))
)


async def pay_ranked(connection: Connection, table: Table, pool: str, seated: list[Record]) -> None:
    # Nothing is paid until a hand has been played, so resigning at once feeds nobody.
    if table.match is None or not table.match.hands:
        return
    for seat in seated:
        played_on = seat.won or table.ending == "target"
        if seat.player_id is None or not played_on:
            continue
        opponent = seated[1 - seat.seat]
        coins = await _within_caps(connection, seat, opponent, PAY[pool][0 if seat.won else 1])
        await ledger.grant(connection, seat.player_id, coins, "ranked", match_id=seat.match_id)
        await note_coins(connection, seat, coins)
        for feat in achieved(
            seat.gins,
            seat.undercuts,
            shutout=table.ending == "target" and opponent.points == 0,
            streak=await _streak(connection, seat.player_id, seat.kind),
            beaten_bot=opponent.bot if seat.won else None,
        ):
            await ledger.grant(
                connection, seat.player_id, feat.reward, "achievement", feat.id, seat.match_id
            )


async def _within_caps(connection: Connection, seat: Record, opponent: Record, due: int) -> int:
    gains = await gains_today(connection, seat.player_id, seat.kind, seat.finished_at)
    room = MOST_PER_DAY - sum(gains.values())
    if opponent.player_id:
        room = min(room, MOST_PER_OPPONENT - gains.get(opponent.player_id, 0))
    return max(0, min(due, room))


async def _streak(connection: Connection, player_id: str, kind: str) -> int:
    latest_first = await _LATEST_RESULTS.scalars(connection, player_id=player_id, kind=kind)
    return reduce(Streak.after, reversed(latest_first), Streak()).current
