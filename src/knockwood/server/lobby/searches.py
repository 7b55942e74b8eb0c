"""The queue, which lives in the database."""

import math
from collections.abc import Collection
from typing import Final

from sqlalchemy import bindparam, delete, insert, select, update

from knockwood.server.coins import ledger
from knockwood.server.lobby.pairing import Search
from knockwood.server.lobby.quitting import REMEMBERED_FOR, barred_until
from knockwood.server.moments import SECOND, now
from knockwood.server.ratings.rating_store import rating_of
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import searches, seats
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import spoken_wait

# A search is paired only while its player keeps asking about it, so a closed tab gets no match.
PRESENT_FOR: Final = 4 * SECOND
KEPT_FOR: Final = 120 * SECOND

# Built once, since building a statement costs more than running it.
_EXCLUSIVE: Final = select(seats.c.match_id).where(
    seats.c.player_id == bindparam("player_id"), seats.c.exclusive
)


async def exclusive_match(connection: Connection, player_id: str) -> str | None:
    """The live match that keeps this player out of the queue."""
    match_id: str | None = await connection.scalar(_EXCLUSIVE, {"player_id": player_id})
    return match_id


def search_from(row: Record) -> Search:
    return Search(row.player_id, row.pool, row.people_only, row.rating, row.started_at, row.stake)


async def enqueue(
    connection: Connection, player_id: str, pool: str, people_only: bool, stake: int = 0
) -> None:
    """Replace any search that the player has. A player in a match is not queued."""
    await ledger.lock_wallet(connection, player_id)
    # The lock waits for a matchmaker that is taking this search, so the next check sees its match.
    own = searches.c.player_id == player_id
    old = (await connection.execute(select(searches).where(own).with_for_update())).first()
    if await exclusive_match(connection, player_id):
        return
    await _check_not_barred(connection, player_id)
    at = now()
    if (
        old
        and (old.pool, old.stake) == (pool, stake)
        and (stake or old.polled_at > at - PRESENT_FOR)
    ):
        # A second tab or a retry joins the search: its wait goes on, and its fee is already held.
        if not stake:
            await connection.execute(update(searches).where(own).values(people_only=people_only))
        return
    await dequeue(connection, player_id)
    fee = ledger.Transfer(ledger.wallet(player_id), ledger.held_by_search(player_id), stake, "fee")
    await ledger.record(connection, fee)
    await connection.execute(
        insert(searches).values(
            player_id=player_id,
            pool=pool,
            people_only=people_only,
            stake=stake,
            rating=(await rating_of(connection, player_id, pool)).rating,
            started_at=at,
            polled_at=at,
        )
    )


async def dequeue(
    connection: Connection, player_id: str, only_if_started_at: int | None = None
) -> None:
    """End the player's search, if there is one, and return its fee."""
    await ledger.lock_wallet(connection, player_id)
    ended = delete(searches).where(searches.c.player_id == player_id)
    if only_if_started_at is not None:
        ended = ended.where(searches.c.started_at == only_if_started_at)
    fee = await connection.scalar(ended.returning(searches.c.stake)) or 0
    held = ledger.held_by_search(player_id)
    await ledger.record(connection, ledger.Transfer(held, ledger.wallet(player_id), fee, "refund"))


async def note_present(connection: Connection, player_ids: Collection[str]) -> None:
    # A locked search is being changed or taken. Waiting for it could deadlock with `claim`.
    theirs = select(searches.c.player_id).where(searches.c.player_id.in_(player_ids))
    free = searches.c.player_id.in_(theirs.with_for_update(skip_locked=True).correlate(None))
    await connection.execute(update(searches).where(free).values(polled_at=now()))


async def claim(connection: Connection, *wanted: Search) -> bool:
    """Take these searches out of the queue, unless one was cancelled, changed or taken."""
    theirs = searches.c.player_id.in_([search.player_id for search in wanted])
    # Locked in one order, so that two matchmakers cannot deadlock.
    rows = await connection.execute(
        select(searches).where(theirs).order_by(searches.c.player_id).with_for_update()
    )
    if set(map(search_from, rows)) != set(wanted):
        return False
    await connection.execute(delete(searches).where(theirs))
    return True


async def _check_not_barred(connection: Connection, player_id: str) -> None:
    quits = await connection.scalars(
        select(seats.c.finished_at).where(
            seats.c.player_id == player_id,
            seats.c.finished_at > now() - REMEMBERED_FOR,
            seats.c.kind.in_(["ranked", "stake"]),
            seats.c.quit,
        )
    )
    seconds = math.ceil((barred_until(quits.all()) - now()) / SECOND)
    if seconds > 0:
        message = (
            f"You left several matches early, so the next is in {spoken_wait(seconds)}. "
            "Practice and private rooms are open."
        )
        raise RefusalError(429, "search.wait", message, seconds)
