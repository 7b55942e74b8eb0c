"""An event's matches, and how their ends become its results.

Anyone can hold an event among friends, so neither kind pays coins or counts toward what does.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from sqlalchemy import select, update

from knockwood.server.matches.kinds import Finish, Kind
from knockwood.server.news.publishing import publish
from knockwood.server.ratings.rating_store import rate_match
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables.events import event_entries, event_matches, event_pairings
from knockwood.server.tournaments.ending import store_final_scores
from knockwood.server.tournaments.event_store import change_event, find_event
from knockwood.server.tournaments.messages import PairingResult
from knockwood.server.tournaments.pairing_store import (
    UNDECIDED,
    pair_of,
    pairings_of,
    store_result,
)
from knockwood.table.messages import Capabilities
from knockwood.table.rulings import absentees, by_ruling
from knockwood.table.table import Table


async def record_absence(connection: Connection, pairing: Record, seats: Sequence[int]) -> None:
    winner = 1 - seats[0] if len(seats) == 1 else None
    await store_result(connection, pairing.id, PairingResult(winner, None, "absent"))
    absent = event_entries.c.id.in_([pair_of(pairing)[seat] for seat in seats])
    still_in = update(event_entries).where(absent, event_entries.c.status == "in")
    await connection.execute(still_in.values(status="absent"))


async def _finish(connection: Connection, finish: Finish) -> None:
    table = finish.table
    if by_ruling(table):
        return
    if finish.pool and table.ending != "aborted":
        await rate_match(connection, finish.pool, finish.seats)
    link = select(event_matches.c.event_id).filter_by(match_id=table.setup.id)
    event = await find_event(connection, (await connection.execute(link)).scalar_one(), lock=True)
    # If an organiser has got there first, their word stands.
    its_own = event_pairings.c.match_id == table.setup.id
    for pairing in await pairings_of(connection, event.id, its_own, UNDECIDED):
        if seats := absentees(table):
            await record_absence(connection, pairing, seats)
        else:
            await store_result(connection, pairing.id, _result_of(table))
        publish(connection, "events", *(seat.player_id for seat in finish.seats))
        await store_final_scores(connection, await change_event(connection, event))


def _result_of(table: Table) -> PairingResult:
    if table.match and table.match.result:
        return PairingResult(table.match.result.winner, table.match.sheet.points, "played")
    assert table.last is not None
    return PairingResult(None if table.last.seat is None else 1 - table.last.seat, None, "forfeit")


EVENT: Final = Kind(
    "event",
    Capabilities(chat="text", watchable=True, again="event"),
    waits_for_both=True,
    absence_loses=True,
    on_finish=_finish,
)

RATED_EVENT: Final = replace(
    EVENT,
    name="rated-event",
    capabilities=Capabilities(watchable=True, exclusive=True, rated=True, again="event"),
    public=True,
)
