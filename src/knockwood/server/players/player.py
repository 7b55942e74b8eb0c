"""Who a player is, and making a new guest."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Final

from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError

from knockwood.server.players.faces import AVATARS
from knockwood.server.players.name_index import index_name
from knockwood.server.players.names import guest_name, name_key
from knockwood.server.players.owners import OWNER_COLUMNS, owner_from
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.ids import new_id
from knockwood.server.runtime.refusals import ConflictError, NotFoundError, RefusalError
from knockwood.server.store.database import Connection, Record, upsert
from knockwood.server.store.tables import players
from knockwood.table.messages import Owner


@dataclass(frozen=True)
class Player:
    """A `guest` has no password. Nor has a bot account, which alone has an `owner`."""

    id: str
    name: str
    avatar: str
    guest: bool
    owner: Owner | None = None


PLAYER_COLUMNS: Final = (
    players.c.id,
    players.c.name,
    players.c.avatar,
    players.c.password_hash.is_(None).label("guest"),
    *OWNER_COLUMNS,
)

BANNED: Final = select(players.c.id).where(players.c.banned_at.is_not(None))


def player_from(row: Record) -> Player:
    return Player(row.id, row.name, row.avatar, row.guest, owner_from(row))


async def find_player(
    connection: Connection, player_id: str | None, lock: bool = False
) -> Player | None:
    query = select(*PLAYER_COLUMNS).where(players.c.id == player_id)
    found = await connection.execute(query.with_for_update(key_share=True) if lock else query)
    row = found.first()
    return player_from(row) if row else None


async def find_players(connection: Connection, ids: Collection[str | None]) -> dict[str, Player]:
    query = select(*PLAYER_COLUMNS).where(players.c.id.in_([each for each in ids if each]))
    return {row.id: player_from(row) for row in await connection.execute(query)}


async def existing_player(connection: Connection, player_id: str, lock: bool = False) -> Player:
    player = await find_player(connection, player_id, lock)
    if player is None:
        raise NotFoundError("player.not_found", "There is no such player.")
    return player


async def check_is_another(connection: Connection, player_id: str, than: str) -> None:
    if (await existing_player(connection, player_id)).id == than:
        raise RefusalError("player.yourself", "That player is you.")


async def change_player(connection: Connection, player_id: str, **values: object) -> None:
    await connection.execute(update(players).where(players.c.id == player_id).values(values))


async def rename_player(
    connection: Connection, player_id: str, name: str, only_guest: bool = False
) -> bool:
    """Whether there was such a player. The name must have been checked."""
    statement = update(players).where(players.c.id == player_id)
    if only_guest:
        statement = statement.where(players.c.password_hash.is_(None))
    try:
        changed = await connection.execute(statement.values(name=name, name_key=name_key(name)))
    except IntegrityError:
        raise ConflictError("name.taken", "Someone already has that name.") from None
    if changed.rowcount:
        await index_name(connection, player_id, name, chosen=True)
    return bool(changed.rowcount)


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
            await index_name(connection, guest.id, guest.name, chosen=False)
            return guest
