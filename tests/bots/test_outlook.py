import pytest

from knockwood.bots.appraisal import appraise, read_opponent
from knockwood.bots.candidates import CANDIDATE_FEATURES, SITUATION_FEATURES
from knockwood.bots.position import gather_evidence, position_of
from knockwood.game.cards import cards_in
from knockwood.game.melds import least_deadwood
from knockwood.game.rules import STANDARD
from tests.support.games import positions


def some_positions():
    turns = [match for match in positions(STANDARD, seed=5) if match.turn is not None]
    return [position_of(match.view(match.turn)) for match in turns[::7]]


def test_one_draw_ahead_agrees_with_trying_every_draw_and_discard():
    for position in some_positions():
        evidence = gather_evidence(position)
        drawn = read_opponent(position, evidence).drawn
        for candidate in appraise(position, every_move=False).candidates[:2]:
            outlook, kept = candidate.outlook, candidate.outlook.kept
            after = {
                card: min(
                    least_deadwood((kept | 1 << card) ^ 1 << discard)
                    for discard in (card, *cards_in(kept))
                )
                for card in cards_in(evidence.unseen)
            }
            assert outlook.deadwood == least_deadwood(kept)
            assert cards_in(outlook.knock_outs) == [card for card in after if after[card] <= 10]
            assert cards_in(outlook.gin_outs) == [card for card in after if after[card] == 0]
            expected = sum(drawn[card] * deadwood for card, deadwood in after.items())
            assert 20 * candidate.features[0] == pytest.approx(expected)


def test_features_are_as_many_as_the_networks_expect():
    for position in some_positions():
        appraisal = appraise(position, every_move=True)
        assert len(appraisal.situation) == SITUATION_FEATURES
        assert {len(each.features) for each in appraisal.candidates} == {CANDIDATE_FEATURES}
