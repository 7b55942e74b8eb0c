"""Each player's rating and record in each pool."""

from typing import Final, Literal, TypeAlias

from sqlalchemy import bindparam, select

from knockwood.server.matches.seats import change_seat
from knockwood.server.ratings.glicko import Rating
from knockwood.server.ratings.streaks import Streak
from knockwood.server.ratings.walkovers import WALKOVER, is_walkover
from knockwood.server.runtime.clock import DAY
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import ratings

Pool: TypeAlias = Literal["standard", "quick"]
"""Each is named after the preset that it plays."""
POOLS: Final[tuple[Pool, ...]] = ("standard", "quick")

# Each match is a rating period of its own. Between matches, a week counts as one.
_IDLE_PERIOD: Final = 7 * DAY
# A bot's rating is fitted from thousands of matches, but against bots rather than people.
_BOT_DEVIATION: Final = 60

_RECORD: Final = Prepared(
    select(ratings).where(
        ratings.c.player_id == bindparam("player_id"), ratings.c.pool == bindparam("pool")
    )
)
_STORE: Final = Prepared.upsert(
    ratings,
    lambda new: new.on_conflict_do_update(
        index_elements=ratings.primary_key,
        set_={column: new.excluded[column.key] for column in ratings.c if not column.primary_key},
    ),
)


async def rating_of(connection: Connection, player_id: str, pool: str) -> Rating:
    record = await _record(connection, player_id, pool)
    return Rating(record.rating, record.deviation, record.volatility) if record else Rating()


async def rate_match(connection: Connection, pool: str, seated: list[Record]) -> None:
    match_id, at = seated[0].match_id, seated[0].finished_at
    # No lock is needed: a player has one ranked match at a time.
    records = [await _record(connection, seat.player_id, pool) for seat in seated]
    before = [_going_in(seat, record, at) for seat, record in zip(seated, records, strict=True)]
    for seat, record in zip(seated, records, strict=True):
        if seat.player_id is None:
            continue
        own, theirs = before[seat.seat], before[1 - seat.seat]
        walkover = is_walkover(seat, seated[1 - seat.seat])
        after = own if walkover else own.after([(theirs, float(seat.won))])
        values = {
            "rating": after.rating,
            "deviation": after.deviation,
            "volatility": after.volatility,
            "established": not after.provisional,
            "played_at": at,
            **_tallied(record, seat.won, not seat.against_bot, walkover),
        }
        await _STORE.run(connection, player_id=seat.player_id, pool=pool, **values)
        shown = round(after.rating)
        rated = {
            "rated_in": pool,
            "rating_after": shown,
            "rating_change": shown - round(own.rating),
        }
        await change_seat(connection, match_id, seat.seat, **(WALKOVER if walkover else rated))


async def _record(connection: Connection, player_id: str | None, pool: str) -> Record | None:
    return await _RECORD.first(connection, player_id=player_id, pool=pool)


def _going_in(seat: Record, record: Record | None, at: int) -> Rating:
    if seat.bot:
        return Rating(seat.rating_before, _BOT_DEVIATION)
    if record is None:
        return Rating()
    idle = max(0, at - record.played_at) / _IDLE_PERIOD
    return Rating(record.rating, record.deviation, record.volatility).after_idling(idle)


def _tallied(
    record: Record | None, won: bool, against_person: bool, walkover: bool
) -> dict[str, int]:
    names = "matches", "wins", "people_matches", "people_wins", "streak", "best_streak"
    tally = {name: getattr(record, name, 0) for name in names}
    tally["matches"] += 1
    tally["wins"] += won
    if against_person:
        tally["people_matches"] += 1
        tally["people_wins"] += won
    if against_person and not walkover:
        streak = Streak(tally["streak"], tally["best_streak"])
        tally["streak"], tally["best_streak"] = streak.after(won)
    return tally
