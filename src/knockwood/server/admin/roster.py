"""Players as an admin sees them: the banned and the blocked too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from sqlalchemy import func, select

from knockwood.server.operating.invitations import invitation_of
from knockwood.server.players.name_index import ids_named
from knockwood.server.players.player import (
    BANNED,
    PLAYER_COLUMNS,
    Player,
    existing_player,
    player_from,
)
from knockwood.server.runtime.text import one_line
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import players, reports, seats, sessions
from knockwood.server.store.tables.admin import admins

Group: TypeAlias = Literal["newest", "admins", "banned"]

MOST_LISTED: Final = 50


@dataclass
class ListedPlayer:
    player: Player
    admin: bool
    banned: bool
    created_at: int


@dataclass
class PlayerFile(ListedPlayer):
    """`came_at` is their last visit, to the day. `invitation` is the label of their link."""

    came_at: int | None
    matches: int
    reports: int
    invitation: str | None


async def players_named(connection: Connection, name_or_id: str) -> list[ListedPlayer]:
    ids = [one_line(name_or_id), *await ids_named(connection, name_or_id, MOST_LISTED)]
    return (await listed(connection, ids))[:MOST_LISTED]


async def players_in_group(connection: Connection, group: Group) -> list[ListedPlayer]:
    accounts = select(players.c.id).where(players.c.password_hash.is_not(None))
    query = {
        "newest": accounts.order_by(players.c.created_at.desc()),
        "admins": select(admins.c.player_id).order_by(admins.c.created_at),
        "banned": BANNED.order_by(players.c.banned_at.desc()),
    }[group]
    return await listed(connection, (await connection.scalars(query.limit(MOST_LISTED))).all())


async def listed(connection: Connection, ids: Sequence[str]) -> list[ListedPlayer]:
    rows = await connection.execute(
        select(*PLAYER_COLUMNS, *players.c["banned_at", "created_at"], admins.c.player_id)
        .outerjoin_from(players, admins)
        .where(players.c.id.in_(ids))
    )
    found = {
        row.id: ListedPlayer(
            player_from(row), bool(row.player_id), bool(row.banned_at), row.created_at
        )
        for row in rows
    }
    return [found[each] for each in dict.fromkeys(ids) if each in found]


async def file_on(connection: Connection, player_id: str) -> PlayerFile:
    player = await existing_player(connection, player_id)
    (entry,) = await listed(connection, [player.id])
    figures = (
        select(func.max(sessions.c.created_at)).where(sessions.c.player_id == player.id),
        select(func.count()).where(seats.c.player_id == player.id),
        select(func.count()).where(reports.c.reported_id == player.id),
    )
    found = await connection.execute(select(*(query.scalar_subquery() for query in figures)))
    came_at, matches, reported = found.one()
    invitation = await invitation_of(connection, player.id)
    return PlayerFile(
        **vars(entry),
        came_at=came_at,
        matches=matches,
        reports=reported,
        invitation=invitation.label if invitation else None,
    )
