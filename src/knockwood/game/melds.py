"""Melds, and the least deadwood that any choice of them leaves."""

from collections.abc import Iterable
from typing import Final

from knockwood.game.cards import ONE_RANK, ONE_SUIT, Card, Cards, Mask, mask_of
from knockwood.game.errors import InvalidCardsError
from knockwood.game.spelling import parse_cards

# The search grows sixfold with each four of a kind, so a whole deck would never finish.
MOST_ARRANGED: Final = 20
_MORE_THAN_ANY_HAND: Final = 1000


def _value_table() -> list[int]:
    values = [0]
    for rank in range(13):
        worth = min(rank + 1, 10)
        values += [value + worth for value in values]
    return values


def _in_runs(suit: int) -> int:
    starts = suit & suit >> 1 & suit >> 2
    return starts | starts << 1 | starts << 2


# Both are indexed by one suit's 13 bits.
_VALUE: Final = _value_table()
_OUTSIDE_RUNS: Final = [_VALUE[suit & ~_in_runs(suit)] for suit in range(ONE_SUIT + 1)]

# A run starts at a jack or lower, which also keeps it from crossing into the next suit.
_RUN_STARTS: Final = ONE_RANK * ((1 << 11) - 1)


def value_of(mask: Mask) -> int:
    """What the cards count when none of them is melded."""
    return (
        _VALUE[mask & ONE_SUIT]
        + _VALUE[mask >> 13 & ONE_SUIT]
        + _VALUE[mask >> 26 & ONE_SUIT]
        + _VALUE[mask >> 39]
    )


def deadwood(cards: Cards | Iterable[Card] | str) -> int:
    """The least deadwood that any arrangement of `cards` leaves."""
    if type(cards) is Cards and (mask := cards.mask).bit_count() <= MOST_ARRANGED:
        return least_deadwood(mask)
    return least_deadwood(arrangeable(cards))


def arrangeable(cards: Cards | Iterable[Card] | str) -> Mask:
    """The cards as a mask, if they are few enough to search."""
    mask = mask_of(parse_cards(cards) if isinstance(cards, str) else cards)
    if mask.bit_count() > MOST_ARRANGED:
        raise InvalidCardsError(
            "cards.count",
            f"At most {MOST_ARRANGED} cards can be arranged, not {mask.bit_count()}.",
            key="cards.too_many",
            params={"most": MOST_ARRANGED, "count": mask.bit_count()},
        )
    return mask


def least_deadwood(mask: Mask) -> int:
    # Runs are a table look-up per suit, so only ranks held three times or more need a search.
    spades = mask & ONE_SUIT
    hearts = mask >> 13 & ONE_SUIT
    diamonds = mask >> 26 & ONE_SUIT
    clubs = mask >> 39
    ranks = spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)
    if ranks:
        return _search_sets(spades, hearts, diamonds, clubs, ranks)
    table = _OUTSIDE_RUNS
    return table[spades] + table[hearts] + table[diamonds] + table[clubs]


def _search_sets(s: int, h: int, d: int, c: int, ranks: int) -> int:
    """The least deadwood of four suits, trying each of `ranks` with and without its set."""
    table = _OUTSIDE_RUNS
    if ranks.bit_count() == 1 and not s & h & d & c & ranks:
        # The usual case, one three of a kind, is worth a path without further calls.
        others = ONE_SUIT - ranks
        unmelded = table[s] + table[h] + table[d] + table[c]
        melded = table[s & others] + table[h & others] + table[d & others] + table[c & others]
        return melded if melded < unmelded else unmelded
    rank = ranks & -ranks
    rest, others = ranks - rank, ONE_SUIT - rank
    s2, h2, d2, c2 = s & others, h & others, d & others, c & others
    choices = [(s, h, d, c), (s2, h2, d2, c2)]
    if s & h & d & c & rank:
        choices += [(s, h2, d2, c2), (s2, h, d2, c2), (s2, h2, d, c2), (s2, h2, d2, c)]
    least = _MORE_THAN_ANY_HAND
    for s, h, d, c in choices:
        left = _search_sets(s, h, d, c, rest) if rest else table[s] + table[h] + table[d] + table[c]
        if left < least:
            least = left
    return least


def is_set(mask: Mask) -> bool:
    rank = ((mask & -mask).bit_length() - 1) % 13
    return mask.bit_count() >= 3 and not mask & ~(ONE_RANK << rank)


def is_run(mask: Mask) -> bool:
    length = mask.bit_count()
    first = (mask & -mask).bit_length() - 1
    return length >= 3 and first % 13 + length <= 13 and mask == ((1 << length) - 1) << first


def is_meld(mask: Mask) -> bool:
    return is_set(mask) or is_run(mask)


def melds_in(mask: Mask) -> list[Mask]:
    """Every meld that could be made from the cards, overlapping ones included."""
    melds = []
    starts = mask & mask >> 1 & mask >> 2 & _RUN_STARTS
    while starts:
        first = starts & -starts
        starts ^= first
        run, following = first * 0b111, first << 3
        melds.append(run)
        while following & mask & ~ONE_RANK:
            run |= following
            following <<= 1
            melds.append(run)
    spades, hearts, diamonds, clubs = mask, mask >> 13, mask >> 26, mask >> 39
    ranks = (spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)) & ONE_SUIT
    while ranks:
        spade = ranks & -ranks
        ranks ^= spade
        same_rank = mask & ONE_RANK * spade
        melds.append(same_rank)
        if same_rank.bit_count() == 4:
            melds += [same_rank ^ spade << 13 * suit for suit in range(4)]
    return melds


def neighbours(meld: Mask) -> Mask:
    """The cards that would directly extend a meld."""
    if is_set(meld):
        return ONE_RANK << (meld.bit_length() - 1) % 13 & ~meld
    suit = ONE_SUIT << (meld.bit_length() - 1) // 13 * 13
    return (meld << 1 | meld >> 1) & suit & ~meld
