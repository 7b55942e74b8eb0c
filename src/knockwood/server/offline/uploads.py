"""Replays a device's match, and stores it once.

The device knew the deck and moved the bot. A replay shows that the match was legal, not that it
was fair, which is why it can only ever be practice.
"""

import hashlib
from dataclasses import replace
from typing import Any, Final

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from knockwood.server.moments import now
from knockwood.server.play.journal import write_whole_match
from knockwood.server.play.stored_matches import Entrant, StoredMatch, insert_match
from knockwood.server.store.database import Database
from knockwood.server.store.tables import matches, seats
from knockwood.server.web.errors import RefusalError
from knockwood.table.practice import BOT
from knockwood.table.saved_match import restored
from knockwood.table.table import Table

MOST_COMMANDS: Final = 6000
ID_PREFIX: Final = "device-"
"""No id that the server draws has a hyphen, so this also tells which matches it did not deal."""


def replay_upload(saved: dict[str, Any], player_id: str) -> list[Table]:
    """The table before the first command and after each, as the server will hold them."""
    if isinstance(saved.get("commands"), list) and len(saved["commands"]) > MOST_COMMANDS:
        raise RefusalError(413, "saved.too_long", f"A match may hold {MOST_COMMANDS} commands.")
    practice = restored(saved)
    if practice.table.ending in (None, "aborted"):
        raise RefusalError(422, "saved.unfinished", "Only a finished match joins the history.")
    # A device whose clock runs ahead would otherwise keep its match at the top of the history.
    latest = now()
    setup = practice.table.setup
    match_id = _match_id(player_id, setup.secret)
    tables = [Table.open(replace(setup, id=match_id, opened_at=min(setup.opened_at, latest)))]
    for command in practice.commands:
        tables.append(tables[-1].apply(replace(command, at=min(command.at, latest))))
    return tables


async def store_once(database: Database, tables: list[Table], player_id: str) -> str:
    """The id of the match in the player's history, whether or not it was there already."""
    setup = tables[0].setup
    if stored := await _already_stored(database, player_id, setup.secret):
        return stored
    match = StoredMatch(setup, "practice")
    entrants = Entrant(player_id=player_id), Entrant(bot=setup.bots[BOT])
    try:
        async with database.write() as connection:
            await insert_match(connection, match, entrants)
            await write_whole_match(connection, match, tables)
    except IntegrityError:
        # Another tab may have sent it at the same moment.
        if not await _already_stored(database, player_id, setup.secret):
            raise
    return setup.id


def _match_id(player_id: str, secret: bytes) -> str:
    """Made from the player's id, so that nothing a device sends can name another's match."""
    return ID_PREFIX + hashlib.sha256(player_id.encode() + secret).hexdigest()[:24]


async def _already_stored(database: Database, player_id: str, secret: bytes) -> str | None:
    # By secret and not by id, since a guest who has signed in since then has a new player id.
    query = select(matches.c.id).join_from(seats, matches)
    async with database.read() as connection:
        match_id: str | None = await connection.scalar(
            query.where(seats.c.player_id == player_id, matches.c.secret == secret)
        )
    return match_id
