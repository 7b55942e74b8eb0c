"""Which cards fit which, in bit arithmetic on masks.

Training compiles this module, and the others that build features, with numba. They therefore keep
to functions of numbers, lists and named tuples.
"""

from typing import Final

from knockwood.game.cards import ALL_CARDS, ONE_RANK, ONE_SUIT, Mask
from knockwood.game.melds import value_of

_NOT_ACES: Final = ALL_CARDS & ~ONE_RANK
_NOT_KINGS: Final = ALL_CARDS & ~(ONE_RANK << 12)


def above(cards: Mask) -> Mask:
    """The next higher card of each, in its suit."""
    return cards << 1 & _NOT_ACES


def below(cards: Mask) -> Mask:
    return cards >> 1 & _NOT_KINGS


def ranks_of(cards: Mask) -> int:
    """One bit for each rank among the cards."""
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & ONE_SUIT


def _paired_ranks(cards: Mask) -> int:
    s, h, d, c = cards, cards >> 13, cards >> 26, cards >> 39
    return (s & h | d & c | (s | h) & (d | c)) & ONE_SUIT


def tripled_ranks(cards: Mask) -> int:
    s, h, d, c = cards, cards >> 13, cards >> 26, cards >> 39
    return (s & h & (d | c) | d & c & (s | h)) & ONE_SUIT


def lowest_card(cards: Mask) -> int:
    return (cards & -cards).bit_length() - 1


def card_value(card: int) -> int:
    return min(card % 13 + 1, 10)


def highest_value(cards: Mask) -> int:
    """The value of the highest card, or 0 if there is none."""
    return min(ranks_of(cards).bit_length(), 10)


def relatives(cards: Mask) -> Mask:
    """The other cards of the same rank as one of these, or within two of it in its suit."""
    up, down = above(cards), below(cards)
    return (ranks_of(cards) * ONE_RANK | up | down | above(up) | below(down)) & ~cards


def melding_in_runs(cards: Mask) -> Mask:
    """The cards that would be part of a run with two of these."""
    up, down = above(cards), below(cards)
    return up & above(up) | up & down | down & below(down)


def melding_cards(cards: Mask) -> Mask:
    """The other cards that would be part of a meld with these."""
    return (melding_in_runs(cards) | _paired_ranks(cards) * ONE_RANK) & ~cards


def extending_cards(melded: Mask) -> Mask:
    """The other cards that would lengthen a run, or be the fourth of a set, among these."""
    tops = above(melded & above(melded & above(melded)))
    bottoms = below(melded & below(melded & below(melded)))
    return (tops | bottoms | tripled_ranks(melded) * ONE_RANK) & ~melded


def groupings(cards: Mask) -> list[Mask]:
    """The melded cards of every way to lay out melds, starting with no melds at all."""
    found = [0]
    starts = cards & below(cards & below(cards))
    while starts:
        run = (starts & -starts) * 0b111
        starts &= starts - 1
        _add_meld(found, run)
        # Five is enough: a run of six or more is two shorter runs.
        while run.bit_count() < 5 and above(run) & ~run & cards:
            run |= above(run)
            _add_meld(found, run)
    ranks = tripled_ranks(cards)
    while ranks:
        same_rank = cards & (ranks & -ranks) * ONE_RANK
        ranks &= ranks - 1
        _add_meld(found, same_rank)
        if same_rank.bit_count() == 4:
            for suit in range(4):
                _add_meld(found, same_rank & ~(ONE_SUIT << 13 * suit))
    return found


def _add_meld(found: list[Mask], meld: Mask) -> None:
    for index in range(len(found)):
        if not found[index] & meld:
            found.append(found[index] | meld)


def best_grouping(cards: Mask, ways: list[Mask]) -> Mask:
    """Of the `groupings` of these cards or more, the one that leaves them the least deadwood."""
    best = most = 0
    for melded in ways:
        if not melded & ~cards and value_of(melded) > most:
            best, most = melded, value_of(melded)
    return best
