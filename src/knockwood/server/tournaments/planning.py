"""Making an event, changing its plan, and ending it by hand."""

from typing import Final

from sqlalchemy import select

from knockwood.server.clubs.roles import as_organiser
from knockwood.server.notifications.inbox import take_back
from knockwood.server.players.player import Player, existing_player
from knockwood.server.runtime.refusals import ConflictError, ForbiddenError, TooManyError
from knockwood.server.store.database import Connection
from knockwood.server.store.tables.events import events
from knockwood.server.tournaments.access import check_not_own_rated_match
from knockwood.server.tournaments.ending import close
from knockwood.server.tournaments.entry_store import PEOPLE_IN, count_entries, tell_followers
from knockwood.server.tournaments.event_log import log
from knockwood.server.tournaments.event_store import (
    StoredEvent,
    change_event,
    check_not_over,
    event_from,
    insert_event,
    plan_columns,
)
from knockwood.server.tournaments.pairing_store import UNDECIDED, delete_round, round_of
from knockwood.server.tournaments.plans import EventPlan, check_room, checked_plan
from knockwood.server.tournaments.weekly import stop_repeating

MOST_COMING_IN_CLUB: Final = 50
MOST_COMING_OPEN: Final = 10

_FREE_TO_CHANGE: Final = {
    "name",
    "rounds",
    "automatic",
    "break_minutes",
    "round_minutes",
    "weekly",
    "real_cards",
}


async def create_event(
    connection: Connection, player: Player, club_id: str | None, plan: EventPlan
) -> StoredEvent:
    """The same plan again gives the same event."""
    if club_id:
        await as_organiser(connection, club_id, player.id, lock=True)
        alike, most = events.c.club_id == club_id, MOST_COMING_IN_CLUB
    elif player.guest:
        raise ForbiddenError("event.needs_account", "Make an account to hold a tournament.")
    else:
        await existing_player(connection, player.id, lock=True)
        alike = events.c.club_id.is_(None) & (events.c.organiser_id == player.id)
        most = MOST_COMING_OPEN
    plan = checked_plan(plan, in_club=bool(club_id))
    found = await connection.execute(select(events).where(alike, events.c.ended_at.is_(None)))
    coming = [event_from(row) for row in found]
    if same := next((each for each in coming if each.plan == plan), None):
        return same
    if len(coming) >= most:
        message = f"There are already {most} tournaments to come, which is the most."
        raise TooManyError("event.too_many", message, params={"most": most})
    event = await insert_event(connection, plan, club_id, player.id)
    await tell_followers(connection, event)
    return event


async def change_plan(connection: Connection, event: StoredEvent, by: str, plan: EventPlan) -> None:
    plan, old = checked_plan(plan, bool(event.club_id), event.starts_at), event.plan
    if plan == old:
        return
    check_not_over(event)
    values = plan_columns(plan)
    if event.started_at:
        _check_may_change(event, plan)
        if plan.round_minutes != old.round_minutes:
            await _check_not_playing_rated(connection, event, by)
    else:
        check_room(plan, await count_entries(connection, event.id, PEOPLE_IN))
        moved = plan.starts_at != old.starts_at
        if moved or plan.format != old.format:
            await delete_round(connection, event)
        if moved:
            await take_back(connection, event.id)
            values |= {"stage": "scheduled", "round": 0, "reminded": False}
        values["redraw"] = event.stage == "draft" and not moved
    if old.weekly and not plan.weekly:
        await stop_repeating(connection, event)
        values["repeated"] = False
    await log(connection, event, by, "planned")
    await tell_followers(connection, await change_event(connection, event, **values))


async def end_by_hand(connection: Connection, event: StoredEvent, by: str, series: bool) -> None:
    if series:
        await stop_repeating(connection, event)
        event = await change_event(connection, event, repeated=True)
    if not event.ended_at:
        await _check_not_playing_rated(connection, event, by)
        await log(connection, event, by, "ended")
        await close(connection, event)


async def _check_not_playing_rated(connection: Connection, event: StoredEvent, by: str) -> None:
    await check_not_own_rated_match(connection, by, *await round_of(connection, event, UNDECIDED))


def _check_may_change(event: StoredEvent, plan: EventPlan) -> None:
    if plan.model_dump(exclude=_FREE_TO_CHANGE) != event.plan.model_dump(exclude=_FREE_TO_CHANGE):
        message = "Once a tournament has begun, its format, rules, pace and start stay as they are."
        raise ConflictError("event.begun", message)
    if plan.format == "swiss" and event.has_begun(plan.rounds + 1):
        raise ConflictError("event.round_begun", "That round has already begun.")
