import pytest

from knockwood import Rules
from knockwood.bots.estimates import estimate_moves
from knockwood.game.moves import BIG_GIN, PASS, TAKE, Move
from tests.support.games import EVERY_KIND_OF_RULES, drawn_down_to, played, positions, stacked

NEARLY_GIN = "AS 2S 3S 7H 7D 7C 9C TC JC KH"


@pytest.mark.parametrize("rules", EVERY_KIND_OF_RULES)
def test_every_legal_move_has_an_estimate(rules):
    for match in list(positions(rules, seed=4, most_hands=2))[::5]:
        for seat in 0, 1:
            estimates = estimate_moves(match.view(seat))
            assert tuple(estimates) == match.view(seat).legal
            assert all(0 <= estimate.win_chance <= 1 for estimate in estimates.values())


def test_gin_is_worth_its_bonus_and_far_more_than_breaking_a_meld():
    estimates = estimate_moves(played(stacked(NEARLY_GIN, upcard="QC"), "take").view(0))
    gin, blunder = estimates[Move.parse("knock KH")], estimates[Move.parse("discard 7H")]
    assert gin.points > max(35, blunder.points + 10)
    assert gin.win_chance > blunder.win_chance


def test_the_chance_to_win_follows_the_score():
    view = stacked("AS 2S 5S 7H 7D 9C TC QD KH KS", upcard="4C").view(0)
    behind, level, ahead = (
        estimate_moves(view._replace(scores=scores))[PASS].win_chance
        for scores in ((0, 85), (40, 40), (85, 0))
    )
    assert behind < 0.3 < level < 0.7 < ahead


def test_big_gin_is_gin_with_a_larger_bonus():
    match = stacked("AS 2S 3S 4S 7H 7D 7C 9C TC JC", upcard="QC", rules=Rules(big_gin=True))
    estimates = estimate_moves(match.play("take").view(0))
    big_gin = estimates.pop(BIG_GIN)
    assert big_gin.points == pytest.approx(max(estimates.values()).points + 6)


def test_passing_the_fiftieth_card_scores_nothing():
    rules = Rules(fiftieth_card=True)
    match = stacked("2H 4H 6H 8H TH QH 3D 5D 9D JD", NEARLY_GIN, last="QC", rules=rules)
    estimates = estimate_moves(drawn_down_to(2, match).view(1))
    assert estimates[PASS].points == 0
    assert estimates[TAKE].points > 15
