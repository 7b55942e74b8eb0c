"""The stake tables. A search made here is polled and cancelled at /search, like a ranked one."""

from fastapi import APIRouter

from knockwood.server.lobby.lobby import SearchStatus
from knockwood.server.lobby.routes import TheLobby
from knockwood.server.runtime.bodies import Body
from knockwood.server.stakes.entry import PRESET
from knockwood.server.stakes.queue import STAKE_QUEUE
from knockwood.server.stakes.tables import StakeLobby, tables_for
from knockwood.server.web.dependencies import TheDatabase
from knockwood.server.web.visitors import Me

router = APIRouter(prefix="/stakes", tags=["coins"])


class StakeRequest(Body):
    fee: int


@router.get("")
async def stake_lobby(database: TheDatabase, me: Me) -> StakeLobby:
    async with database.write() as connection:
        return await tables_for(connection, me.id)


@router.put("/search")
async def enter_stake_table(body: StakeRequest, lobby: TheLobby, me: Me) -> SearchStatus:
    """Pay the fee and wait for someone at the same one. Asking again does not pay again."""
    return await lobby.join(STAKE_QUEUE, me.id, PRESET, people_only=True, stake=body.fee)


@router.put("/search/bot")
async def accept_house_bot(lobby: TheLobby, me: Me) -> SearchStatus:
    """Agree to play `master`, staked by the house, once `bot_offered` is set."""
    return await lobby.accept_bot(me.id)
