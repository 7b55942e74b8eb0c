"""A wallet's balance, its daily bonus, and what ranked play has earned and can earn."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Final

from knockwood.server.coins import ledger
from knockwood.server.coins.gains import gains_today
from knockwood.server.ranked.achievements import ACHIEVEMENTS, Achievement
from knockwood.server.ranked.earnings import MOST_PER_DAY, MOST_PER_OPPONENT, PAY
from knockwood.server.ranked.kind import RANKED
from knockwood.server.runtime.clock import DAY, SECOND, now, start_of_day
from knockwood.server.store.database import Connection

DAILY_BONUS: Final = 50


@dataclass
class Earning:
    """What ranked matches pay: in each pool, for a win and for a loss played to the end."""

    pay: dict[str, tuple[int, int]]
    today: int
    most_per_day: int
    most_per_opponent: int


@dataclass
class Wallet:
    """`achieved` holds ids from `achievements`. A new day begins at midnight UTC."""

    balance: int
    daily_bonus: int
    daily_ready: bool
    next_day_at: int
    earning: Earning
    achievements: list[Achievement]
    achieved: list[str]


async def claim_bonus(connection: Connection, player_id: str) -> None:
    await ledger.lock_wallet(connection, player_id)
    await ledger.grant(connection, player_id, DAILY_BONUS, "daily", once=_today())


async def wallet_of(connection: Connection, player_id: str) -> Wallet:
    balance = await ledger.lock_wallet(connection, player_id)
    earned = await gains_today(connection, player_id, RANKED.name, now())
    return Wallet(
        balance=balance,
        daily_bonus=DAILY_BONUS,
        daily_ready=not await ledger.granted(connection, player_id, "daily", [_today()]),
        next_day_at=start_of_day(now()) + DAY,
        earning=Earning(PAY, sum(earned.values()), MOST_PER_DAY, MOST_PER_OPPONENT),
        achievements=list(ACHIEVEMENTS.values()),
        achieved=await ledger.granted(connection, player_id, "achievement", ACHIEVEMENTS),
    )


def _today() -> str:
    return datetime.fromtimestamp(now() / SECOND, UTC).date().isoformat()
