"""What the commands and the admin page can do about a player. `by` is who does it."""

import secrets

from sqlalchemy import select, update

from knockwood.game.errors import KnockwoodError
from knockwood.game.spelling import quoted
from knockwood.server.operating.action_log import log_action
from knockwood.server.operating.invitations import invitation_of, withdraw
from knockwood.server.players.admins import remove_admin
from knockwood.server.players.names import checked_name, name_key
from knockwood.server.players.owners import owned_by
from knockwood.server.players.passes import void_passes
from knockwood.server.players.passwords import (
    access_hashes,
    new_recovery_code,
)
from knockwood.server.players.player import (
    PLAYER_COLUMNS,
    Player,
    change_player,
    player_from,
    rename_player,
)
from knockwood.server.players.sessions import end_all_sessions
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.text import one_line
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import players


async def find(connection: Connection, name_or_id: str) -> Player:
    # The id comes first, since a player could take another's id for a name.
    for column, key in (
        (players.c.id, one_line(name_or_id)),
        (players.c.name_key, name_key(name_or_id)),
    ):
        if row := (await connection.execute(select(*PLAYER_COLUMNS).where(column == key))).first():
            return player_from(row)
    raise KnockwoodError(
        "player.not_found", f"No player has the name or id “{quoted(name_or_id)}”."
    )


async def set_banned(connection: Connection, by: str | None, player: Player, banned: bool) -> None:
    """Their bots share the ban, and its lifting, unless one was banned by itself."""
    since = await connection.scalar(select(players.c.banned_at).filter_by(id=player.id))
    if (since is not None) == banned:
        return
    theirs = (players.c.id == player.id) | players.c.id.in_(owned_by(player.id))
    changed = await connection.execute(
        update(players)
        .where(theirs, players.c.banned_at == since)
        .values(banned_at=now() if banned else None)
    )
    if not changed.rowcount:
        return
    await log_action(connection, by, "banned" if banned else "unbanned", player.id)
    if banned and await remove_admin(connection, player.id):
        await log_action(connection, by, "removed_admin", player.id)
    # Otherwise they would come straight back by the same link.
    if banned and (invitation := await invitation_of(connection, player.id)):
        await withdraw(connection, by, invitation.id)


async def rename(connection: Connection, by: str | None, player: Player, typed: str) -> str:
    if (name := checked_name(typed, of_bot=bool(player.owner))) == player.name:
        return name
    if await connection.scalar(select(players.c.on_paper).filter_by(id=player.id)):
        # A club's member with no device never signs in, and does not keep a name from others.
        await change_player(connection, player.id, name=name)
    else:
        await rename_player(connection, player.id, name)
    await log_action(connection, by, "renamed", player.id, detail=player.name)
    return name


async def reset_password(connection: Connection, by: str | None, player: Player) -> str:
    """Returns a recovery code, so that the player picks the password and the host never sees it."""
    if player.guest:
        raise KnockwoodError("account.unknown", f"{player.name} is a guest, and has no password.")
    code, unguessable = new_recovery_code(), secrets.token_urlsafe()
    await change_player(connection, player.id, **await access_hashes(unguessable, code))
    await end_all_sessions(connection, player.id)
    await void_passes(connection, player.id)
    await log_action(connection, by, "voided_password", player.id)
    return code
