"""Who a player is, and making a new guest."""

import secrets
from dataclasses import dataclass
from typing import Final

from sqlalchemy import select

from knockwood.server.accounts.names import guest_name, name_key
from knockwood.server.faces import AVATARS
from knockwood.server.ids import new_id
from knockwood.server.moments import now
from knockwood.server.store.database import Connection, Record, upsert
from knockwood.server.store.tables import players
from knockwood.server.web.errors import RefusalError


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    avatar: str
    guest: bool


PLAYER_COLUMNS: Final = (
    players.c.id,
    players.c.name,
    players.c.avatar,
    players.c.password_hash.is_(None).label("guest"),
)

BANNED: Final = select(players.c.id).where(players.c.banned_at.is_not(None))


def player_from(row: Record) -> Player:
    return Player(row.id, row.name, row.avatar, row.guest)


async def find_player(connection: Connection, player_id: str | None) -> Player | None:
    found = await connection.execute(select(*PLAYER_COLUMNS).where(players.c.id == player_id))
    row = found.first()
    return player_from(row) if row else None


async def existing_player(connection: Connection, player_id: str) -> Player:
    player = await find_player(connection, player_id)
    if player is None:
        raise RefusalError(404, "player.not_found", "There is no such player.")
    return player


async def create_guest(connection: Connection) -> Player:
    while True:
        avatar = secrets.choice(AVATARS)
        guest = Player(new_id(), guest_name(avatar), avatar, guest=True)
        insert = upsert(connection, players).values(
            id=guest.id,
            name=guest.name,
            name_key=name_key(guest.name),
            avatar=avatar,
            created_at=now(),
        )
        if await connection.scalar(insert.on_conflict_do_nothing().returning(players.c.id)):
            return guest
