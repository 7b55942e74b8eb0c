"""Turns searches into matches, a few times a second."""

import asyncio
from typing import Final

from sqlalchemy import select

from knockwood.game.rules import PRESETS
from knockwood.server.chat.blocks import blocked_pairs
from knockwood.server.lobby.pairing import Search, nearest_bot, pair_up
from knockwood.server.lobby.searches import (
    KEPT_FOR,
    PRESENT_FOR,
    claim,
    dequeue,
    note_present,
    search_from,
)
from knockwood.server.moments import now
from knockwood.server.play.stored_matches import Entrant, StoredMatch, insert_match, new_setup
from knockwood.server.ratings.rating_store import rating_of
from knockwood.server.site import Site
from knockwood.server.stakes.entry import HOUSE_BOT, pairs_at_their_cap
from knockwood.server.stakes.pot import fill_pot
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import searches

ROUND_SECONDS: Final = 0.25
_SEATED_AT_ONCE: Final = 4


async def make_matches(site: Site) -> None:
    # One write for everyone's polls, where each would otherwise wait for a disk sync of its own.
    if present := list(site.still_searching):
        site.still_searching.clear()
        async with site.database.write() as connection:
            await note_present(connection, present)
    at = now()
    async with site.database.read() as connection:
        rows = (await connection.execute(select(searches))).all()
        if not rows:
            return
        waiting = [search_from(row) for row in rows if row.polled_at > at - PRESENT_FOR]
        apart = await blocked_pairs(connection, [search.player_id for search in waiting])
        apart |= await pairs_at_their_cap(connection, waiting)
    pairs = pair_up(waiting, apart, at)
    for_bots = [
        (search,)
        for search in set(waiting).difference(*pairs)
        if not search.people_only and at - search.started_at >= site.settings.bot_wait
    ]
    tables = [*pairs, *for_bots]
    # Several at once, or each would queue afresh behind every other writer.
    for start in range(0, len(tables), _SEATED_AT_ONCE):
        await asyncio.gather(*(_seat(site, *each) for each in tables[start:][:_SEATED_AT_ONCE]))
    for row in rows:
        nobody_came = row.stake and at - row.started_at > site.settings.stake_wait
        if nobody_came or at - row.polled_at > KEPT_FOR:
            async with site.database.write() as connection:
                await dequeue(connection, row.player_id, only_if_started_at=row.started_at)


async def _seat(site: Site, first: Search, second: Search | None = None) -> None:
    if site.live.full:
        return
    async with site.database.write() as connection:
        # A block may have come since the round began.
        if second and await blocked_pairs(connection, [first.player_id, second.player_id]):
            return
        if not await claim(connection, *filter(None, (first, second))):
            return
        opponent = await _entrant(connection, second) if second else _bot_for(first)
        entrants = await _entrant(connection, first), opponent
        setup = new_setup(PRESETS[first.pool], entrants, site.settings.time_control)
        kind: Final = "stake" if first.stake else "ranked"
        match = StoredMatch(setup, kind, first.pool, stake=first.stake)
        await insert_match(connection, match, entrants)
        await fill_pot(connection, match, entrants)
    site.live.start(match)


def _bot_for(search: Search) -> Entrant:
    if search.stake:
        return Entrant(bot=HOUSE_BOT)
    level = nearest_bot(search.rating)
    return Entrant(bot=level.id, rating=level.rating)


async def _entrant(connection: Connection, search: Search) -> Entrant:
    if search.stake:
        return Entrant(search.player_id)
    rating = await rating_of(connection, search.player_id, search.pool)
    return Entrant(search.player_id, rating=round(rating.rating), provisional=rating.provisional)
