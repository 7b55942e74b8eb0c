"""A player's coins. Every new guest starts with some, so none follow into an account."""

from sqlalchemy import update

from knockwood.server.coins.ledger import close_wallet, wallet
from knockwood.server.players.exporting import rows_of
from knockwood.server.players.player_data import PlayerData
from knockwood.server.runtime.registry import Feature
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import seats, transfers, wallets


async def _merge(connection: Connection, guest_id: str, _account_id: str) -> None:
    # The account's history must show no coins that it never gets.
    earned = update(seats).where(seats.c.player_id == guest_id, seats.c.coins != 0)
    await connection.execute(earned.values(coins=0))


FEATURE: Feature = (
    PlayerData(
        columns=(wallets.c.player_id,),
        merge=_merge,
        export={
            "wallet": rows_of(wallets.c.player_id),
            "coins": rows_of(transfers.c.source, transfers.c.target, known_as=wallet),
        },
        release=close_wallet,
    ),
)
