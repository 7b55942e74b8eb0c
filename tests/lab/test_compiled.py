import pytest

from knockwood.bots import master
from knockwood.bots.position import position_of
from knockwood.lab import compiled
from tests.support.games import EVERY_KIND_OF_RULES, positions


def test_the_compiled_policy_scores_every_candidate_as_the_plain_one_does():
    for seed, rules in enumerate(EVERY_KIND_OF_RULES):
        turns = [match for match in positions(rules, seed, most_hands=3) if match.turn is not None]
        for match in turns[::3]:
            position = position_of(match.view(match.turn))
            expected = [pytest.approx(each, abs=1e-3) for each in master.score_candidates(position)]
            assert compiled.score_candidates(position) == expected
