"""Who is in the next draw: without those who may no longer play, with bots, and seeded."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Final

from sqlalchemy import bindparam, delete, insert, select, update

from knockwood.bots.levels import LEVELS
from knockwood.server.players.player import BANNED
from knockwood.server.ratings.chosen_opponents import pool_of
from knockwood.server.ratings.glicko import Rating
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.ids import new_id
from knockwood.server.social.blocks import blocked_pairs
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import ratings
from knockwood.server.store.tables.clubs import club_members
from knockwood.server.store.tables.events import event_entries
from knockwood.server.tournaments.entry_store import (
    NOT_WITHDRAWN,
    PEOPLE_IN,
    change_entries,
    contender_of,
    entries_of,
)
from knockwood.server.tournaments.event_store import StoredEvent
from knockwood.server.tournaments.pairing.field import Field, by_lot
from knockwood.server.tournaments.pairing_store import meetings_in, pair_of, pairings_of

# The middle level first, since a small event may need only one.
_BOTS: Final = "club", "casual", "expert", "beginner", "master"


async def line_up(connection: Connection, event: StoredEvent) -> Field:
    await _withdraw_the_ineligible(connection, event)
    if not event.started_at:
        await _fill_with_bots(connection, event)
        await _seed(connection, event)
    return await field_of(connection, event)


async def field_of(connection: Connection, event: StoredEvent) -> Field:
    entries = list((await entries_of(connection, event.id)).values())
    rows = await pairings_of(connection, event.id)
    draft = [row for row in rows if row.round == event.round]
    kept = [row for row in draft if row.pinned]
    if event.plan.format == "knockout" and kept:
        kept = draft
    if event.plan.format != "swiss":
        entries = [each for each in entries if each.seed]
    playing = {
        each.player_id: each.id for each in entries if each.status == "in" and each.player_id
    }
    blocked = await blocked_pairs(connection, playing)
    # A Swiss does not go on among bots alone.
    contenders = [contender_of(each) for each in entries if playing or event.plan.format != "swiss"]
    return Field(
        contenders,
        meetings_in(rows) if contenders else [],
        event.round,
        event.lot,
        [pair_of(row) for row in kept],
        frozenset(frozenset(playing[one] for one in pair) for pair in blocked),
    )


async def _withdraw_the_ineligible(connection: Connection, event: StoredEvent) -> None:
    player_id = event_entries.c.player_id
    gone = player_id.in_(BANNED.correlate(None)) | player_id.is_(None)
    if event.club_id:
        gone |= player_id.not_in(select(club_members.c.player_id).filter_by(club_id=event.club_id))
    if found := await entries_of(connection, event.id, PEOPLE_IN, gone):
        await change_entries(connection, *found, status="withdrawn")


async def _fill_with_bots(connection: Connection, event: StoredEvent) -> None:
    """People who come before the start take bots' places."""
    entries = (await entries_of(connection, event.id, NOT_WITHDRAWN)).values()
    bots = [each.id for each in entries if each.bot]
    people = len(entries) - len(bots)
    wanted = max(0, event.plan.fill_to - people) if people else 0
    if spare := bots[wanted:]:
        await connection.execute(delete(event_entries).where(event_entries.c.id.in_(spare)))
    for order, level in enumerate(islice(cycle(_BOTS), len(bots), wanted), len(bots)):
        row = {"id": new_id(), "event_id": event.id, "bot": level, "created_at": now() + order}
        await connection.execute(insert(event_entries).values(status="in", **row))


async def _seed(connection: Connection, event: StoredEvent) -> None:
    """A round robin's and a knockout's field is those who have a seed."""
    seeded = event_entries.c.event_id == event.id, event_entries.c.seed.is_not(None)
    await connection.execute(update(event_entries).where(*seeded).values(seed=None))
    if event.plan.format == "swiss":
        return
    entries = list((await entries_of(connection, event.id, NOT_WITHDRAWN)).values())
    entries.sort(key=lambda each: by_lot(event.lot, 0, each.id))
    if event.plan.seeding == "rating":
        entries = await _by_rating(connection, event, entries)
    if seeds := [{"entry": each.id, "seed": seed} for seed, each in enumerate(entries, 1)]:
        await connection.execute(update(event_entries).filter_by(id=bindparam("entry")), seeds)


async def _by_rating(
    connection: Connection, event: StoredEvent, entries: Sequence[Record]
) -> list[Record]:
    theirs = ratings.c.player_id.in_([each.player_id for each in entries])
    in_pool = ratings.c.pool == (pool_of(event.plan.rules) or "standard")
    found = await connection.execute(
        select(*ratings.c["player_id", "rating"]).where(theirs, in_pool)
    )
    rated: dict[str, float] = dict(found.all())

    def rating(entry: Record) -> float:
        return (
            LEVELS[entry.bot].rating if entry.bot else rated.get(entry.player_id, Rating().rating)
        )

    return sorted(entries, key=rating, reverse=True)
