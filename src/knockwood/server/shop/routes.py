"""Browsing, buying and equipping."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends

from knockwood.server.accounts.sessions import Me
from knockwood.server.coins.ledger import lock_wallet
from knockwood.server.ids import Id
from knockwood.server.shop import belongings
from knockwood.server.shop.items import ITEMS, Item
from knockwood.server.site import ThisSite
from knockwood.server.store.database import Connection
from knockwood.server.web.errors import RefusalError

router = APIRouter(tags=["shop"])


@dataclass
class Belongings:
    """`avatars` and `stickers` are all that you may use: the free ones, then those bought."""

    balance: int
    owned: list[str]
    outfit: belongings.Outfit
    avatars: list[str]
    stickers: list[str]


async def _item(item_id: Id) -> Item:
    if item_id not in ITEMS:
        raise RefusalError(404, "item.not_found", "The shop has no such item.")
    return ITEMS[item_id]


ChosenItem = Annotated[Item, Depends(_item)]


@router.get("/shop")
async def shop_items() -> list[Item]:
    return list(ITEMS.values())


@router.get("/me/items")
async def my_items(site: ThisSite, me: Me) -> Belongings:
    async with site.database.write() as connection:
        return await _belongings(connection, me.id)


@router.put("/me/items/{item_id}")
async def buy_item(item: ChosenItem, site: ThisSite, me: Me) -> Belongings:
    """Buy an item. Asking again for one that you own costs nothing."""
    async with site.database.write() as connection:
        await belongings.buy(connection, me.id, item)
        return await _belongings(connection, me.id)


@router.put("/me/outfit/{item_id}")
async def equip_item(item: ChosenItem, site: ThisSite, me: Me) -> Belongings:
    async with site.database.write() as connection:
        await belongings.equip(connection, me.id, item)
        equipped = await _belongings(connection, me.id)
    site.live.reseat(me.id)
    return equipped


async def _belongings(connection: Connection, player_id: str) -> Belongings:
    return Belongings(
        balance=await lock_wallet(connection, player_id),
        owned=[item.id for item in await belongings.owned(connection, player_id)],
        outfit=await belongings.outfit_of(connection, player_id),
        avatars=await belongings.avatars_of(connection, player_id),
        stickers=await belongings.stickers_of(connection, player_id),
    )
