"""Starting a round, calling time on it, and going on to the next."""

from collections.abc import Mapping
from math import comb

from sqlalchemy import func, select, update

from knockwood.server.notifications.inbox import notify_many
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.refusals import ConflictError
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables.events import event_entries, event_pairings
from knockwood.server.tournaments.drafts import check_is_draft, open_draft
from knockwood.server.tournaments.ending import close
from knockwood.server.tournaments.entry_store import (
    change_entries,
    count_entries,
    entries_of,
    tell_followers,
)
from knockwood.server.tournaments.event_log import log
from knockwood.server.tournaments.event_store import StoredEvent, change_event
from knockwood.server.tournaments.messages import PairingResult
from knockwood.server.tournaments.pairing_store import (
    UNDECIDED,
    pair_of,
    round_of,
    rule_on,
    store_result,
)


async def start_by_hand(connection: Connection, event: StoredEvent, by: str, round: int) -> None:
    if round and event.has_begun(round):
        return
    check_is_draft(event, round)
    if not await round_of(connection, event):
        raise ConflictError("event.too_few", "There are not enough players to pair.")
    await log(connection, event, by, "started", round=round)
    await start_round(connection, event)


async def start_round(connection: Connection, event: StoredEvent) -> StoredEvent:
    """This is the one step that makes a round begin. The director then seats it, in batches."""
    at, entries = now(), await entries_of(connection, event.id)
    this_round = update(event_pairings).filter_by(event_id=event.id, round=event.round)
    await connection.execute(this_round.values(opened_at=at))
    opponents: dict[str, str | None] = {}
    rows = await round_of(connection, event)
    for row in rows:
        if result := unplayed_result(row, entries):
            await store_result(connection, row.id, result)
            continue
        first, second = entries[row.first_id], entries[row.second_id]
        for one, other in (first, second), (second, first):
            if one.player_id and not one.on_paper:
                opponents[one.player_id] = other.player_id
    if not event.started_at:
        paired = {one for row in rows for one in pair_of(row)}
        if missed := [e.id for e in entries.values() if e.status == "in" and e.id not in paired]:
            await change_entries(connection, *missed, late=True)
    await notify_many(connection, opponents, "round", event.id)
    await tell_followers(connection, event)
    values = {"stage_since": at, "started_at": event.started_at or at, "reminded": True}
    return await change_event(
        connection, event, stage="playing", redraw=False, time_called=False, **values
    )


def unplayed_result(row: Record, entries: Mapping[str, Record]) -> PairingResult | None:
    """For a bye, or where someone has paused or withdrawn."""
    statuses = [entries[one].status for one in pair_of(row) if one]
    if len(statuses) == 1:
        return (
            PairingResult(None, None, "forfeit")
            if "withdrawn" in statuses
            else PairingResult(0, None, "bye")
        )
    if statuses == ["in", "in"]:
        return None
    winner = statuses.index("in") if "in" in statuses else None
    return PairingResult(winner, None, "forfeit" if "withdrawn" in statuses else "absent")


async def call_time(connection: Connection, event: StoredEvent) -> StoredEvent:
    await rule_on(connection, await round_of(connection, event, UNDECIDED), "last-hand")
    return await change_event(connection, event, time_called=True)


async def end_round(connection: Connection, event: StoredEvent) -> StoredEvent:
    await tell_followers(connection, event)
    return await (close if await _is_last(connection, event) else open_draft)(connection, event)


async def _is_last(connection: Connection, event: StoredEvent) -> bool:
    if event.plan.format == "swiss":
        return event.round >= event.plan.rounds
    if event.plan.format == "knockout":
        return len(await round_of(connection, event)) == 1
    field = await count_entries(connection, event.id, event_entries.c.seed.is_not(None))
    drawn = await connection.scalar(
        select(func.count()).where(event_pairings.c.event_id == event.id)
    )
    return drawn == comb(field + field % 2, 2)
