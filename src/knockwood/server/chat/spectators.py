"""Nobody watches a player whom they have blocked, or who has blocked them."""

from typing import Final

from knockwood.server.chat.blocks import blocked_pairs, kept_from
from knockwood.server.play.live_match import LiveMatch
from knockwood.server.site import Site
from knockwood.server.store.database import Connection
from knockwood.server.web.errors import RefusalError

SPECTATOR_CHECK_SECONDS: Final = 1


async def check_spectator(connection: Connection, player_id: str, seated: list[str | None]) -> None:
    if await kept_from(connection, player_id, seated):
        raise RefusalError(403, "match.blocked", "You cannot watch this match.")


async def check_may_watch(site: Site, live: LiveMatch, player_id: str) -> None:
    seated = _seated(live)
    if live.stored.kind == "private" and player_id not in seated:
        async with site.database.look_up() as connection:
            await check_spectator(connection, player_id, seated)


async def drop_blocked_spectators(site: Site) -> None:
    """A block may come later, on any node. They reconnect, and are then told why not."""
    meetings = [
        (watcher, frozenset((watcher.player_id, player_id)))
        for live in site.live.loaded.values()
        if live.stored.kind == "private"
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
