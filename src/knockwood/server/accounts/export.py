"""Everything stored about one player, as JSON. It is made a page at a time, as it can be long."""

import asyncio
from collections.abc import AsyncIterator
from itertools import count
from typing import Any, Final, TypeAlias

from pydantic_core import to_json
from sqlalchemy import Column, Select, or_, select

from knockwood.server.coins.ledger import wallet
from knockwood.server.store import tables
from knockwood.server.store.database import Database
from knockwood.server.store.tables import commands, matches, players, seats, transfers

Query: TypeAlias = Select[*tuple[Any, ...]]
Row: TypeAlias = dict[str, Any]

_PAGE_ROWS: Final = 250
# These would let whoever finds the file guess at a password, or test a cookie.
_SECRETS: Final = {"password_hash", "recovery_hash", "token_hash"}

# Each list in the file, and the columns that make a row the player's. Blocks and reports made by
# others are left out, since they would tell on whoever made them.
SECTIONS: Final[dict[str, tuple[Column[str], ...]]] = {
    "sessions": (tables.sessions.c.player_id,),
    "ratings": (tables.ratings.c.player_id,),
    "searches": (tables.searches.c.player_id,),
    "rooms": (tables.rooms.c.host_id, tables.rooms.c.friend_id),
    "chat": (tables.chat.c.player_id,),
    "wallet": (tables.wallets.c.player_id,),
    "items": (tables.owned_items.c.player_id,),
    "equipped": (tables.equipped.c.player_id,),
    "blocks": (tables.blocks.c.player_id,),
    "reports": (tables.reports.c.reporter_id,),
}


async def personal_data(database: Database, player_id: str) -> AsyncIterator[bytes]:
    (player,) = await _rows(database, _owned_by(player_id, players.c.id))
    yield b'{"player":' + to_json(player)
    lists = {name: _owned_by(player_id, *owners) for name, owners in SECTIONS.items()}
    lists["coins"] = _owned_by(wallet(player_id), transfers.c.source, transfers.c.target)
    for name, query in lists.items():
        yield b"," + to_json(name) + b":"
        async for piece in _array(database, query):
            yield piece
    yield b',"matches":['
    async for piece in _matches(database, player_id):
        yield piece
    yield b"]}"


def _owned_by(owner: str, *columns: Column[str]) -> Query:
    table = columns[0].table
    times = [column for column in table.c if column.name in ("at", "created_at")]
    return (
        select(*(column for column in table.c if column.name not in _SECRETS))
        .where(or_(*(column == owner for column in columns)))
        .order_by(*times, *table.primary_key)
    )


async def _matches(database: Database, player_id: str) -> AsyncIterator[bytes]:
    played = (
        select(seats, *matches.c["pool", "stake", "room_code", "rules", "created_at", "ending"])
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id)
        .order_by(matches.c.created_at, matches.c.id)
    )
    moves = select(*commands.c["seat", "text", "at"]).order_by(commands.c.seq)
    comma = b""
    async for page in _pages(database, played):
        for match in page:
            yield comma + to_json(match).removesuffix(b"}") + b',"commands":'
            comma = b","
            if match["finished_at"] is None:
                # They would tell on the other seat's shuffle and cards.
                yield b"[]"
            else:
                its_moves = moves.where(commands.c.match_id == match["match_id"])
                async for piece in _array(database, its_moves):
                    yield piece
            yield b"}"


async def _array(database: Database, query: Query) -> AsyncIterator[bytes]:
    opening = b"["
    async for page in _pages(database, query):
        yield opening + to_json(page)[1:-1]
        opening = b","
    yield b"[]" if opening == b"[" else b"]"


async def _pages(database: Database, query: Query) -> AsyncIterator[list[Row]]:
    for offset in count(0, _PAGE_ROWS):
        if page := await _rows(database, query.limit(_PAGE_ROWS).offset(offset)):
            yield page
        if len(page) < _PAGE_ROWS:
            return


async def _rows(database: Database, query: Query) -> list[Row]:
    async def read() -> list[Row]:
        async with database.read() as connection:
            result = await connection.execute(query)
        names = list(result.keys())
        return [dict(zip(names, row, strict=True)) for row in result.all()]

    # A download that is given up must still hand its connection back.
    return await asyncio.shield(read())
