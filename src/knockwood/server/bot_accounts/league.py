"""The league: matches that the server starts between bots, rated in a pool of their own."""

from collections.abc import Collection
from itertools import islice
from typing import Final

from sqlalchemy import exists, func, select

from knockwood.bots.levels import Level
from knockwood.game.rules import Rules
from knockwood.server.bot_accounts.pairing import Contender, pairings
from knockwood.server.coins.ledger import lock_wallets
from knockwood.server.matches.creation import create_match
from knockwood.server.matches.kinds import Finish, Kind
from knockwood.server.matches.seats import OPPOSITE, OTHER_SEAT, change_seat, exclusive_match
from knockwood.server.matches.stored_matches import Entrant
from knockwood.server.news.publishing import publish
from knockwood.server.players.owners import BOTS
from knockwood.server.players.player import BANNED
from knockwood.server.players.sessions import has_session
from knockwood.server.ratings.glicko import Rating
from knockwood.server.ratings.rating_store import rate_match
from knockwood.server.runtime.clock import now, start_of_day
from knockwood.server.site import Site
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import ratings, seats, sessions
from knockwood.server.store.tables.bot_accounts import bot_accounts
from knockwood.table.messages import Capabilities

POOL: Final = "bots"
ROUND_SECONDS: Final = 5
# Bots play at full speed, so this bounds what they take from people's matches.
_MOST_IN_A_ROUND: Final = 2

_BOT: Final = bot_accounts.c.player_id
ITS_RATING: Final = (ratings.c.player_id == _BOT) & (ratings.c.pool == POOL)
WITH_TOKEN: Final = BOTS.where(exists().where(sessions.c.player_id == _BOT), _BOT.not_in(BANNED))


async def _rate(connection: Connection, finish: Finish) -> None:
    seated = finish.seats
    if finish.table.ending == "aborted":
        # Whoever aborts loses, or a bot could choose its opponents.
        seated = [
            await change_seat(connection, each.match_id, each.seat, won=not each.quit)
            for each in seated
        ]
    await rate_match(connection, POOL, seated)


# Not `rated`, which is for people's ratings.
LEAGUE: Final = Kind(
    "league",
    Capabilities(chat="none", exclusive=True),
    public=True,
    waits_for_both=True,
    on_finish=_rate,
)


async def run_league(site: Site) -> None:
    async with site.database.read() as connection:
        with_token = (await connection.scalars(WITH_TOKEN)).all()
    # A bot says that it wants these matches as a tab says that it is in view.
    ready = await site.news.looking_among(with_token)
    if not ready or site.live.full:
        return
    async with site.database.read() as connection:
        contenders = await _contenders(connection, ready)
    for pair in islice(pairings(contenders), _MOST_IN_A_ROUND):
        await _start(site, *pair)


async def _contenders(connection: Connection, ids: Collection[str]) -> list[Contender]:
    playing = exists().where(seats.c.player_id == _BOT, seats.c.exclusive)
    rating = func.coalesce(ratings.c.rating, Rating().rating)
    free = select(_BOT, bot_accounts.c.owner_id, rating, ratings.c.established.is_(True))
    free = free.outerjoin_from(bot_accounts, ratings, ITS_RATING).where(_BOT.in_(ids), ~playing)
    found = {row.player_id: Contender(*row) for row in await connection.execute(free)}
    opponents = seats.c.player_id, OTHER_SEAT.c.bot, bot_accounts.c.owner_id
    today = await connection.execute(
        select(*opponents, func.count())
        .join_from(seats, OTHER_SEAT, OPPOSITE)
        .outerjoin(bot_accounts, OTHER_SEAT.c.player_id == _BOT)
        .where(seats.c.player_id.in_(list(found)))
        .where(seats.c.finished_at >= start_of_day(now()), seats.c.kind == LEAGUE.name)
        .group_by(*opponents)
    )
    for bot_id, level, owner_id, played in today:
        if level:
            found[bot_id].against_levels += played
        else:
            found[bot_id].against_owners[owner_id] += played
    return list(found.values())


async def _start(site: Site, bot: Contender, opponent: Contender | Level) -> None:
    entrants = _entrant(bot), _entrant(opponent)
    ids = [each.player_id for each in entrants if each.player_id]
    async with site.database.write() as connection:
        await lock_wallets(connection, ids)
        for each in ids:
            # Since they were read, another node may have seated one, or its deletion begun.
            if await exclusive_match(connection, each) or not await has_session(connection, each):
                return
        clock = site.settings.time_control
        match = await create_match(connection, LEAGUE, Rules(), entrants, "standard", clock)
        publish(connection, "matches", *ids)
    site.live.start(match)


def _entrant(one: Contender | Level) -> Entrant:
    if isinstance(one, Level):
        return Entrant(bot=one.id, rating=one.rating)
    provisional = not one.established
    return Entrant(one.id, rating=round(one.rating), provisional=provisional, bot_account=True)
