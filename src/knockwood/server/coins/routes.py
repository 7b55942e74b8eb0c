"""The wallet: its balance, every entry in it, the daily bonus and the achievements."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Final

from fastapi import APIRouter, Query
from sqlalchemy import select

from knockwood.server.accounts.sessions import Me
from knockwood.server.coins import ledger
from knockwood.server.coins.achievements import ACHIEVEMENTS, Achievement
from knockwood.server.coins.earnings import MOST_PER_DAY, MOST_PER_OPPONENT, PAY
from knockwood.server.coins.entries import WalletEntry, list_entries
from knockwood.server.coins.gains import gains_today, start_of_day
from knockwood.server.ids import Id
from knockwood.server.moments import DAY, SECOND, now
from knockwood.server.site import ThisSite
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import transfers

router = APIRouter(prefix="/me/wallet", tags=["coins"])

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


@router.get("")
async def show_wallet(site: ThisSite, me: Me) -> Wallet:
    async with site.database.write() as connection:
        return await _wallet(connection, me.id)


@router.put("/daily")
async def claim_daily_bonus(site: ThisSite, me: Me) -> Wallet:
    """Claiming it again on the same day changes nothing."""
    async with site.database.write() as connection:
        await ledger.lock_wallet(connection, me.id)
        await ledger.grant(connection, me.id, DAILY_BONUS, "daily", once=_today())
        return await _wallet(connection, me.id)


@router.get("/entries")
async def wallet_entries(
    site: ThisSite,
    me: Me,
    match: Id | None = None,
    before: Annotated[int | None, Query(ge=0, lt=2**63, description="An entry's id.")] = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 30,
) -> list[WalletEntry]:
    """Newest first."""
    async with site.database.write() as connection:
        await ledger.lock_wallet(connection, me.id)
        return await list_entries(connection, me.id, match, before, limit)


async def _wallet(connection: Connection, player_id: str) -> Wallet:
    balance = await ledger.lock_wallet(connection, player_id)
    received = select(transfers.c.detail).where(transfers.c.target == ledger.wallet(player_id))
    todays_bonus = received.where(transfers.c.reason == "daily", transfers.c.detail == _today())
    earned = await gains_today(connection, player_id, "ranked", now())
    return Wallet(
        balance=balance,
        daily_bonus=DAILY_BONUS,
        daily_ready=await connection.scalar(todays_bonus) is None,
        next_day_at=start_of_day(now()) + DAY,
        earning=Earning(PAY, sum(earned.values()), MOST_PER_DAY, MOST_PER_OPPONENT),
        achievements=list(ACHIEVEMENTS.values()),
        achieved=list(
            await connection.scalars(received.where(transfers.c.reason == "achievement"))
        ),
    )


def _today() -> str:
    return datetime.fromtimestamp(now() / SECOND, UTC).date().isoformat()
