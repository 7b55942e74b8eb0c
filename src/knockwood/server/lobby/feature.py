"""Polling a search, the matchmaker, and a player's place in a queue."""

from knockwood.server.lobby.matchmaker import ROUND_SECONDS, make_matches
from knockwood.server.lobby.routes import router
from knockwood.server.lobby.searches import dequeue
from knockwood.server.matches.seats import check_not_in_exclusive_match
from knockwood.server.players.exporting import rows_of
from knockwood.server.players.player_data import PlayerData
from knockwood.server.runtime.registry import Feature
from knockwood.server.site import Job
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import searches


async def _leave(connection: Connection, player_id: str) -> None:
    """After this, no match can begin for the player in this transaction."""
    await dequeue(connection, player_id)
    await check_not_in_exclusive_match(connection, player_id)


FEATURE: Feature = (
    router,
    Job(ROUND_SECONDS, make_matches),
    PlayerData(
        columns=(searches.c.player_id,),
        merge=lambda connection, guest_id, _account_id: _leave(connection, guest_id),
        export={"searches": rows_of(searches.c.player_id)},
        release=_leave,
        keeps_guest=(searches.c.player_id,),
    ),
)
