"""Turns searches into matches, a few times a second."""

from typing import Final

from sqlalchemy import delete, select

from knockwood.game.rules import PRESETS
from knockwood.server.chat.blocks import blocked_pairs
from knockwood.server.lobby.pairing import Search, nearest_bot, pair_up
from knockwood.server.lobby.searches import KEPT_FOR, PRESENT_FOR, claim
from knockwood.server.moments import SECOND, now
from knockwood.server.play.stored_matches import Entrant, StoredMatch, insert_match, new_setup
from knockwood.server.ratings.rating_store import rating_of
from knockwood.server.site import Site
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import searches

ROUND_SECONDS: Final = 0.25


async def make_matches(site: Site) -> None:
    at = now()
    async with site.database.read() as connection:
        rows = (await connection.execute(select(searches))).all()
        if not rows:
            return
        blocked = await blocked_pairs(connection, [row.player_id for row in rows])
    waiting = [
        Search(row.player_id, row.pool, row.people_only, row.rating, row.started_at)
        for row in rows
        if row.polled_at > at - PRESENT_FOR
    ]
    pairs = pair_up(waiting, blocked, at)
    for pair in pairs:
        await _seat(site, *pair)
    for search in set(waiting).difference(*pairs):
        if not search.people_only and at - search.started_at >= _bot_wait(site):
            await _seat(site, search)
    if any(row.polled_at < at - KEPT_FOR for row in rows):
        async with site.database.write() as connection:
            await connection.execute(delete(searches).where(searches.c.polled_at < at - KEPT_FOR))


def _bot_wait(site: Site) -> float:
    return site.settings.bot_wait_seconds * SECOND


async def _seat(site: Site, first: Search, second: Search | None = None) -> None:
    async with site.database.write() as connection:
        if not await claim(connection, *filter(None, (first, second))):
            return
        if second:
            opponent = await _entrant(connection, second)
        else:
            level = nearest_bot(first.rating)
            opponent = Entrant(bot=level.id, rating=level.rating)
        entrants = await _entrant(connection, first), opponent
        setup = new_setup(PRESETS[first.pool], entrants, site.settings.time_control)
        match = StoredMatch(setup, "ranked", first.pool)
        await insert_match(connection, match, entrants)
    site.live.start(match)


async def _entrant(connection: Connection, search: Search) -> Entrant:
    rating = await rating_of(connection, search.player_id, search.pool)
    return Entrant(search.player_id, rating=round(rating.rating), provisional=rating.provisional)
