"""Bots that players own and run, and their league."""

from collections.abc import AsyncIterator, Iterable, Sequence

from sqlalchemy import select

from knockwood.server.bot_accounts import league
from knockwood.server.bot_accounts.routes import router
from knockwood.server.news.presence import OnPresence
from knockwood.server.players.exporting import json_array
from knockwood.server.players.owners import owners_of
from knockwood.server.players.player_data import PlayerData
from knockwood.server.runtime.registry import Feature
from knockwood.server.site import Job
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.tables import players
from knockwood.server.store.tables.bot_accounts import bot_accounts


async def _owners(connection: Connection, player_ids: Sequence[str]) -> Iterable[str]:
    return (await owners_of(connection, player_ids)).values()


def _export(database: Database, owner_id: str) -> AsyncIterator[bytes]:
    own = select(bot_accounts, *players.c["name", "created_at", "banned_at"])
    own = own.where(players.c.id == bot_accounts.c.player_id, bot_accounts.c.owner_id == owner_id)
    return json_array(database, own.order_by(players.c.created_at))


FEATURE: Feature = (
    router,
    league.LEAGUE,
    Job(league.ROUND_SECONDS, league.run_league),
    OnPresence("people", _owners),
    # Only a guest is ever merged, and a guest has no bots. `PlayerRows` deletes an owner's.
    PlayerData(
        columns=(bot_accounts.c.player_id, bot_accounts.c.owner_id),
        merge=None,
        export={"bots": _export},
        release=None,
        keeps_guest=(bot_accounts.c.player_id,),
    ),
)
