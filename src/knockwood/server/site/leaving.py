"""Deleting a player who may be at a table."""

from knockwood.server.matches.seats import unfinished_seats
from knockwood.server.players.owners import bots_of
from knockwood.server.site import Site


async def delete_player(site: Site, player_id: str) -> None:
    """Their bots go with them, and each first resigns its matches."""
    async with site.database.look_up() as connection:
        leaving = [player_id, *await bots_of(connection, player_id)]
        unfinished = [await unfinished_seats(connection, each) for each in leaving]
    for seats in unfinished:
        for match_id, seat in seats.items():
            await site.live.resign(match_id, seat)
    async with site.database.write() as connection:
        await site.player_rows.delete(connection, player_id)
    for each in leaving:
        site.live.disconnect(each)
        site.live.reseat(each)
