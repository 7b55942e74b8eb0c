"""Sessions. Only a token's hash is stored, so a copy of the database signs nobody in."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import Final

from sqlalchemy import Select, bindparam, delete, insert, select, update

from knockwood.server.players.owners import BOTS
from knockwood.server.players.player import PLAYER_COLUMNS, Player, player_from
from knockwood.server.runtime.clock import DAY, now
from knockwood.server.runtime.refusals import SignedOutError
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import players, sessions

# The longest that browsers keep a cookie. Each visit renews it.
SESSION_LASTS: Final = 400 * DAY
BOT_TOKEN_PREFIX: Final = "kwbot_"

_OWNER: Final = Prepared(
    select(*PLAYER_COLUMNS)
    .join_from(sessions, players)
    .where(sessions.c.token_hash == bindparam("token_hash"), players.c.banned_at.is_(None))
)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


async def start_session(connection: Connection, player_id: str, prefix: str = "") -> str:
    token = prefix + secrets.token_urlsafe(32)
    await connection.execute(
        insert(sessions).values(token_hash=hashed(token), player_id=player_id, created_at=now())
    )
    return token


async def renew_session(database: Database, token: str) -> None:
    """Date the session from today, which is how upkeep knows that its player still comes."""
    stale = sessions.c.token_hash == hashed(token), sessions.c.created_at < now() - DAY
    async with database.look_up() as connection:
        due = await connection.scalar(select(sessions.c.player_id).where(*stale))
    if due:
        async with database.write() as connection:
            await connection.execute(update(sessions).where(*stale).values(created_at=now()))


async def end_session(connection: Connection, token: str) -> None:
    await connection.execute(delete(sessions).where(sessions.c.token_hash == hashed(token)))


async def end_all_sessions(connection: Connection, player_id: str) -> None:
    await connection.execute(delete(sessions).where(sessions.c.player_id == player_id))


async def has_session(connection: Connection, player_id: str) -> bool:
    """If so, its ending waits for this transaction."""
    own = select(sessions.c.player_id).where(sessions.c.player_id == player_id)
    return bool(await connection.scalar(own.limit(1).with_for_update(read=True)))


async def owner_of(connection: Connection, token: str) -> Player | None:
    row = await _OWNER.first(connection, token_hash=hashed(token))
    return player_from(row) if row else None


def signed_out() -> SignedOutError:
    return SignedOutError("session.missing", "You are signed out. Sign in to continue.")


def expired_sessions() -> Select[str]:
    # A session's date may lag its cookie's by a day.
    old = select(sessions.c.token_hash).where(sessions.c.created_at < now() - SESSION_LASTS - DAY)
    return old.where(sessions.c.player_id.not_in(BOTS))


async def remove_sessions(connection: Connection, token_hashes: Sequence[str]) -> None:
    await connection.execute(delete(sessions).where(sessions.c.token_hash.in_(token_hashes)))
