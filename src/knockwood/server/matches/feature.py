"""A player's seats. They outlive the player, so that opponents keep their matches."""

import asyncio
from collections.abc import AsyncIterator

from pydantic_core import to_json
from sqlalchemy import select

from knockwood.server.matches.stored_matches import command_pages
from knockwood.server.players.exporting import pages
from knockwood.server.players.player_data import PlayerData, hand_over
from knockwood.server.runtime.registry import Feature
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.tables import matches, seats


async def _merge(connection: Connection, guest_id: str, account_id: str) -> None:
    await hand_over(connection, seats.c.player_id, guest_id, account_id, seats.c.match_id)


async def _export(database: Database, player_id: str) -> AsyncIterator[bytes]:
    played = (
        select(
            seats, *matches.c["pool", "stake", "room_code", "rules", "pace", "created_at", "ending"]
        )
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id)
        .order_by(matches.c.created_at, matches.c.id)
    )
    yield b"["
    comma = b""
    async for page in pages(database, played):
        for match in page:
            yield comma + to_json(match).removesuffix(b"}") + b',"commands":'
            comma = b","
            if match["finished_at"] is None:
                # They would tell on the other seat's shuffle and cards.
                yield b"[]"
            else:
                # A download that is given up must still hand its connection back.
                yield await asyncio.shield(_commands_as_json(database, match["match_id"]))
            yield b"}"
    yield b"]"


async def _commands_as_json(database: Database, match_id: str) -> bytes:
    async with database.read() as connection:
        pieces = [
            to_json([{"seat": each.seat, "text": each.text, "at": each.at} for each, _ in page])
            async for page in command_pages(connection, match_id)
        ]
    return b"[" + b",".join(piece[1:-1] for piece in pieces) + b"]"


FEATURE: Feature = (
    PlayerData(
        columns=(seats.c.player_id,),
        merge=_merge,
        export={"matches": _export},
        release=None,
        keeps_guest=(seats.c.player_id,),
    ),
)
