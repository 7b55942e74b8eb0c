"""The log of what admins and `knockwood admin` have done, written in each action's transaction."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from sqlalchemy import insert, select, update

from knockwood.server.players.player import Player, find_players
from knockwood.server.runtime.clock import now
from knockwood.server.store.database import Connection
from knockwood.server.store.tables.admin import admin_log

AdminAction: TypeAlias = Literal[
    "admin_link",
    "became_admin",
    "made_admin",
    "removed_admin",
    "banned",
    "unbanned",
    "renamed",
    "reset_link",
    "voided_password",
    "dealt_with_report",
    "reopened_report",
    "closed_club",
    "named_site",
    "wrote_notice",
    "closed_site",
    "opened_site",
    "invited",
    "withdrew_invitation",
    "backed_up",
    "restored",
    "moved",
    "exported_matches",
]

COMMAND: Final = None
"""In place of an admin's id, for whoever is at the server's terminal."""
PAGE_ROWS: Final = 50


@dataclass
class LoggedAction:
    """`detail` is a former name, a club's or the site's name, a notice or an invitation's label."""

    id: int
    at: int
    action: AdminAction
    by_command: bool
    admin: Player | None
    player: Player | None
    detail: str


async def log_action(
    connection: Connection,
    by: str | None,
    action: AdminAction,
    player_id: str | None = None,
    detail: str = "",
) -> None:
    await connection.execute(
        insert(admin_log).values(
            admin_id=by,
            by_command=by is COMMAND,
            action=action,
            player_id=player_id,
            detail=detail,
            at=now(),
        )
    )


async def logged_actions(connection: Connection, before: int | None) -> list[LoggedAction]:
    query = select(admin_log).order_by(admin_log.c.id.desc()).limit(PAGE_ROWS)
    if before is not None:
        query = query.where(admin_log.c.id < before)
    rows = (await connection.execute(query)).all()
    named = await find_players(connection, {i for r in rows for i in (r.admin_id, r.player_id)})
    return [
        LoggedAction(
            row.id,
            row.at,
            row.action,
            row.by_command,
            named.get(row.admin_id),
            named.get(row.player_id),
            row.detail,
        )
        for row in rows
    ]


async def forget_former_names(connection: Connection, player_id: str) -> None:
    await connection.execute(update(admin_log).filter_by(player_id=player_id).values(detail=""))
