"""The rules again, slowly and from card names alone, sharing no code with the engine."""

from functools import cache
from itertools import combinations

ORDER = "A23456789TJQK"


def names(cards):
    return frozenset(str(cards).split())


def count(cards):
    return sum(min(ORDER.index(card[0]) + 1, 10) for card in cards)


@cache
def is_meld(cards):
    ranks = "".join(sorted((card[0] for card in cards), key=ORDER.index))
    one_suit = len({card[1] for card in cards}) == 1
    return len(cards) >= 3 and (len(set(ranks)) == 1 or (one_suit and ranks in ORDER))


def subsets(cards):
    for size in range(len(cards) + 1):
        yield from map(frozenset, combinations(cards, size))


def related(cards, other):
    """Only these can share a meld with `other`."""
    return [card for card in cards if card[0] == other[0] or card[1] == other[1]]


@cache
def deadwood(cards):
    if not cards:
        return 0
    first = min(cards)
    rest = cards - {first}
    groups = subsets(related(rest, first))
    melded = [deadwood(rest - mates) for mates in groups if is_meld(mates | {first})]
    return min([count([first]) + deadwood(rest), *melded])


def defender_deadwood(cards, melds):
    """Tries handing every subset of the related cards to each of the knocker's melds in turn."""
    if not melds:
        return deadwood(cards)
    return min(
        defender_deadwood(cards - laid, melds[1:])
        for laid in subsets(related(cards, min(melds[0])))
        if is_meld(melds[0] | laid)
    )
