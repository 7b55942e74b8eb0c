"""The stake tables, as one player sees them before choosing."""

from dataclasses import dataclass

from knockwood.server.coins.ledger import lock_wallet
from knockwood.server.stakes import entry
from knockwood.server.store.database import Connection


@dataclass
class StakeTable:
    fee: int
    prize: int


@dataclass
class StakeLobby:
    """The tables open when `ranked_finished` reaches `ranked_needed`."""

    tables: list[StakeTable]
    balance: int
    ranked_finished: int
    ranked_needed: int
    won_today: int
    most_per_day: int
    most_per_opponent: int


async def tables_for(connection: Connection, player_id: str) -> StakeLobby:
    return StakeLobby(
        tables=[StakeTable(fee, 2 * fee) for fee in entry.FEES],
        balance=await lock_wallet(connection, player_id),
        ranked_finished=await entry.ranked_matches_finished(connection, player_id),
        ranked_needed=entry.RANKED_MATCHES_NEEDED,
        won_today=await entry.won_today(connection, player_id),
        most_per_day=entry.MOST_PER_DAY,
        most_per_opponent=entry.MOST_PER_OPPONENT,
    )
