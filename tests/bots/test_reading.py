import pytest

from knockwood.bots.appraisal import read_opponent
from knockwood.bots.position import gather_evidence, position_of
from knockwood.game.spelling import parse_card
from tests.support.games import played, stacked


def odds_after(*moves):
    match = stacked("2S 3S 4S 9H 2D 3C 4C QD KH KS", "9S 9D 8D 8C JS JH 5D 6C AH QC", "AD", "5H")
    position = position_of(played(match, "take", "discard 9H", *moves).view(0))
    return read_opponent(position, gather_evidence(position))


def test_a_pickup_makes_its_neighbours_likely_to_be_held():
    taken, refused = odds_after("take", "discard QC"), odds_after("draw", "discard QC")
    for card in map(parse_card, ("9S", "9C", "8H", "TH")):
        assert taken.melded[card] > 2 * refused.melded[card]
        assert taken.drawn[card] < refused.drawn[card]


def test_the_next_draw_is_one_of_the_unseen_cards():
    odds = odds_after("take", "discard QC")
    assert sum(odds.drawn) == pytest.approx(1)
    assert [odds.drawn[parse_card(card)] for card in ("9H", "QC", "2S")] == [0, 0, 0]
