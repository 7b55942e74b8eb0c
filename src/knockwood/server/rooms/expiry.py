"""A room lasts for as long as a match is in play in it, and a week beyond."""

from typing import Final

from sqlalchemy import update

from knockwood.server.moments import DAY
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import rooms

IDLE_ROOM_LASTS: Final = 7 * DAY


async def start_expiry(connection: Connection, code: str, at: int) -> None:
    statement = update(rooms).where(rooms.c.code == code)
    await connection.execute(statement.values(expires_at=at + IDLE_ROOM_LASTS))
