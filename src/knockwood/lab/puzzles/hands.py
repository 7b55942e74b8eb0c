"""Hands that the opponent could hold, as likely as the reader finds them.

Dealing each card by its own odds would give hands with hardly a meld, against which any knock
wins. So a Markov chain swaps cards in and out of one hand. Each card has a weight for being melded,
loose or wanted, which is nudged until the chain shows that as often as the reader says.
"""

import math
from typing import Final

import numpy as np

from knockwood.bots.appraisal import read_opponent
from knockwood.bots.position import Position, gather_evidence
from knockwood.bots.shapes import (
    best_grouping,
    card_value,
    extending_cards,
    groupings,
    lowest_card,
    melding_cards,
)
from knockwood.game.cards import DECK, Mask, cards_in
from knockwood.game.hand import HAND_SIZE
from knockwood.game.melds import value_of
from knockwood.lab.training.jit import compiled
from knockwood.lab.training.mlp import Floats, Ints

_SWAPS_PER_NUDGE: Final = 10
_NUDGES_TO_SETTLE: Final = 1500
_NUDGES_PER_HAND: Final = 10
_NUDGE: Final = 0.04
_DEADWOOD_NUDGE: Final = 0.0005
_HAS_GIN: Final = -30.0
"""The weight of a hand that would have knocked."""
_LOOSE: Final = 1


def likely_hands(position: Position, count: int, rng: np.random.Generator) -> Ints:
    """So many masks of ten cards, in no order."""
    evidence = gather_evidence(position)
    odds = read_opponent(position, evidence)
    deadwood = sum(odds.loose[card] * card.value for card in DECK)
    chances = np.array([odds.melded, odds.loose, odds.wanted], np.float32)
    unseen = rng.permutation(np.array(cards_in(evidence.unseen), np.int64))
    hidden = HAND_SIZE - evidence.theirs.bit_count()
    chances[:2, unseen] *= hidden / chances[:2, unseen].sum()
    # The reader says whether a card would meld supposing that they do not hold it.
    chances[2] *= 1 - chances[:2].sum(axis=0)
    hands = np.zeros(count, np.int64)
    compiled(_run_chain)(evidence.theirs, unseen, hidden, chances, deadwood, hands, rng)
    return rng.permutation(hands)


def _run_chain(
    hand: Mask,
    unseen: Ints,
    hidden: int,
    chances: Floats,
    deadwood: float,
    hands: Ints,
    rng: np.random.Generator,
) -> None:
    """`hand` starts as the known cards. It also holds the first `hidden` of `unseen`."""
    for place in range(hidden):
        hand |= 1 << int(unseen[place])
    weights = np.zeros((3, 52), np.float32)
    readings = _readings(hand)
    for nudge in range(-_NUDGES_TO_SETTLE, len(hands) * _NUDGES_PER_HAND):
        weight = _weight(readings, weights)
        for _ in range(_SWAPS_PER_NUDGE if hidden else 0):
            held = int(hidden * rng.random())
            other = hidden + int((len(unseen) - hidden) * rng.random())
            swapped = hand ^ 1 << int(unseen[held]) ^ 1 << int(unseen[other])
            new_readings = _readings(swapped)
            new_weight = _weight(new_readings, weights)
            if rng.random() < math.exp(new_weight - weight):
                hand, readings, weight = swapped, new_readings, new_weight
                unseen[held], unseen[other] = unseen[other], unseen[held]
        _nudge(weights, readings, chances, deadwood)
        if nudge >= 0:
            hands[nudge // _NUDGES_PER_HAND] = hand


def _readings(hand: Mask) -> tuple[Mask, Mask, Mask]:
    """The melded cards, the loose ones, and those that would meld."""
    melded = best_grouping(hand, groupings(hand))
    loose = hand & ~melded
    return melded, loose, (melding_cards(loose) | extending_cards(melded)) & ~hand


def _weight(readings: tuple[Mask, Mask, Mask], weights: Floats) -> float:
    weight = 0.0 if readings[_LOOSE] else _HAS_GIN
    for kind in range(3):
        cards = readings[kind]
        while cards:
            weight += weights[kind, lowest_card(cards)]
            cards &= cards - 1
    return weight


def _nudge(
    weights: Floats, readings: tuple[Mask, Mask, Mask], chances: Floats, deadwood: float
) -> None:
    # No hands meet all of the odds at once. The deadwood matters most, so it has its own pull.
    shortfall = deadwood - value_of(readings[_LOOSE])
    for card in range(52):
        weights[_LOOSE, card] += _DEADWOOD_NUDGE * shortfall * card_value(card)
        for kind in range(3):
            # The reader says nothing of a buried card.
            if chances[kind, card] > 0:
                weights[kind, card] += _NUDGE * (chances[kind, card] - (readings[kind] >> card & 1))
