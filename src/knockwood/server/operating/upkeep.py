"""Clears away stale rows, folds matches and enforces bans. Every node does this at once."""

from knockwood.server.matches.folding import FOLD_AFTER, fold_matches
from knockwood.server.operating.idle_guests import idle_guests
from knockwood.server.players.player import BANNED
from knockwood.server.runtime.clock import MINUTE, now
from knockwood.server.runtime.stale_rows import StaleRows
from knockwood.server.site import Site
from knockwood.server.store.tables import players


async def clear_away(site: Site) -> None:
    # Guests come last, since a room or a session that has just gone may have been keeping one.
    for stale in *site.registry.every(StaleRows), idle_guests(site):
        await stale.clear(site.database)


async def fold_finished(site: Site) -> None:
    await fold_matches(site.database, now() - FOLD_AFTER)


async def drop_banned(site: Site) -> None:
    """A ban comes from another process, and a socket checks its session only on opening."""
    async with site.database.read() as connection:
        banned = await connection.scalars(BANNED.where(players.c.banned_at > now() - MINUTE))
    for player_id in banned:
        site.live.disconnect(player_id)
