"""Stores a device's match, once."""

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from knockwood.server.live.journal import write_whole_match
from knockwood.server.matches.stored_matches import Entrant, StoredMatch, insert_match
from knockwood.server.practice.kind import PRACTICE
from knockwood.server.practice.replaying import Replayed
from knockwood.server.store.database import Database
from knockwood.server.store.tables import matches, seats
from knockwood.table.practice import BOT


async def store_once(database: Database, replayed: Replayed, player_id: str) -> str:
    """The id of the match in the player's history, whether or not it was there already."""
    setup = replayed.table.setup
    if stored := await _already_stored(database, player_id, setup.secret):
        return stored
    match = StoredMatch(setup, PRACTICE)
    entrants = Entrant(player_id=player_id), Entrant(bot=setup.bots[BOT])
    try:
        async with database.write() as connection:
            await insert_match(connection, match, entrants)
            await write_whole_match(connection, match, replayed.rows, replayed.table)
    except IntegrityError:
        # Another tab may have sent it at the same moment.
        if not await _already_stored(database, player_id, setup.secret):
            raise
    return setup.id


async def _already_stored(database: Database, player_id: str, secret: bytes) -> str | None:
    # By secret and not by id, since a guest who has signed in since then has a new player id.
    query = select(matches.c.id).join_from(seats, matches)
    async with database.read() as connection:
        match_id: str | None = await connection.scalar(
            query.where(seats.c.player_id == player_id, matches.c.secret == secret)
        )
    return match_id
