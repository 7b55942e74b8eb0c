"""Browsing, buying and equipping."""

from typing import Annotated

from fastapi import APIRouter, Depends

from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.refusals import NotFoundError
from knockwood.server.shop import belongings
from knockwood.server.shop.belongings import Belongings, belongings_of
from knockwood.server.shop.items import ITEMS, Item
from knockwood.server.web.dependencies import TheDatabase, TheLiveMatches
from knockwood.server.web.visitors import Me

router = APIRouter(tags=["shop"])


async def _item(item_id: Id) -> Item:
    if item_id not in ITEMS:
        raise NotFoundError("item.not_found", "The shop has no such item.")
    return ITEMS[item_id]


ChosenItem = Annotated[Item, Depends(_item)]


@router.get("/shop")
async def shop_items() -> list[Item]:
    return list(ITEMS.values())


@router.get("/me/items")
async def my_items(database: TheDatabase, me: Me) -> Belongings:
    async with database.write() as connection:
        return await belongings_of(connection, me.id)


@router.put("/me/items/{item_id}")
async def buy_item(item: ChosenItem, database: TheDatabase, me: Me) -> Belongings:
    """Buy an item. Asking again for one that you own costs nothing."""
    async with database.write() as connection:
        await belongings.buy(connection, me.id, item)
        return await belongings_of(connection, me.id)


@router.put("/me/outfit/{item_id}")
async def equip_item(
    item: ChosenItem, live: TheLiveMatches, database: TheDatabase, me: Me
) -> Belongings:
    async with database.write() as connection:
        await belongings.equip(connection, me.id, item)
        equipped = await belongings_of(connection, me.id)
    live.reseat(me.id)
    return equipped
