"""The wallet: its balance, every entry in it, the daily bonus and the achievements."""

from typing import Annotated

from fastapi import APIRouter, Query

from knockwood.server.runtime.ids import Id
from knockwood.server.wallet.entries import WalletEntry, list_entries
from knockwood.server.wallet.summary import Wallet, claim_bonus, wallet_of
from knockwood.server.web.dependencies import TheDatabase
from knockwood.server.web.visitors import Me

router = APIRouter(prefix="/me/wallet", tags=["coins"])


@router.get("")
async def show_wallet(database: TheDatabase, me: Me) -> Wallet:
    async with database.write() as connection:
        return await wallet_of(connection, me.id)


@router.put("/daily")
async def claim_daily_bonus(database: TheDatabase, me: Me) -> Wallet:
    """Claiming it again on the same day changes nothing."""
    async with database.write() as connection:
        await claim_bonus(connection, me.id)
        return await wallet_of(connection, me.id)


@router.get("/entries")
async def wallet_entries(
    database: TheDatabase,
    me: Me,
    match: Id | None = None,
    before: Annotated[int | None, Query(ge=0, lt=2**63, description="An entry's id.")] = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 30,
) -> list[WalletEntry]:
    """Newest first."""
    return await list_entries(database, me.id, match, before, limit)
