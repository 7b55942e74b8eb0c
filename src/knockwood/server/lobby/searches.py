"""The searches of every queue, which live in the database."""

from collections.abc import Collection, Sequence
from typing import Final

from sqlalchemy import bindparam, delete, insert, select, update

from knockwood.server.coins import ledger
from knockwood.server.lobby.pairing import Search
from knockwood.server.news.publishing import publish
from knockwood.server.ratings.rating_store import rating_of
from knockwood.server.runtime.clock import SECOND, now
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import searches

# A search is paired only while its player keeps showing interest, so a closed tab gets no match.
PRESENT_FOR: Final = 4 * SECOND
KEPT_FOR: Final = 120 * SECOND

_OWN: Final = searches.c.player_id == bindparam("player_id")
_THEIRS: Final = searches.c.player_id.in_(bindparam("player_ids", expanding=True))

_ALL: Final = Prepared(select(searches))
_FIND: Final = Prepared(select(searches).where(_OWN))
_START: Final = Prepared(insert(searches))
# In one order, so that two matchmakers cannot deadlock.
_LOCK: Final = Prepared(
    select(searches).where(_THEIRS).order_by(searches.c.player_id).with_for_update()
)
_END: Final = Prepared(delete(searches).where(_THEIRS).returning(searches.c.stake))
# A locked search is being changed or taken. Waiting for it could deadlock with `claim`.
_FREE: Final = select(searches.c.player_id).where(_THEIRS).with_for_update(skip_locked=True)
_CHANGE_FREE: Final = Prepared(
    update(searches).where(searches.c.player_id.in_(_FREE.correlate(None)))
)


async def find_search(connection: Connection, player_id: str, lock: bool = False) -> Record | None:
    if lock:
        return await _LOCK.first(connection, player_ids=[player_id])
    return await _FIND.first(connection, player_id=player_id)


async def all_searches(connection: Connection) -> Sequence[Record]:
    return await _ALL.run(connection)


async def present_among(connection: Connection, player_ids: Collection[str]) -> list[Search]:
    theirs = select(searches).where(searches.c.player_id.in_(player_ids))
    rows = await connection.execute(theirs.where(searches.c.polled_at > now() - PRESENT_FOR))
    return [search_from(row) for row in rows]


async def set_people_only(connection: Connection, player_id: str, people_only: bool) -> None:
    own = update(searches).where(searches.c.player_id == player_id)
    await connection.execute(own.values(people_only=people_only))
    publish(connection, "search", player_id)


def search_from(row: Record) -> Search:
    return Search(row.player_id, row.pool, row.people_only, row.rating, row.started_at, row.stake)


async def enqueue(
    connection: Connection,
    player_id: str,
    pool: str,
    people_only: bool,
    stake: int,
    old: Record | None,
) -> None:
    """Start a search in place of `old`, and hold its fee."""
    at = now()
    if (
        old
        and (old.pool, old.stake) == (pool, stake)
        and (stake or old.polled_at > at - PRESENT_FOR)
    ):
        # A second tab or a retry joins the search: its wait goes on, and its fee is already held.
        if not stake:
            await set_people_only(connection, player_id, people_only)
        return
    await dequeue(connection, player_id)
    fee = ledger.Transfer(ledger.wallet(player_id), ledger.held_by_search(player_id), stake, "fee")
    await ledger.record(connection, fee)
    await _START.run(
        connection,
        player_id=player_id,
        pool=pool,
        people_only=people_only,
        stake=stake,
        rating=(await rating_of(connection, player_id, pool)).rating,
        started_at=at,
        polled_at=at,
    )
    publish(connection, "search", player_id)


async def dequeue(
    connection: Connection, player_id: str, only_if_started_at: int | None = None
) -> None:
    """End the player's search, if there is one, and return its fee."""
    await ledger.lock_wallet(connection, player_id)
    if only_if_started_at is not None:
        search = await find_search(connection, player_id, lock=True)
        if search is None or search.started_at != only_if_started_at:
            return
    if (fee := await _END.scalar(connection, player_ids=[player_id])) is None:
        return
    publish(connection, "search", player_id)
    held = ledger.held_by_search(player_id)
    await ledger.record(connection, ledger.Transfer(held, ledger.wallet(player_id), fee, "refund"))


async def note_present(connection: Connection, player_ids: Collection[str]) -> None:
    await _CHANGE_FREE.run(connection, player_ids=list(player_ids), polled_at=now())


async def claim(connection: Connection, *wanted: Search) -> bool:
    """Take these searches out of the queue, unless one was cancelled, changed or taken."""
    theirs = [search.player_id for search in wanted]
    rows = await _LOCK.run(connection, player_ids=theirs)
    if set(map(search_from, rows)) != set(wanted):
        return False
    await _END.run(connection, player_ids=theirs)
    return True
