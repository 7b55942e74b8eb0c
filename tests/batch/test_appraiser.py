import random
from dataclasses import replace
from typing import get_args

import pytest

from knockwood.batch.appraiser import appraise_batch
from knockwood.batch.choices import choose_moves
from knockwood.bots.appraisal import appraise_each
from knockwood.bots.levels import LEVELS, create_bot
from knockwood.bots.position import position_of
from knockwood.bots.weights import Role
from knockwood.game.hand import Phase
from knockwood.game.rules import STANDARD
from tests.support.games import (
    EVERY_KIND_OF_RULES,
    dense_hand,
    drawn_down_to,
    played,
    positions,
    stacked,
)

WEIGHING_ROLES = [role for role in get_args(Role) if role != "reader"]


@pytest.fixture(scope="module")
def views():
    """Random play, hands full of overlapping melds, and the last card."""
    chance, matches = random.Random(1), []
    for seed, rules in enumerate(EVERY_KIND_OF_RULES):
        matches += list(positions(rules, seed, most_hands=2))[::5]
    for _ in range(15):
        dealt = stacked(str(dense_hand(chance)))
        matches += [dealt, played(dealt, "take"), played(dealt, "pass", "pass", "draw")]
    last_card = replace(STANDARD, fiftieth_card=True)
    nearly_gin = stacked("AS 2S 3S 4H 5H 6H 7D 8D 9D 2C", last="AC", rules=last_card)
    ending = drawn_down_to(2, nearly_gin)
    matches += [ending, played(ending, "take")]
    found = [match.view(match.turn) for match in matches if match.turn is not None]
    assert {view.phase for view in found} == set(get_args(Phase)) - {"over"}
    return found


@pytest.mark.parametrize("every_move", [True, False])
def test_a_batch_is_appraised_as_each_position_would_be_alone(views, every_move):
    asked = [position_of(view) for view in views]
    batched = appraise_batch(asked, every_move=every_move)
    for ours, plain in zip(batched, appraise_each(asked, every_move=every_move), strict=True):
        assert (ours.position, ours.evidence) == (plain.position, plain.evidence)
        assert close(sum(ours.odds, ours.situation), sum(plain.odds, plain.situation))
        for candidate, expected in zip(ours.candidates, plain.candidates, strict=True):
            assert candidate[:3] == expected[:3]
            assert close(candidate.features, expected.features)
        # To the last bit, or equal cards could be ranked one way here and another on a device.
        for role in WEIGHING_ROLES:
            assert ours.outputs(role) == plain.outputs(role)


def close(ours, plain):
    return all(abs(one - other) < 1e-9 for one, other in zip(ours, plain, strict=True))


def test_a_batch_of_one_or_of_none(views):
    assert appraise_batch([], every_move=True) == []
    asked = [position_of(view) for view in views[:40]]
    for position, together in zip(asked, appraise_batch(asked, every_move=False), strict=True):
        (alone,) = appraise_batch([position], every_move=False)
        assert alone.outputs("policy") == together.outputs("policy")


@pytest.mark.parametrize("appraiser", [appraise_each, appraise_batch])
def test_an_appraisal_moves_to_another_score(views, appraiser):
    asked = [position_of(view) for view in views[::20]]
    late = [position._replace(my_need=7, their_need=30) for position in asked]
    pairs = zip(appraiser(asked, every_move=True), appraiser(late, every_move=True), strict=True)
    for early, expected in pairs:
        moved = early.at_score(7, 30)
        assert moved.position == expected.position
        assert moved.outputs("judge") == expected.outputs("judge") != early.outputs("judge")


def test_bots_of_all_levels_choose_together_what_each_would_alone(views):
    chance = random.Random(2)
    turns = [(chance.choice(list(LEVELS)), view) for view in views]
    turns += [("master", view) for view in views[-2:]]
    assert choose_moves(turns, 7) == [create_bot(level, 7).choose(view) for level, view in turns]
