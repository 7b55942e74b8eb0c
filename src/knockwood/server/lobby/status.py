"""How a player's search stands."""

from dataclasses import dataclass
from typing import Final, Literal

from sqlalchemy import bindparam, select

from knockwood.server.coins.gains import gains_today
from knockwood.server.lobby.pairing import Search
from knockwood.server.lobby.searches import PRESENT_FOR, exclusive_match, search_from
from knockwood.server.moments import SECOND, now
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.site import Site
from knockwood.server.stakes.entry import pairs_at_their_cap
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import searches

_SEARCH: Final = select(searches).where(searches.c.player_id == bindparam("player_id"))


@dataclass
class SearchStatus:
    """A ranked search has a `pool`, and a stake search a `stake`.

    `waited` and `bot_in` are milliseconds. `bot_in` is null when waiting for people only.
    `capped` says that someone is waiting at the same fee, but a win would take one of you past the
    day's limit from the other.
    """

    state: Literal["idle", "searching", "matched"]
    match: str | None = None
    pool: Pool | None = None
    stake: int = 0
    waited: int = 0
    bot_in: int | None = None
    bot_offered: bool = False
    capped: bool = False


async def poll_status(
    connection: Connection, site: Site, player_id: str, present: bool = True
) -> SearchStatus:
    """Asking also shows that the player is `present`, which the matchmaker will record."""
    search = (await connection.execute(_SEARCH, {"player_id": player_id})).first()
    # Asked second, so that a search which has just become a match is never reported as idle.
    if match_id := await exclusive_match(connection, player_id):
        return SearchStatus("matched", match_id)
    if search is None:
        return SearchStatus("idle")
    if present and now() - search.polled_at > SECOND // 2:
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
        capped=bool(search.stake) and await _held_back_by_cap(connection, search_from(search)),
    )


async def _held_back_by_cap(connection: Connection, own: Search) -> bool:
    # Blocks play no part in the answer, so that it can never give one away.
    met_today = await gains_today(connection, own.player_id, "stake", now())
    rows = await connection.execute(
        select(searches).where(
            searches.c.player_id.in_([opponent for opponent in met_today if opponent]),
            searches.c.stake == own.stake,
            searches.c.polled_at > now() - PRESENT_FOR,
        )
    )
    if not (others := [search_from(row) for row in rows]):
        return False
    apart = await pairs_at_their_cap(connection, [own, *others])
    return any(frozenset((own.player_id, other.player_id)) in apart for other in others)


async def admitted_status(connection: Connection, site: Site, player_id: str) -> SearchStatus:
    """The status of a new search. A full server refuses it, which undoes the transaction."""
    status = await poll_status(connection, site, player_id)
    if status.state != "matched":
        site.live.check_room()
    return status
