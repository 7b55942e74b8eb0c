"""How a player's search stands."""

from dataclasses import dataclass
from typing import Final, Literal

from sqlalchemy import bindparam, select

from knockwood.server.lobby.searches import exclusive_match
from knockwood.server.moments import SECOND, now
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.site import Site
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import searches

_SEARCH: Final = select(searches).where(searches.c.player_id == bindparam("player_id"))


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


async def poll_status(connection: Connection, site: Site, player_id: str) -> SearchStatus:
    """Asking also shows that the player is still there, which the matchmaker will record."""
    search = (await connection.execute(_SEARCH, {"player_id": player_id})).first()
    # Asked second, so that a search which has just become a match is never reported as idle.
    if match_id := await exclusive_match(connection, player_id):
        return SearchStatus("matched", match_id)
    if search is None:
        return SearchStatus("idle")
    if now() - search.polled_at > SECOND // 2:
        site.still_searching.add(player_id)
    waited = now() - search.started_at
    bot_in = max(0, site.settings.bot_wait - waited)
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
    status = await poll_status(connection, site, player_id)
    if status.state != "matched":
        site.live.check_room()
    return status
