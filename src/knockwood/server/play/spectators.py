"""Nobody watches a player whom they have blocked, or who has blocked them."""

from knockwood.server.live.live_match import LiveMatch
from knockwood.server.site import Site
from knockwood.server.social.blocks import blocked_pairs, check_spectator
from knockwood.server.store.database import Database


async def check_may_watch(database: Database, live: LiveMatch, player_id: str) -> None:
    seated = _seated(live)
    if live.stored.kind.capabilities.watchable and player_id not in seated:
        async with database.look_up() as connection:
            await check_spectator(connection, player_id, seated)


async def drop_blocked_spectators(site: Site) -> None:
    """A block may come later, on any node. They reconnect, and are then told why not."""
    meetings = [
        (watcher, frozenset((watcher.player_id, player_id)))
        for live in site.live.cache.loaded.values()
        if live.stored.kind.capabilities.watchable
        for watcher in live.audience.watchers
        if watcher.seat is None
        for player_id in _seated(live)
        if player_id
    ]
    if not meetings:
        return
    async with site.database.read() as connection:
        apart = await blocked_pairs(connection, {one for _, pair in meetings for one in pair})
    for watcher, pair in meetings:
        if pair in apart:
            watcher.close()


def _seated(live: LiveMatch) -> list[str | None]:
    return [seated.player_id for seated in live.audience.seated]
