import copy
import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test

from knockwood import IllegalMoveError, KnockwoodError, Match, Move, Rules, match_from_deal
from knockwood.env import MOVES, action_of, env, episodes, observation_of
from tests.support.games import EVERY_KIND_OF_RULES, HOUSE_RULES, lively_move

SOUTH, NORTH = "AS 2S 3S 7H 7D 7C 9C TC JC KH", "4H 5H 6H 2D 8S 8D 9S JD QS KS"


def play_out(game, choose):
    """Each agent's last reward, and whether it was terminated or truncated."""
    ends = {}
    for agent in game.agent_iter():
        seen, reward, terminated, truncated, _ = game.last()
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
            game.step(None)
            continue
        view = game.match.view(game.possible_agents.index(agent))
        assert reward == 0
        assert {MOVES[action] for action in seen["action_mask"].nonzero()[0]} == set(view.legal)
        assert np.array_equal(seen["observation"], observation_of(view)["observation"])
        game.step(action_of(choose(view)))
    return ends


# The seat that is retired last has no move to make.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("episode", ["hand", "match"])
def test_it_passes_pettingzoos_own_tests(episode):
    api_test(env(HOUSE_RULES, episode=episode), num_cycles=200)
    seed_test(lambda: env(episode=episode), num_cycles=200)


@pytest.mark.parametrize("rules", EVERY_KIND_OF_RULES, ids=range(len(EVERY_KIND_OF_RULES)))
def test_a_hand_pays_its_points_from_the_loser_to_the_winner(rules):
    game, chance = env(rules), random.Random(1)
    for seed in range(3):
        game.reset(seed=seed)
        ends = play_out(game, lambda view: lively_move(view, chance))
        (hand,) = game.match.hands
        won = hand.points if hand.winner == 0 else -hand.points
        assert ends == {"player_0": (won, True, False), "player_1": (-won, True, False)}


def test_a_match_pays_one_at_its_end():
    game, chance = env("hollywood, target=30", episode="match"), random.Random(1)
    game.reset(seed=1)
    ends = play_out(game, lambda view: lively_move(view, chance))
    winner = game.match.result.winner
    assert len(game.match.hands) > 2
    assert (ends[f"player_{winner}"], ends[f"player_{1 - winner}"][0]) == ((1, True, False), -1)
    with pytest.raises(KnockwoodError, match="Call reset"):
        game.step(None)


def test_a_match_in_which_nobody_knocks_is_truncated(monkeypatch):
    monkeypatch.setattr(episodes, "_MOST_VOIDS_IN_A_ROW", 3)
    game = env(episode="match")
    assert set(play_out(game, lambda view: view.legal[0]).values()) == {(0, False, True)}
    assert len(game.match.hands) == 3


def test_a_seed_fixes_the_deals_that_follow_it():
    def deals(seed):
        game = env()
        game.reset(seed=seed)
        return [game.reset() or game.match.view(0).hand for _ in range(3)]

    assert deals(1) == deals(np.int64(1)) != deals(2)
    assert len(set(deals(1))) == 3


def test_an_episode_starts_from_a_given_match():
    game = env(render_mode="ansi")
    game.reset(options={"match": match_from_deal((NORTH, SOUTH), "4S", dealer=0)})
    assert game.render().startswith("Seat 1: AS 2S 3S 7H KH")
    game.step(action_of("take"))
    game.step(action_of("knock KH"))
    assert game.rewards == {"player_0": -82, "player_1": 82}
    with pytest.raises(KnockwoodError, match="a seat to move"):
        game.reset(options={"match": Match().resign(0)})


@pytest.mark.parametrize("action", [-1, len(MOVES), 1.0, None, "pass", np.zeros(2, int)], ids=repr)
def test_what_is_no_action_is_refused(action):
    with pytest.raises(KnockwoodError, match="from 0 to 107"):
        env().step(action)


def test_an_illegal_action_is_refused_and_play_goes_on():
    game = env()
    before = game.last()
    with pytest.raises(IllegalMoveError, match="Take the upcard or pass"):
        game.step(action_of("draw"))
    assert data_equivalence(game.last(), before)
    game.step(np.array(action_of("pass")))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"rules": "quik"}, "no preset called quik"),
        ({"episode": "game"}, "'hand' or 'match'"),
        ({"render_mode": "rgb_array"}, "'ansi' and 'human'"),
    ],
)
def test_a_wrong_argument_is_refused_with_its_cause(given, cause):
    with pytest.raises(KnockwoodError, match=cause):
        env(**given)


def test_a_copy_plays_on_by_itself():
    game = env(Rules(target=20))
    game.reset(seed=1)
    before = game.last()
    for twin in copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
        assert data_equivalence(twin.last(), before)
        assert len(play_out(twin, lambda view: view.legal[-1])) == 2
    assert data_equivalence(game.last(), before)


def test_each_move_has_its_own_action():
    assert [action_of(str(move)) for move in MOVES] == list(range(108))
    assert action_of(Move.parse("knock 2S [3S 4S 5S]")) == 53


def test_sampling_from_a_mask_is_even():
    space, mask = env().action_space("player_0"), np.zeros(108, np.int8)
    space.seed(1)
    assert space.sample(mask) == 0
    mask[[0, 60, 107]] = 1
    counts = Counter(space.sample(mask) for _ in range(900))
    assert (sorted(counts), min(counts.values()) > 250) == ([0, 60, 107], True)


def test_without_the_extra_the_error_says_what_to_install():
    program = "import sys; sys.modules['gymnasium'] = None; import knockwood.env"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "needs gymnasium, which comes with Knockwood's `env` extra" in done.stderr
