"""The bots to challenge, the leaderboard among bots, and an owner's own."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Final

from sqlalchemy import exists, select

from knockwood.server.bot_accounts.league import ITS_RATING, WITH_TOKEN
from knockwood.server.bot_accounts.owned_bots import no_such_bot
from knockwood.server.players.player import PLAYER_COLUMNS, Player, player_from
from knockwood.server.site import Site
from knockwood.server.social.privacy import allows
from knockwood.server.store.database import Record
from knockwood.server.store.tables import players, ratings, sessions
from knockwood.server.store.tables.bot_accounts import bot_accounts

MOST_LISTED: Final = 50

_BOTS: Final = (
    select(*PLAYER_COLUMNS, *ratings.c["rating", "established", "matches", "wins"])
    .add_columns(exists().where(sessions.c.player_id == players.c.id).label("has_token"))
    .join_from(bot_accounts, players, players.c.id == bot_accounts.c.player_id)
    .outerjoin(ratings, ITS_RATING)
)
_BEST_FIRST: Final = _BOTS.order_by(
    ratings.c.established.desc().nulls_last(), ratings.c.rating.desc(), players.c.name_key
).limit(MOST_LISTED)


@dataclass
class ListedBot:
    """The figures are those of the league. `rating` is null until it has played there."""

    player: Player
    online: bool
    rating: int | None
    provisional: bool
    matches: int
    wins: int


@dataclass
class OwnBot(ListedBot):
    has_token: bool
    banned: bool


@dataclass
class BotLists:
    """Each has up to 50, the best first. Provisional ratings come after the rest."""

    online: list[ListedBot]
    leaderboard: list[ListedBot]


class Listing:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._news = site.news

    async def everyones(self, viewer_id: str) -> BotLists:
        async with self._database.read() as connection:
            with_token = (await connection.scalars(WITH_TOKEN)).all()
        online = await self._news.online_among(with_token)
        here = _BEST_FIRST.where(players.c.id.in_(online), allows(viewer_id, "challenge"))
        rated = _BEST_FIRST.where(ratings.c.rating.is_not(None), players.c.banned_at.is_(None))
        async with self._database.read() as connection:
            lists = [(await connection.execute(query)).all() for query in (here, rated)]
        return BotLists(*([_listed(row, online) for row in rows] for rows in lists))

    async def one(self, bot_id: str) -> ListedBot:
        async with self._database.look_up() as connection:
            row = (await connection.execute(_BOTS.where(players.c.id == bot_id))).first()
        if row is None:
            raise no_such_bot()
        return _listed(row, await self._online([row]))

    async def own(self, owner_id: str) -> list[OwnBot]:
        query = _BOTS.add_columns(players.c.banned_at).where(bot_accounts.c.owner_id == owner_id)
        async with self._database.look_up() as connection:
            rows = (await connection.execute(query.order_by(players.c.created_at))).all()
        online = await self._online(rows)
        return [
            OwnBot(
                **vars(_listed(row, online)), has_token=row.has_token, banned=bool(row.banned_at)
            )
            for row in rows
        ]

    async def _online(self, rows: Sequence[Record]) -> set[str]:
        # A player lingers online for a while, which a revoked token should not seem to.
        return await self._news.online_among([row.id for row in rows if row.has_token])


def _listed(row: Record, online: Collection[str]) -> ListedBot:
    return ListedBot(
        player=player_from(row),
        online=row.id in online,
        rating=None if row.rating is None else round(row.rating),
        provisional=not row.established,
        matches=row.matches or 0,
        wins=row.wins or 0,
    )
