from itertools import accumulate

import pytest

from knockwood import Rules, ScoreSheet
from knockwood.coach.hollywood import match_chance
from knockwood.coach.ranking import appraise_views, rank_moves
from knockwood.coach.review import review_of
from knockwood.record.replay import ending_of
from tests.support.games import HOLLYWOOD, HOLLYWOOD_EXAMPLE, stacked
from tests.support.records import random_record

SHEETS = [
    *accumulate(HOLLYWOOD_EXAMPLE, lambda s, hand: s.add(*hand), initial=ScoreSheet(HOLLYWOOD))
]


def chances(sheet):
    """Seat 0's, in the first open game and in the match."""
    view = stacked("AS 2S 3S 7H 7D 9C JH 4D QD KH", rules=HOLLYWOOD).view(0)
    view = view._replace(scores=sheet.scores)
    best = rank_moves(view)[0]
    return best.win_chance, match_chance(sheet, view, appraise_views([view])[0], best)


def test_two_games_decide_the_match_however_the_third_stands():
    lost_two = ScoreSheet(HOLLYWOOD).add(1, 100).add(1, 100)
    assert (chances(SHEETS[5])[1], chances(lost_two)[1]) == (1, 0)


def test_with_a_game_in_hand_the_better_of_the_other_two_counts():
    behind_in_the_second = ScoreSheet(HOLLYWOOD).add(0, 100).add(1, 90)
    in_game, in_match = chances(behind_in_the_second)
    assert in_game < 0.3 < in_match


def test_luck_and_skill_add_up_to_the_lead_with_each_hand_counted_once():
    record = random_record(Rules(hollywood=True), seed=2, most_hands=3)
    lead = sum(hand.points * (-1 if hand.winner else 1) for hand in ending_of(record).hands)
    south, _ = review_of(record).seats
    assert south.skill + south.luck == pytest.approx(lead)
