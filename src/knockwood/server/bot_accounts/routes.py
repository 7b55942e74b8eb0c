"""Finding bot accounts, and looking after one's own."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from knockwood.server.bot_accounts.listing import BotLists, ListedBot, Listing, OwnBot
from knockwood.server.bot_accounts.owned_bots import BotToken, OwnedBots
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.web.dependencies import Address, provided
from knockwood.server.web.visitors import Me, Visitor

router = APIRouter(tags=["bot accounts"])

TheOwnedBots = Annotated[OwnedBots, provided(OwnedBots)]
TheListing = Annotated[Listing, provided(Listing)]


class NewBot(Body):
    name: Annotated[str, Field(max_length=100)]


@router.get("/bots")
async def list_bots(listing: TheListing, visitor: Visitor) -> BotLists:
    """Those that you can challenge now, and the leaderboard among bots."""
    return await listing.everyones(visitor.id if visitor else "")


@router.get("/bots/{player_id}")
async def bot_standing(player_id: Id, listing: TheListing) -> ListedBot:
    return await listing.one(player_id)


@router.get("/me/bots")
async def own_bots(listing: TheListing, me: Me) -> list[OwnBot]:
    return await listing.own(me.id)


@router.post("/me/bots", status_code=201)
async def create_bot(body: NewBot, bots: TheOwnedBots, me: Me, address: Address) -> BotToken:
    """An account may have five. A bot sends its token as `Authorization: Bearer TOKEN`."""
    return await bots.create(me, address, body.name)


@router.post("/me/bots/{player_id}/token")
async def replace_bot_token(player_id: Id, bots: TheOwnedBots, me: Me) -> BotToken:
    """The old one stops working, and its sockets close."""
    return await bots.replace_token(me.id, player_id)


@router.delete("/me/bots/{player_id}/token", status_code=204)
async def revoke_bot_token(player_id: Id, bots: TheOwnedBots, me: Me) -> None:
    """Its sockets close. The bot keeps its name, its rating and its matches."""
    await bots.revoke_token(me.id, player_id)


@router.delete("/me/bots/{player_id}", status_code=204)
async def delete_bot(player_id: Id, bots: TheOwnedBots, me: Me) -> None:
    """It resigns its matches in play."""
    await bots.delete(me.id, player_id)
