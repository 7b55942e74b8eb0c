"""Clears away what nobody will come back for, and enforces bans. Every node does this at once."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import Final

from sqlalchemy import Select, delete, exists, select, update

from knockwood.server.accounts.players import BANNED
from knockwood.server.accounts.sessions import SESSION_LASTS
from knockwood.server.coins.ledger import close_wallet
from knockwood.server.moments import DAY, HOUR, MINUTE, SECOND, now
from knockwood.server.operating.logs import facts
from knockwood.server.site import Site
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.tables import (
    matches,
    owned_items,
    players,
    reports,
    rooms,
    searches,
    seats,
    sessions,
    wallets,
)
from knockwood.server.tasks import Tasks

log = logging.getLogger(__name__)

IDLE_GUEST_LASTS: Final = 30 * DAY
# For this long, an old link says that its room has expired, and not that the code is wrong.
EXPIRED_ROOM_LASTS: Final = 7 * DAY

# Few enough that moves, which share SQLite's one writer, hardly wait.
_PER_TRANSACTION: Final = 20
_PER_ROUND: Final = 20_000
_BAN_CHECK_SECONDS: Final = 2


def start_upkeep(site: Site, tasks: Tasks) -> None:
    tasks.every(HOUR / SECOND, partial(clear_away, site.database))
    tasks.every(_BAN_CHECK_SECONDS, partial(_drop_banned, site))


async def _drop_banned(site: Site) -> None:
    """A ban comes from another process, and a socket checks its session only on opening."""
    async with site.database.read() as connection:
        banned = await connection.scalars(BANNED.where(players.c.banned_at > now() - MINUTE))
    for player_id in banned:
        site.live.disconnect(player_id)


async def clear_away(database: Database) -> None:
    for kind, stale, remove in (
        ("rooms", _expired_rooms(), _remove_rooms),
        ("sessions", _expired_sessions(), _remove_sessions),
        ("guests", _idle_guests(), _remove_guests),
    ):
        async with database.read() as connection:
            keys = (await connection.scalars(stale.limit(_PER_ROUND))).all()
        removed = 0
        for start in range(0, len(keys), _PER_TRANSACTION):
            async with database.write() as connection:
                claimed = await _claim(connection, stale, keys[start : start + _PER_TRANSACTION])
                await remove(connection, claimed)
            removed += len(claimed)
        if removed:
            log.info("Cleared away", extra=facts(kind=kind, count=removed))


async def _claim(connection: Connection, stale: Select[str], keys: Sequence[str]) -> Sequence[str]:
    """Those that are still stale, and that no other node or request is using."""
    (key,) = stale.selected_columns
    free = select(key).where(key.in_(keys)).with_for_update(skip_locked=True)
    locked = (await connection.scalars(free)).all()
    # Asked again under the lock, since a guest may have come back in the meantime.
    return (await connection.scalars(stale.where(key.in_(locked)))).all()


def _expired_rooms() -> Select[str]:
    return select(rooms.c.code).where(rooms.c.expires_at < now() - EXPIRED_ROOM_LASTS)


async def _remove_rooms(connection: Connection, codes: Sequence[str]) -> None:
    await connection.execute(delete(rooms).where(rooms.c.code.in_(codes)))
    # A code can be drawn again, and the new room must not inherit these matches.
    await connection.execute(
        update(matches).where(matches.c.room_code.in_(codes)).values(room_code=None)
    )


def _expired_sessions() -> Select[str]:
    # A session's date may lag its cookie's by a day.
    return select(sessions.c.token_hash).where(sessions.c.created_at < now() - SESSION_LASTS - DAY)


async def _remove_sessions(connection: Connection, token_hashes: Sequence[str]) -> None:
    await connection.execute(delete(sessions).where(sessions.c.token_hash.in_(token_hashes)))


def _idle_guests() -> Select[str]:
    long_ago = now() - IDLE_GUEST_LASTS
    reasons_to_keep = (
        (sessions.c.player_id == players.c.id) & (sessions.c.created_at > long_ago),
        seats.c.player_id == players.c.id,
        searches.c.player_id == players.c.id,
        rooms.c.host_id == players.c.id,
        owned_items.c.player_id == players.c.id,
        reports.c.reported_id == players.c.id,
    )
    return select(players.c.id).where(
        players.c.password_hash.is_(None),
        players.c.created_at < long_ago,
        *(~exists().where(reason) for reason in reasons_to_keep),
    )


async def _remove_guests(connection: Connection, ids: Sequence[str]) -> None:
    with_coins = select(wallets.c.player_id).where(wallets.c.player_id.in_(ids))
    for player_id in await connection.scalars(with_coins):
        await close_wallet(connection, player_id)
    await connection.execute(delete(players).where(players.c.id.in_(ids)))
