"""How a player's search stands."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import update

from knockwood.server.lobby.searches import exclusive_match
from knockwood.server.moments import now
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.settings import Settings
from knockwood.server.site import Site
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import searches


@dataclass
class SearchStatus:
    """A ranked search has a `pool`, and a stake search a `stake`.

    `waited` and `bot_in` are milliseconds. `bot_in` is null when waiting for people only.
    """

    state: Literal["idle", "searching", "matched"]
    match: str | None = None
    pool: Pool | None = None
    stake: int = 0
    waited: int = 0
    bot_in: int | None = None
    bot_offered: bool = False


async def poll_status(connection: Connection, settings: Settings, player_id: str) -> SearchStatus:
    """Asking also shows that the player is still there."""
    polled = update(searches).where(searches.c.player_id == player_id).values(polled_at=now())
    search = (await connection.execute(polled.returning(searches))).first()
    # Asked second, so that a search which has just become a match is never reported as idle.
    if match_id := await exclusive_match(connection, player_id):
        return SearchStatus("matched", match_id)
    if search is None:
        return SearchStatus("idle")
    waited = now() - search.started_at
    bot_in = max(0, settings.bot_wait - waited)
    return SearchStatus(
        "searching",
        pool=None if search.stake else search.pool,
        stake=search.stake,
        waited=waited,
        bot_in=None if search.people_only else bot_in,
        bot_offered=bool(search.stake) and search.people_only and not bot_in,
    )


async def admitted_status(connection: Connection, site: Site, player_id: str) -> SearchStatus:
    """The status of a new search. A full server refuses it, which undoes the transaction."""
    status = await poll_status(connection, site.settings, player_id)
    if status.state != "matched":
        site.live.check_room()
    return status
