"""Arrays of masks, and their sums over arrays that have a column for each card."""

from collections.abc import Callable
from typing import Final, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from knockwood.bots import shapes
from knockwood.game import melds
from knockwood.game.cards import DECK, ONE_SUIT, Mask

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]
Columns: TypeAlias = list[Ints | Floats | Flags]
"""Features, each with a value for every candidate."""

BITS: Final[Ints] = 1 << np.arange(52)
VALUES: Final[Ints] = np.array([card.value for card in DECK])

_SUIT_VALUES: Final[Ints] = np.array([melds.value_of(suit) for suit in range(ONE_SUIT + 1)])
_HIGHEST: Final[Ints] = np.array([shapes.highest_value(suit) for suit in range(ONE_SUIT + 1)])


def _for_arrays(function: Callable[[Mask], Mask]) -> Callable[[Ints], Ints]:
    """Bit arithmetic without a branch works on an array as it stands."""
    return cast(Callable[[Ints], Ints], function)


above: Final = _for_arrays(shapes.above)
below: Final = _for_arrays(shapes.below)
ranks_of: Final = _for_arrays(shapes.ranks_of)
relatives: Final = _for_arrays(shapes.relatives)
melding_cards: Final = _for_arrays(shapes.melding_cards)
extending_cards: Final = _for_arrays(shapes.extending_cards)


def count(masks: Ints) -> Ints:
    return np.bitwise_count(masks).astype(np.int64)


def value_of(masks: Ints) -> Ints:
    suits = masks & ONE_SUIT, masks >> 13 & ONE_SUIT, masks >> 26 & ONE_SUIT, masks >> 39
    spades, hearts, diamonds, clubs = map(_SUIT_VALUES.take, suits)
    return spades + hearts + diamonds + clubs


def highest_value(masks: Ints) -> Ints:
    return _HIGHEST[ranks_of(masks)]


def flags_of(masks: Ints) -> Flags:
    """A row for each mask, with a column for each card."""
    octets = np.ascontiguousarray(masks, "<i8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(octets, axis=1, count=52, bitorder="little").view(np.bool_)


def masks_of(flags: Flags) -> Ints:
    return flags @ BITS


def total(chances: Floats, masks: Ints) -> Floats:
    """Each row's sum over the cards of its mask."""
    return cast(Floats, np.vecdot(chances, flags_of(masks)))
