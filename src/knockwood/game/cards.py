"""Cards, and sets of them as 52-bit masks."""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

RANKS: Final = "A23456789TJQK"
SUITS: Final = "SHDC"

Mask: TypeAlias = int
"""A set of cards: bit `suit * 13 + rank` is set for each. Hot paths use this, not `Cards`."""

ONE_SUIT: Final[Mask] = (1 << 13) - 1
ONE_RANK: Final[Mask] = 1 | 1 << 13 | 1 << 26 | 1 << 39
ALL_CARDS: Final[Mask] = (1 << 52) - 1


class Card(int):
    """One card, numbered `suit * 13 + rank`. It prints as `7H` or `TS`."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        """0 for an ace up to 12 for a king."""
        return self % 13

    @property
    def suit(self) -> int:
        """0 to 3: spades, hearts, diamonds, clubs."""
        return self // 13

    @property
    def value(self) -> int:
        """What the card counts as deadwood."""
        return min(self % 13 + 1, 10)

    def __bool__(self) -> bool:
        # The ace of spades is number 0, and `if card:` must not miss it.
        return True

    def __repr__(self) -> str:
        return _NAMES[self]


_NAMES: Final = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK: Final = tuple(Card(number) for number in range(52))


def cards_in(mask: Mask) -> list[Card]:
    """The mask's cards by suit, then by rank."""
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(DECK[lowest.bit_length() - 1])
        mask ^= lowest
    return cards


def mask_of(cards: Iterable[int]) -> Mask:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


class Cards:
    """An immutable set of cards, with `|`, `&`, `-`, `in`, `len` and iteration."""

    __slots__ = ("mask",)

    def __init__(self, mask: Mask = 0) -> None:
        self.mask: Final = mask

    @classmethod
    def of(cls, *cards: Card) -> "Cards":
        return cls(mask_of(cards))

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in(self.mask))

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __contains__(self, card: Card) -> bool:
        return bool(self.mask >> card & 1)

    def __or__(self, other: "Cards | Card") -> "Cards":
        return Cards(self.mask | _mask(other))

    def __and__(self, other: "Cards | Card") -> "Cards":
        return Cards(self.mask & _mask(other))

    def __sub__(self, other: "Cards | Card") -> "Cards":
        return Cards(self.mask & ~_mask(other))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cards) and self.mask == other.mask

    def __hash__(self) -> int:
        return hash(self.mask)

    def __str__(self) -> str:
        return " ".join(_NAMES[card] for card in cards_in(self.mask))

    def __repr__(self) -> str:
        return f"<Cards {self}>"


def _mask(cards: Cards | Card) -> Mask:
    return cards.mask if isinstance(cards, Cards) else 1 << cards
