"""What a player owns, and what they have equipped."""

from dataclasses import dataclass

from sqlalchemy import insert, select

from knockwood.server.coins import ledger
from knockwood.server.players.faces import AVATARS, STICKERS
from knockwood.server.players.player import change_player
from knockwood.server.runtime.refusals import ForbiddenError
from knockwood.server.shop.items import ITEMS, Item, default_item
from knockwood.server.store.database import Connection, upsert
from knockwood.server.store.tables import equipped, owned_items


@dataclass
class Outfit:
    """The ids of the items on the player's table."""

    felt: str
    back: str
    face: str


@dataclass
class Belongings:
    """`avatars` and `stickers` are all that you may use: the free ones, then those bought."""

    balance: int
    owned: list[str]
    outfit: Outfit
    avatars: list[str]
    stickers: list[str]


async def belongings_of(connection: Connection, player_id: str) -> Belongings:
    return Belongings(
        balance=await ledger.lock_wallet(connection, player_id),
        owned=[item.id for item in await owned(connection, player_id)],
        outfit=await outfit_of(connection, player_id),
        avatars=await avatars_of(connection, player_id),
        stickers=await stickers_of(connection, player_id),
    )


async def owned(connection: Connection, player_id: str) -> list[Item]:
    query = select(owned_items.c.item_id).where(owned_items.c.player_id == player_id)
    bought = set(await connection.scalars(query))
    return [item for item in ITEMS.values() if not item.price or item.id in bought]


async def avatars_of(connection: Connection, player_id: str) -> list[str]:
    return [*AVATARS, *await _faces(connection, player_id, "avatar")]


async def stickers_of(connection: Connection, player_id: str) -> list[str]:
    return [*STICKERS, *await _faces(connection, player_id, "stickers")]


async def outfit_of(connection: Connection, player_id: str) -> Outfit:
    rows = await connection.execute(select(equipped).where(equipped.c.player_id == player_id))
    worn = {row.slot: row.item_id for row in rows}
    return Outfit(*(worn.get(slot) or default_item(slot) for slot in ("felt", "back", "face")))


async def buy(connection: Connection, player_id: str, item: Item) -> None:
    """Buying what is already owned costs nothing, so a double click or a retry is safe."""
    await ledger.lock_wallet(connection, player_id)
    if item in await owned(connection, player_id):
        return
    await connection.execute(insert(owned_items).values(player_id=player_id, item_id=item.id))
    payment = ledger.Transfer(ledger.wallet(player_id), ledger.HOUSE, item.price, "purchase")
    await ledger.record(connection, payment, detail=item.id)


async def equip(connection: Connection, player_id: str, item: Item) -> None:
    if item not in await owned(connection, player_id):
        raise ForbiddenError("item.not_owned", f"Buy {item.name} first.")
    if item.slot == "avatar":
        await change_player(connection, player_id, avatar=item.faces[0])
    elif item.slot != "stickers":  # Every pack that is owned is on offer at the table.
        worn = upsert(connection, equipped).values(
            player_id=player_id, slot=item.slot, item_id=item.id
        )
        await connection.execute(
            worn.on_conflict_do_update(
                index_elements=equipped.primary_key, set_={"item_id": item.id}
            )
        )


async def _faces(connection: Connection, player_id: str, slot: str) -> list[str]:
    items = await owned(connection, player_id)
    return [face for item in items if item.slot == slot for face in item.faces]
