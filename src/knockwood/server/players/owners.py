"""Which players are bot accounts, and who owns them."""

from collections.abc import Collection
from typing import Final

from sqlalchemy import Select, bindparam, select

from knockwood.server.store.database import Connection, Record
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import players
from knockwood.server.store.tables.bot_accounts import bot_accounts
from knockwood.table.messages import Owner

_OWNED: Final = bot_accounts.alias("owned")
_OWNER: Final = players.alias("owner")
_OWNERSHIP: Final = select(_OWNED.c.owner_id).where(_OWNED.c.player_id == players.c.id)

OWNER_COLUMNS: Final = (
    _OWNERSHIP.correlate(players).label("bot_owner_id"),
    _OWNERSHIP.with_only_columns(_OWNER.c.name)
    .where(_OWNER.c.id == _OWNED.c.owner_id)
    .correlate(players)
    .label("bot_owner_name"),
)
"""For a query of `players`. Both are null for a person."""

BOTS: Final = select(bot_accounts.c.player_id)
_ONE_BOT: Final = Prepared(BOTS.where(bot_accounts.c.player_id == bindparam("id")))


def owner_from(row: Record) -> Owner | None:
    return Owner(row.bot_owner_id, row.bot_owner_name) if row.bot_owner_id else None


def owned_by(owner_id: str) -> Select[str]:
    return BOTS.where(bot_accounts.c.owner_id == owner_id)


async def bots_of(connection: Connection, owner_id: str) -> list[str]:
    return list(await connection.scalars(owned_by(owner_id)))


async def owners_of(connection: Connection, player_ids: Collection[str]) -> dict[str, str]:
    """For those of them who are bots."""
    theirs = select(bot_accounts).where(bot_accounts.c.player_id.in_(player_ids))
    return dict((await connection.execute(theirs)).all())


async def is_bot(connection: Connection, player_id: str) -> bool:
    return bool(await _ONE_BOT.run(connection, id=player_id))
