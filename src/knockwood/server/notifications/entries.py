"""Reading a player's inbox, marking it read, and clearing it in time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from sqlalchemy import Select, delete, select, update

from knockwood.server.news.publishing import publish
from knockwood.server.notifications.inbox import MOST_KEPT, NotificationType
from knockwood.server.players.owners import OWNER_COLUMNS, owner_from
from knockwood.server.players.player import Player
from knockwood.server.runtime.clock import DAY, now
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import players
from knockwood.server.store.tables.events import events
from knockwood.server.store.tables.notices import notifications

KEPT_FOR: Final = 30 * DAY


@dataclass
class Notification:
    """`subject` is a challenge's id for the type `challenge`, an event's for `event` (it starts
    soon) and `round` (one has begun), a club's for `club_…`, and a match's for the others.

    `opponent` is null once they have left the site. `due_at` is when a challenge or a turn runs
    out, and `won` is for a match that has `ended`.
    """

    id: str
    type: NotificationType
    subject: str
    opponent: Player | None
    won: bool | None
    due_at: int | None
    created_at: int
    read: bool
    event_name: str | None = None


WITH_OPPONENTS: Final = select(
    notifications,
    players.c.name,
    players.c.avatar,
    players.c.password_hash.is_(None).label("guest"),
    *OWNER_COLUMNS,
    select(events.c.name).where(events.c.id == notifications.c.subject).label("event_name"),
).outerjoin_from(notifications, players, players.c.id == notifications.c.opponent_id)


def notification_from(row: Record) -> Notification:
    opponent = Player(row.opponent_id, row.name, row.avatar, row.guest, owner_from(row))
    return Notification(
        row.id,
        row.type,
        row.subject,
        opponent if row.opponent_id else None,
        row.won,
        row.due_at,
        row.created_at,
        row.read,
        row.event_name,
    )


async def inbox_of(connection: Connection, player_id: str) -> list[Notification]:
    own = WITH_OPPONENTS.where(notifications.c.player_id == player_id)
    newest = own.order_by(notifications.c.created_at.desc(), notifications.c.id).limit(MOST_KEPT)
    return [notification_from(row) for row in await connection.execute(newest)]


async def mark_read(connection: Connection, player_id: str, ids: Sequence[str]) -> None:
    unread = select(notifications.c.id).where(
        notifications.c.player_id == player_id, notifications.c.id.in_(ids), ~notifications.c.read
    )
    # One that is locked is being replaced, and waiting for it could deadlock with a move.
    free = notifications.c.id.in_(unread.with_for_update(skip_locked=True).correlate(None))
    if (await connection.execute(update(notifications).where(free).values(read=True))).rowcount:
        publish(connection, "inbox", player_id)


def old_notifications() -> Select[str]:
    return select(notifications.c.id).where(notifications.c.created_at < now() - KEPT_FOR)


async def remove_notifications(connection: Connection, ids: Sequence[str]) -> None:
    await connection.execute(delete(notifications).where(notifications.c.id.in_(ids)))
