"""An event as one visitor sees it."""

from collections.abc import Iterator
from itertools import chain

from knockwood.server.players.player import find_player
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.refusals import RefusalError
from knockwood.server.site import Site
from knockwood.server.store.database import Connection
from knockwood.server.tournaments import access, listings
from knockwood.server.tournaments.event_log import LogEntry, read_log
from knockwood.server.tournaments.event_store import StoredEvent, check_not_over
from knockwood.server.tournaments.messages import (
    EventDetail,
    EventStanding,
    OwnEvent,
    OwnPart,
    Pairing,
)
from knockwood.server.tournaments.plans import check_room
from knockwood.server.tournaments.snapshots import Snapshot, Snapshots


class EventViews:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._snapshots = site.service(Snapshots)

    async def detail(
        self, event_id: str, viewer_id: str | None, page: slice, round: int | None = None
    ) -> EventDetail:
        async with self._database.look_up() as connection:
            event, summary = await listings.listed_event(connection, event_id)
        snapshot = await self._snapshots.of(event)
        async with self._database.look_up() as connection:
            organiser = await find_player(connection, event.organiser_id)
            you = await _own_part(connection, event, snapshot, viewer_id)
        playing, shown = event.stage == "playing", min(round or event.round, event.round)
        pairings = snapshot.round(shown)
        return EventDetail(
            **vars(summary),
            now=now(),
            organiser=organiser,
            next_round_at=event.next_round_at,
            round_started_at=event.stage_since if playing else None,
            round_ends_at=event.round_ends_at,
            unfinished=sum(not each.result for each in snapshot.round(event.round))
            if playing
            else 0,
            shown_round=shown,
            pairing_count=len(pairings),
            pairings=pairings[page],
            standing_count=len(snapshot.standings),
            standings=list(snapshot.standings.values())[page],
            you=you,
        )

    async def own(self, player_id: str) -> list[OwnEvent]:
        async with self._database.read() as connection:
            found = await listings.own_events(connection, player_id)
        own = []
        for (event, summary), entered in found:
            entrant = pairing = None
            if entered:
                snapshot = await self._snapshots.of(event)
                entrant = snapshot.entrant_of(player_id)
                if event.stage == "playing":
                    pairing = snapshot.pairing_of(entrant, event.round)
            own.append(OwnEvent(summary, entrant, pairing))
        return own

    async def log(self, event_id: str, before_id: int) -> list[LogEntry]:
        snapshot = await self._snapshots.of(await self.stored(event_id))
        async with self._database.read() as connection:
            return await read_log(connection, event_id, snapshot.entrants, before_id)

    async def standings(self, event_id: str) -> list[EventStanding]:
        return list((await self._snapshots.of(await self.stored(event_id))).standings.values())

    async def pairings(self, event_id: str) -> Iterator[Pairing]:
        """Each round is worked out only when it is reached."""
        snapshot = await self._snapshots.of(event := await self.stored(event_id))
        return chain.from_iterable(map(snapshot.round, range(1, event.round + 1)))

    async def stored(self, event_id: str) -> StoredEvent:
        async with self._database.look_up() as connection:
            return await access.reachable_event(connection, event_id)


async def _own_part(
    connection: Connection, event: StoredEvent, snapshot: Snapshot, viewer_id: str | None
) -> OwnPart:
    entrant = snapshot.entrant_of(viewer_id)
    is_in = entrant is not None and entrant.status != "withdrawn"
    return OwnPart(
        organiser=viewer_id is not None and await access.organises(connection, event, viewer_id),
        may_join=not is_in and await _may_join(connection, event, snapshot, viewer_id),
        entrant=entrant,
        standing=snapshot.standings.get(entrant.id) if entrant else None,
        pairing=snapshot.pairing_of(entrant, event.round),
    )


async def _may_join(
    connection: Connection, event: StoredEvent, snapshot: Snapshot, viewer_id: str | None
) -> bool:
    people = [e for e in snapshot.entrants.values() if e.status != "withdrawn" and not e.bot]
    returning = snapshot.entry_ids.get(viewer_id) in snapshot.standings
    try:
        (check_not_over if returning else access.check_entry_open)(event)
        check_room(event.plan, len(people) + 1)
        await access.check_welcome(connection, event, viewer_id or "")
    except RefusalError:
        return False
    return viewer_id not in snapshot.barred
