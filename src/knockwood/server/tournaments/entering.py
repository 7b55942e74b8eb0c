"""Joining, pausing and withdrawing, by a player or for them by an organiser."""

from collections.abc import Sequence
from typing import Final, Literal

from sqlalchemy import insert, select

from knockwood.server.clubs.roles import member_ids
from knockwood.server.news.publishing import publish
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.ids import new_id
from knockwood.server.runtime.refusals import ConflictError, NotFoundError, RefusalError
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import players
from knockwood.server.store.tables.events import event_entries
from knockwood.server.tournaments import pairing_store
from knockwood.server.tournaments.access import check_entry_open, check_welcome, unwelcome
from knockwood.server.tournaments.entry_store import (
    NOT_WITHDRAWN,
    PEOPLE_IN,
    change_entries,
    count_entries,
    entries_of,
    own_entry,
)
from knockwood.server.tournaments.event_log import Action, log
from knockwood.server.tournaments.event_store import StoredEvent, change_field, check_not_over
from knockwood.server.tournaments.plans import check_room

# Those who withdraw keep their rows, so the rows have a limit of their own.
MOST_WITHDRAWN: Final = 500

_LOGGED_AS: Final[dict[str, Action]] = {
    "in": "resumed",
    "paused": "paused",
    "withdrawn": "withdrew",
}


class EntryChange(Body):
    """`real_cards` says that the player is in the room. Left out, it stays as it is."""

    status: Literal["in", "paused", "withdrawn"] = "in"
    real_cards: bool | None = None


async def change_own_entry(
    connection: Connection, event: StoredEvent, player_id: str, change: EntryChange
) -> None:
    entry = await own_entry(connection, event.id, player_id)
    if change.status != "withdrawn":
        await check_welcome(connection, event, player_id)
        if entry and entry.barred:
            raise unwelcome()
    if entry:
        await _change(connection, event, entry, change)
    elif change.status != "withdrawn":
        await _add(connection, event, [player_id], change)


async def change_entry(
    connection: Connection, event: StoredEvent, by: str, entry_id: str, change: EntryChange
) -> None:
    found = await entries_of(connection, event.id, event_entries.c.id == entry_id)
    if (entry := found.get(entry_id)) is None or entry.spare or entry.player_id is None:
        raise NotFoundError("event.no_entrant", "That player is not in this tournament.")
    if entry.status == "withdrawn" and change.status != "withdrawn":
        if event.club_id:
            await _check_members(connection, event.club_id, [entry.player_id])
        elif not entry.barred and entry.player_id != by:
            raise _enter_themselves()
    if await _change(connection, event, entry, change):
        barred = change.status == "withdrawn" and not event.club_id and entry.player_id != by
        await change_entries(connection, entry.id, barred=barred)
        await log(connection, event, by, _LOGGED_AS[change.status], [entry.id])


async def add_members(
    connection: Connection, event: StoredEvent, by: str, player_ids: Sequence[str], in_room: bool
) -> None:
    if event.club_id is None:
        raise _enter_themselves()
    await _check_members(connection, event.club_id, player_ids)
    theirs = event_entries.c.player_id.in_(player_ids), ~event_entries.c.spare
    entered = (await entries_of(connection, event.id, *theirs)).values()
    change = EntryChange(real_cards=in_room)
    added = [each.id for each in entered if await _change(connection, event, each, change)]
    if new := sorted(set(player_ids) - {each.player_id for each in entered}):
        added += await _add(connection, event, new, change)
    if added:
        await log(connection, event, by, "added", added)


async def withdraw(connection: Connection, event: StoredEvent, entry_id: str) -> None:
    """A match that has been dealt goes on, and so does one with real cards."""
    await change_entries(connection, entry_id, status="withdrawn")
    theirs = pairing_store.UNDECIDED, pairing_store.involving(entry_id)
    for row in await pairing_store.round_of(connection, event, *theirs):
        seat = pairing_store.pair_of(row).index(entry_id)
        await pairing_store.rule_on(connection, [row], f"{seat}: abort")


async def _add(
    connection: Connection, event: StoredEvent, player_ids: Sequence[str], change: EntryChange
) -> list[str]:
    await _check_takes_more(connection, event, len(player_ids))
    if await count_entries(connection, event.id, ~NOT_WITHDRAWN) >= MOST_WITHDRAWN:
        raise unwelcome()
    on_paper = select(players.c.id).where(players.c.id.in_(player_ids), players.c.on_paper)
    no_device = set(await connection.scalars(on_paper))
    shared = {"event_id": event.id, "status": change.status, "late": bool(event.started_at)}
    ids = [new_id() for _ in player_ids]
    rows = [
        {"id": entry_id, "player_id": one, "real_cards": change.real_cards or one in no_device}
        for entry_id, one in zip(ids, player_ids, strict=True)
    ]
    await connection.execute(insert(event_entries).values(created_at=now(), **shared), rows)
    publish(connection, "events", *player_ids)
    await change_field(connection, event)
    return ids


async def _change(
    connection: Connection, event: StoredEvent, entry: Record, change: EntryChange
) -> bool:
    """Whether the status has changed."""
    real_cards = entry.real_cards if change.real_cards is None else change.real_cards
    values = {"status": change.status, "real_cards": real_cards or bool(entry.on_paper)}
    if (values["status"], values["real_cards"]) == (entry.status, entry.real_cards):
        return False
    check_not_over(event)
    if entry.status == "withdrawn" and change.status != "withdrawn":
        if event.started_at and await _has_been_paired(connection, event, entry):
            check_room(event.plan, await count_entries(connection, event.id, PEOPLE_IN) + 1)
        else:
            await _check_takes_more(connection, event, 1)
            values["late"] = bool(event.started_at)
    await change_entries(connection, entry.id, **values)
    if change.status == "withdrawn":
        await withdraw(connection, event, entry.id)
    await change_field(connection, event)
    return bool(change.status != entry.status)


async def _has_been_paired(connection: Connection, event: StoredEvent, entry: Record) -> bool:
    rows = await pairing_store.pairings_of(connection, event.id, pairing_store.involving(entry.id))
    return any(event.has_begun(row.round) for row in rows)


async def _check_takes_more(connection: Connection, event: StoredEvent, more: int) -> None:
    check_entry_open(event)
    check_room(event.plan, await count_entries(connection, event.id, PEOPLE_IN) + more)


async def _check_members(connection: Connection, club_id: str, player_ids: Sequence[str]) -> None:
    if not set(player_ids) <= set(await member_ids(connection, club_id)):
        raise RefusalError("event.not_a_member", "Only the club’s members can be entered.")


def _enter_themselves() -> ConflictError:
    return ConflictError(
        "event.enter_themselves", "In an open tournament, players enter themselves."
    )
