"""Deleting a player who may be at a table."""

from knockwood.server.matches.seats import unfinished_seats
from knockwood.server.players.owners import bots_of, owners_of
from knockwood.server.players.sessions import end_all_sessions
from knockwood.server.site import Site


async def delete_player(site: Site, player_id: str) -> None:
    """Their bots go with them, and each first resigns its matches."""
    async with site.database.write() as connection:
        leaving = [player_id, *await bots_of(connection, player_id)]
        # Otherwise a bot could start another match while these are resigned.
        for bot_id in await owners_of(connection, leaving):
            await end_all_sessions(connection, bot_id)
    async with site.database.look_up() as connection:
        unfinished = [await unfinished_seats(connection, each) for each in leaving]
    for seats in unfinished:
        for match_id, seat in seats.items():
            await site.live.resign(match_id, seat)
    async with site.database.write() as connection:
        await site.player_rows.delete(connection, player_id)
    for each in leaving:
        site.live.disconnect(each)
        site.live.reseat(each)
