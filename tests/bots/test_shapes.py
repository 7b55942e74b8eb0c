import random

import pytest

from knockwood.bots.shapes import (
    best_grouping,
    extending_cards,
    groupings,
    melding_cards,
    relatives,
)
from knockwood.game.cards import DECK, Cards
from knockwood.game.melds import least_deadwood, melds_in, value_of
from knockwood.game.spelling import parse_cards
from tests.support.games import dense_hand


def dense_masks(count):
    chance = random.Random(1)
    return [dense_hand(chance, chance.choice([10, 11, 12])).mask for _ in range(count)]


def test_the_best_grouping_leaves_the_engines_deadwood():
    for hand in [*dense_masks(500), parse_cards("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS").mask]:
        assert value_of(hand & ~best_grouping(hand, groupings(hand))) == least_deadwood(hand)


def test_melding_cards_are_those_that_the_engine_would_meld():
    for hand in dense_masks(40):
        melding = [
            card
            for card in DECK
            if not hand >> card & 1 and any(meld >> card & 1 for meld in melds_in(hand | 1 << card))
        ]
        assert Cards(melding_cards(hand)) == Cards.of(*melding)


@pytest.mark.parametrize(
    ("find", "cards", "expected"),
    [
        (melding_cards, "QS KS AH", "JS"),
        (extending_cards, "JS QS KS 5H 5D 5C", "TS 5S"),
        (extending_cards, "AH 2H 3H", "4H"),
        (relatives, "AH", "2H 3H AS AD AC"),
    ],
)
def test_runs_never_cross_from_a_king_to_an_ace(find, cards, expected):
    assert Cards(find(parse_cards(cards).mask)) == parse_cards(expected)
