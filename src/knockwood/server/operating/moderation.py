"""What a host can do about a player, who is named by name or by id."""

import secrets

from sqlalchemy import select

from knockwood.game.errors import KnockwoodError
from knockwood.game.spelling import quoted
from knockwood.server.players.names import checked_name, name_key
from knockwood.server.players.passwords import hash_password, hash_recovery_code, new_recovery_code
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


async def set_banned(connection: Connection, player: Player, banned: bool) -> None:
    await change_player(connection, player.id, banned_at=now() if banned else None)


async def rename(connection: Connection, player: Player, typed: str) -> str:
    name = checked_name(typed)
    await rename_player(connection, player.id, name)
    return name


async def reset_password(connection: Connection, player: Player) -> str:
    """Returns a recovery code, so that the player picks the password and the host never sees it."""
    if player.guest:
        raise KnockwoodError("account.unknown", f"{player.name} is a guest, and has no password.")
    code, unguessable = new_recovery_code(), await hash_password(secrets.token_urlsafe())
    await change_player(
        connection, player.id, password_hash=unguessable, recovery_hash=hash_recovery_code(code)
    )
    await end_all_sessions(connection, player.id)
    return code
