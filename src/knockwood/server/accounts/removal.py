"""Removing a player, without losing track of a coin."""

from sqlalchemy import delete

from knockwood.server.coins.ledger import close_wallet
from knockwood.server.lobby.searches import dequeue, exclusive_match
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import players
from knockwood.server.web.errors import RefusalError


async def leave_lobby(connection: Connection, player_id: str) -> None:
    """Cancel any search. After this, no match can begin for the player in this transaction."""
    await dequeue(connection, player_id)
    await check_not_in_match(connection, player_id)


async def check_not_in_match(connection: Connection, player_id: str) -> None:
    if await exclusive_match(connection, player_id):
        raise RefusalError(409, "account.in_match", "Finish your ranked or stake match first.")


async def remove_player(connection: Connection, player_id: str) -> None:
    await leave_lobby(connection, player_id)
    await close_wallet(connection, player_id)
    await connection.execute(delete(players).where(players.c.id == player_id))
