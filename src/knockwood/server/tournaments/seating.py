"""Opening the tables of a round that has begun. It never asks whether the server is full."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Final

from sqlalchemy import insert, select

from knockwood.server.live.gathering import TURN_UP_WITHIN
from knockwood.server.lobby.searches import dequeue
from knockwood.server.matches import stored_matches
from knockwood.server.matches.deadlines import set_deadline
from knockwood.server.matches.seats import with_clock_running
from knockwood.server.matches.stored_matches import Entrant, StoredMatch
from knockwood.server.news.publishing import publish
from knockwood.server.ratings.chosen_opponents import (
    may_be_rated,
    near_a_limit,
    pool_of,
)
from knockwood.server.ratings.entrants import rated_entrant
from knockwood.server.runtime.clock import SECOND, now
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import searches
from knockwood.server.store.tables.events import event_entries, event_matches, event_pairings
from knockwood.server.tournaments.entry_store import entries_of
from knockwood.server.tournaments.event_store import StoredEvent, change_event
from knockwood.server.tournaments.kinds import EVENT, RATED_EVENT, record_absence
from knockwood.server.tournaments.pairing_store import (
    UNDECIDED,
    change_pairing,
    pair_of,
    round_of,
    store_result,
)
from knockwood.server.tournaments.rounds import unplayed_result
from knockwood.table.clock import TimeControl
from knockwood.table.pace import is_clocked, time_control_for
from knockwood.table.table import Table

# Few enough that moves, which share SQLite's one writer, hardly wait.
_PER_TRANSACTION: Final = 20
_BOTS_PAUSE: Final = 2 * SECOND

UNSEATED: Final = (
    UNDECIDED & event_pairings.c.match_id.is_(None) & event_pairings.c.table_number.is_(None)
)


async def seat_some(
    connection: Connection, event: StoredEvent, after_board: int, clocks: TimeControl
) -> tuple[list[StoredMatch], int | None]:
    """The new matches, and the board to go on after, if any was looked at."""
    later = event_pairings.c.board > after_board
    if not (rows := (await round_of(connection, event, UNSEATED, later))[:_PER_TRANSACTION]):
        return [], None
    named = event_entries.c.id.in_([one for row in rows for one in pair_of(row)])
    entries = await entries_of(connection, event.id, named)
    playing = {each.player_id for each in entries.values() if each.status == "in" and not each.bot}
    busy = await _busy(connection, playing) if is_clocked(event.plan.pace) else set()
    regulars = await near_a_limit(connection, RATED_EVENT.name, playing)
    opened, waiting = [], 0
    for row in rows:
        pair = [entries[one] for one in pair_of(row) if one]
        if result := unplayed_result(row, entries):
            await store_result(connection, row.id, result)
        elif not (elsewhere := [seat for seat in (0, 1) if pair[seat].player_id in busy]):
            rated = event.plan.rated and await _may_be_rated(connection, pair, regulars)
            opened.append(await _open_table(connection, event, row, pair, rated, clocks))
        elif now() > row.opened_at + TURN_UP_WITHIN:
            await record_absence(connection, row, elsewhere)
        else:
            waiting += 1
            continue
        publish(connection, "events", *(each.player_id for each in pair))
    if waiting < len(rows):
        await change_event(connection, event)
    return opened, rows[-1].board


async def _busy(connection: Connection, player_ids: Collection[str]) -> set[str]:
    """Nobody is given a second clock to watch: a search ends, and a timed match is waited for."""
    searching = select(searches.c.player_id).where(searches.c.player_id.in_(player_ids))
    for player_id in sorted(await connection.scalars(searching)):
        await dequeue(connection, player_id)
    return await with_clock_running(connection, player_ids)


async def _may_be_rated(connection: Connection, pair: Sequence[Record], regulars: set[str]) -> bool:
    ids = pair[0].player_id, pair[1].player_id
    if not all(ids):
        return False
    return regulars.isdisjoint(ids) or await may_be_rated(connection, RATED_EVENT.name, ids)


async def _open_table(
    connection: Connection,
    event: StoredEvent,
    row: Record,
    pair: Sequence[Record],
    rated: bool,
    clocks: TimeControl,
) -> StoredMatch:
    rules, pace = event.plan.rules, event.plan.pace
    kind, pool = (RATED_EVENT, pool_of(rules)) if rated else (EVENT, None)
    first, second = [
        await rated_entrant(connection, each.player_id, pool)
        if pool
        else Entrant(each.player_id, each.bot)
        for each in pair
    ]
    if all(each.bot for each in pair):
        # Only a clock keeps a match going that nobody is at.
        pace = "standard"
        clocks = replace(clocks, between_hands=min(clocks.between_hands, _BOTS_PAUSE))
    control = time_control_for(pace, clocks)
    setup = stored_matches.new_setup(kind, rules, (first, second), control, pace)
    match = StoredMatch(setup, kind, pool)
    await stored_matches.insert_match(connection, match, (first, second))
    if setup.slow:
        await set_deadline(connection, Table.open(setup))
    ruling = "last-hand" if event.time_called else None
    link = {"match_id": setup.id, "event_id": event.id, "ruling": ruling}
    await connection.execute(insert(event_matches), link)
    await change_pairing(connection, row.id, match_id=setup.id, opened_at=setup.opened_at)
    publish(connection, "matches", first.player_id, second.player_id)
    return match
