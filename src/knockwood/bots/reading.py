"""Reading the opponent's hand: the clues that a small network gets, and the odds that it gives.

The network looks at one card at a time. Each clue is the index of a row of its first layer, and a
card's input is the sum of the rows for the hand, for the card's rank and for the card itself.
"""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from knockwood.bots.position import NO_CARD, Evidence, Position
from knockwood.bots.shapes import lowest_card, melding_in_runs
from knockwood.game.cards import ONE_RANK, Mask

# What the network says of a card: that they hold it in a meld, or outside one; and, if they do
# not hold it, that it would meld for them, give them gin, or lay off on their melds.
MELDED, LOOSE, WANTED, GINS, LAYS_OFF = range(5)
READINGS: Final = 5

# A card's mark sums up what the opponent has done with it, and how long ago.
_UNSEEN, _UNTESTED, _DISCARDED, _REFUSED, _TAKEN, _OFF_THE_END = 0, 1, 2, 6, 10, 14
_MARKS: Final = 15

CLUES_PER_CARD: Final = 7
CLUES_PER_RANK: Final = 15
CLUES_PER_HAND: Final = 8
_RANK_ROWS: Final = CLUES_PER_CARD * _MARKS
_RANK_ORDER_ROWS: Final = _RANK_ROWS + 3 * _MARKS
_HAND_ROWS: Final = _RANK_ORDER_ROWS + 13 + 2 * 10
CLUE_ROWS: Final = _HAND_ROWS + 16 + 5 + 7 + 3 * 11 + 3 + 5


class Clues(NamedTuple):
    cards: Mask
    """The cards worth reading: all but those buried in the pile."""
    of_hand: list[int]
    of_ranks: list[int]
    of_cards: list[int]


class Odds(NamedTuple):
    """Each card's chance of being my next draw or their next discard, and of each reading."""

    drawn: list[float]
    offered: list[float]
    melded: list[float]
    loose: list[float]
    wanted: list[float]
    gins: list[float]
    lays_off: list[float]


def find_clues(position: Position, evidence: Evidence) -> Clues:
    marks = [mark_of(card, evidence) for card in range(52)]
    cards = cards_to_read(position, evidence)
    of_ranks = rank_clues(marks, recent_value(evidence, 0), recent_value(evidence, 1))
    return Clues(cards, hand_clues(position, evidence), of_ranks, card_clues(marks))


def cards_to_read(position: Position, evidence: Evidence) -> Mask:
    top = 1 << evidence.top if evidence.top != NO_CARD else 0
    return position.hand | evidence.unseen | evidence.theirs | top


def odds_from(logits: Sequence[float], clues: Clues, evidence: Evidence) -> Odds:
    """Turn the network's `READINGS` outputs for each of the 52 cards into chances."""
    drawn, offered, melded, loose = [0.0] * 52, [0.0] * 52, [0.0] * 52, [0.0] * 52
    wanted, gins, lays_off = [0.0] * 52, [0.0] * 52, [0.0] * 52
    in_stock = 1e-9
    for card in range(52):
        if not clues.cards >> card & 1:
            continue
        first = card * READINGS
        if (evidence.unseen | evidence.theirs) >> card & 1:
            melded[card] = logistic(logits[first + MELDED])
            loose[card] = logistic(logits[first + LOOSE])
        if evidence.unseen >> card & 1:
            drawn[card] = max(0.01, 1 - melded[card] - loose[card])
            in_stock += drawn[card]
        if not evidence.theirs >> card & 1:
            wanted[card] = logistic(logits[first + WANTED])
            gins[card] = logistic(logits[first + GINS])
            lays_off[card] = logistic(logits[first + LAYS_OFF])
    for card in range(52):
        drawn[card] /= in_stock
        offered[card] = 0.15 * loose[card] + 0.5 * drawn[card] * (1 - wanted[card])
    return Odds(drawn, offered, melded, loose, wanted, gins, lays_off)


def logistic(logit: float) -> float:
    return 1 / (1 + math.exp(min(-logit, 50.0)))


def total(chances: list[float], cards: Mask) -> float:
    found = 0.0
    while cards:
        found += chances[lowest_card(cards)]
        cards &= cards - 1
    return found


def recent_value(evidence: Evidence, turns_ago: int) -> int:
    """The value of one of their latest discards, or 0 if they have not made that many."""
    index = len(evidence.their_discards) - 1 - turns_ago
    return min(evidence.their_discards[index] % 13 + 1, 10) if index >= 0 else 0


def mark_of(card: int, evidence: Evidence) -> int:
    bit = 1 << card
    if evidence.unseen & bit:
        return _UNSEEN
    if evidence.theirs & bit:
        # Which meld they took it for depends on which melds are still possible.
        possible = (evidence.unseen | evidence.theirs) & ~bit
        for_set = (possible & ONE_RANK << card % 13).bit_count() >= 2
        for_run = melding_in_runs(possible) >> card & 1
        return _TAKEN + 2 * for_run + for_set
    age = len(evidence.their_discards) - evidence.turn_of[card]
    staleness = int(age > 1) + int(age > 3) + int(age > 6)
    if evidence.discarded & bit:
        return _DISCARDED + staleness
    return _REFUSED + staleness if evidence.refused & bit else _UNTESTED


def card_clues(marks: list[int]) -> list[int]:
    """The marks of each card and of the three on either side of it in its suit."""
    clues = [0] * (52 * CLUES_PER_CARD)
    for card in range(52):
        rank = card % 13
        for place in range(CLUES_PER_CARD):
            mark = marks[card + place - 3] if 3 <= rank + place < 16 else _OFF_THE_END
            clues[card * CLUES_PER_CARD + place] = place * _MARKS + mark
    return clues


def rank_clues(marks: list[int], latest: int, before: int) -> list[int]:
    """The marks of each rank and its two neighbours, and its value against their last discards."""
    clues = [0] * (13 * CLUES_PER_RANK)
    for rank in range(13):
        first = rank * CLUES_PER_RANK
        for place in range(3):
            for suit in range(4):
                on_deck = 1 <= rank + place <= 13
                mark = marks[suit * 13 + rank + place - 1] if on_deck else _OFF_THE_END
                clues[first + place * 4 + suit] = _RANK_ROWS + place * _MARKS + mark
        clues[first + 12] = _RANK_ORDER_ROWS + rank
        clues[first + 13] = _RANK_ORDER_ROWS + 13 + _compared(rank, latest)
        clues[first + 14] = _RANK_ORDER_ROWS + 23 + _compared(rank, before)
    return clues


def _compared(rank: int, discard_value: int) -> int:
    return 5 + max(-4, min(4, min(rank + 1, 10) - discard_value)) if discard_value else 0


def hand_clues(position: Position, evidence: Evidence) -> list[int]:
    low_discards = 0
    for card in evidence.their_discards:
        low_discards += card % 13 < 5
    limit = position.terms.knock_limit
    levels_and_counts = (
        (len(evidence.their_discards), 16),
        (evidence.theirs.bit_count(), 5),
        (evidence.turns_since_take, 7),
        (recent_value(evidence, 0), 11),
        (recent_value(evidence, 1), 11),
        (recent_value(evidence, 2), 11),
        (int(limit > 0) + int(limit > 5), 3),
        (low_discards, 5),
    )
    clues = [0] * CLUES_PER_HAND
    first = _HAND_ROWS
    for index, (level, count) in enumerate(levels_and_counts):
        clues[index] = first + min(level, count - 1)
        first += count
    return clues
