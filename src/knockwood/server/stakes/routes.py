"""The stake tables. A search made here is polled and cancelled at /search, like a ranked one."""

from dataclasses import dataclass

from fastapi import APIRouter
from sqlalchemy import update

from knockwood.server.accounts.sessions import Me
from knockwood.server.coins.ledger import lock_wallet
from knockwood.server.lobby.searches import enqueue
from knockwood.server.lobby.status import SearchStatus, admitted_status, poll_status
from knockwood.server.site import ThisSite
from knockwood.server.stakes import entry
from knockwood.server.store.tables import searches
from knockwood.server.web.bodies import Body
from knockwood.server.web.errors import RefusalError

router = APIRouter(prefix="/stakes", tags=["coins"])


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


class StakeWish(Body):
    fee: int


@router.get("")
async def stake_lobby(site: ThisSite, me: Me) -> StakeLobby:
    async with site.database.write() as connection:
        return StakeLobby(
            tables=[StakeTable(fee, 2 * fee) for fee in entry.FEES],
            balance=await lock_wallet(connection, me.id),
            ranked_finished=await entry.ranked_matches_finished(connection, me.id),
            ranked_needed=entry.RANKED_MATCHES_NEEDED,
            won_today=await entry.won_today(connection, me.id),
            most_per_day=entry.MOST_PER_DAY,
            most_per_opponent=entry.MOST_PER_OPPONENT,
        )


@router.put("/search")
async def enter_stake_table(body: StakeWish, site: ThisSite, me: Me) -> SearchStatus:
    """Pay the fee and wait for someone at the same one. Asking again does not pay again."""
    async with site.database.write() as connection:
        await lock_wallet(connection, me.id)
        await entry.check_entry(connection, me.id, body.fee)
        await enqueue(connection, me.id, entry.PRESET, people_only=True, stake=body.fee)
        return await admitted_status(connection, site, me.id)


@router.put("/search/bot")
async def accept_house_bot(site: ThisSite, me: Me) -> SearchStatus:
    """Agree to play `master`, staked by the house, once `bot_offered` is set."""
    async with site.database.write() as connection:
        status = await poll_status(connection, site, me.id)
        if status.state == "matched":
            return status
        if not status.bot_offered:
            raise RefusalError(409, "stake.no_offer", "No bot is on offer for your search.")
        agreed = update(searches).where(searches.c.player_id == me.id).values(people_only=False)
        await connection.execute(agreed)
        return await poll_status(connection, site, me.id)
