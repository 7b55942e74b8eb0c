"""The shop's catalogue. An item is one entry in items.json, plus its art in the client."""

from dataclasses import dataclass, field
from importlib.resources import files
from typing import Final, Literal, TypeAlias

from pydantic import TypeAdapter

Slot: TypeAlias = Literal["felt", "back", "face", "avatar", "stickers"]


@dataclass(frozen=True)
class Item:
    """Everyone owns what has no price. `faces` are an avatar's picture, or a pack's stickers."""

    id: str
    slot: Slot
    name: str
    price: int
    faces: list[str] = field(default_factory=list)


_CATALOGUE: Final = files(__package__).joinpath("items.json").read_bytes()
ITEMS: Final = {item.id: item for item in TypeAdapter(list[Item]).validate_json(_CATALOGUE)}


def default_item(slot: Slot) -> str:
    return next(item.id for item in ITEMS.values() if item.slot == slot and not item.price)
