"""What happens to an event by itself, and when."""

from collections.abc import Awaitable, Callable
from typing import Final, NamedTuple

from sqlalchemy import func, select

from knockwood.server.notifications.inbox import notify_many
from knockwood.server.runtime.clock import DAY, HOUR, MINUTE, SECOND, now
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import commands, matches, players
from knockwood.server.store.tables.events import event_entries, event_pairings
from knockwood.server.tournaments.abandoned import if_abandoned
from knockwood.server.tournaments.drafts import open_draft
from knockwood.server.tournaments.ending import close
from knockwood.server.tournaments.entry_store import NOT_WITHDRAWN, entries_of, followers_of
from knockwood.server.tournaments.event_store import StoredEvent, change_event
from knockwood.server.tournaments.pairing_store import UNDECIDED, any_in_round
from knockwood.server.tournaments.rounds import call_time, end_round, start_round
from knockwood.server.tournaments.weekly import repeat, repeats_at
from knockwood.table.pace import is_slow

REMINDER_BEFORE: Final = HOUR
WAIT_FOR_PLAYERS: Final = 15 * MINUTE
WAIT_FOR_ORGANISER: Final = 14 * DAY
WAIT_FOR_A_MOVE: Final = 60 * DAY
_WAIT_FOR_REDRAW: Final = 10 * SECOND


class Step(NamedTuple):
    at: int
    take: Callable[[Connection, StoredEvent], Awaitable[StoredEvent]]


async def advance(connection: Connection, event: StoredEvent) -> tuple[StoredEvent, int | None]:
    """Take every step that is due. Returns the event then, and the time of its next step."""
    event = await if_abandoned(connection, event)
    while steps := await _steps(connection, event):
        step = min(steps, key=lambda step: step.at)
        if step.at > now():
            return event, step.at
        event = await step.take(connection, event)
    return event, None


async def _steps(connection: Connection, event: StoredEvent) -> list[Step]:
    steps = []
    if at := repeats_at(event):
        steps.append(Step(at, repeat))
    if not event.reminded and not event.ended_at:
        steps.append(Step(event.starts_at - REMINDER_BEFORE, _remind))
    if event.stage == "scheduled":
        steps.append(Step(event.draw_at, open_draft))
    elif event.stage == "draft":
        steps += await _draft_steps(connection, event)
    elif event.stage == "playing" and not await any_in_round(connection, event, UNDECIDED):
        steps.append(Step(0, end_round))
    elif event.round_ends_at and not event.time_called:
        steps.append(Step(event.round_ends_at, call_time))
    elif event.stage == "playing" and not event.club_id:
        steps.append(Step(await _stalled_at(connection, event), close))
    return steps


async def _draft_steps(connection: Connection, event: StoredEvent) -> list[Step]:
    swiss, start = event.plan.format == "swiss", event.next_round_at
    if swiss and event.round > event.plan.rounds:
        return [Step(0, close)]
    if start is None:
        return [Step(max(event.stage_since, event.starts_at) + WAIT_FOR_ORGANISER, close)]
    drawn = await any_in_round(connection, event)
    if event.redraw:
        # A Swiss whose draw keeps being overtaken starts as it stands.
        return [Step(start + _WAIT_FOR_REDRAW, start_round)] if swiss and drawn else []
    if drawn:
        return [Step(start, start_round)]
    return [Step(start + (DAY if is_slow(event.plan.pace) else WAIT_FOR_PLAYERS), close)]


async def _remind(connection: Connection, event: StoredEvent) -> StoredEvent:
    """A club's members are reminded whether or not they have entered, unless they withdrew."""
    if event.starts_at > now():
        withdrawn = await entries_of(connection, event.id, ~NOT_WITHDRAWN, ~event_entries.c.spare)
        ids = await followers_of(connection, event) - {e.player_id for e in withdrawn.values()}
        reachable = select(players.c.id).where(players.c.id.in_(ids), ~players.c.on_paper)
        told = dict.fromkeys(await connection.scalars(reachable))
        await notify_many(connection, told, "event", event.id, event.starts_at)
    return await change_event(connection, event, reminded=True)


async def _stalled_at(connection: Connection, event: StoredEvent) -> int:
    """Nothing else ends a round with real cards or no clock, once all concerned have gone."""
    since = event.round_ends_at or event.stage_since
    if since + WAIT_FOR_A_MOVE <= now():
        played = select(event_pairings.c.match_id).filter_by(event_id=event.id, round=event.round)
        last_move = select(func.max(commands.c.at)).where(commands.c.match_id.in_(played))
        # A match that has ended may have been folded, and have no rows there.
        last_end = select(func.max(matches.c.finished_at)).where(matches.c.id.in_(played))
        for latest in last_move, last_end:
            since = max(since, await connection.scalar(latest) or 0)
    return since + WAIT_FOR_A_MOVE
