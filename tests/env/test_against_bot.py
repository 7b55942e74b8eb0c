import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from examples import learner
from knockwood import KnockwoodError
from knockwood.bots.levels import LEVELS
from knockwood.bots.simple import Simple
from knockwood.env import GymEnv, action_of, against_bot
from tests.support.games import stacked


def play_out(game, seed):
    """Returns the rewards."""
    (seen, _), bot, rewards, over = game.reset(seed=seed), Simple(1), [], False
    while not over:
        assert np.array_equal(seen["action_mask"], game.action_masks())
        seen, reward, over, _, _ = game.step(action_of(bot.choose(game.match.view(0))))
        rewards.append(reward)
    return rewards


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("episode", ["hand", "match"])
def test_it_passes_gymnasiums_own_check(episode):
    check_env(gymnasium.make("knockwood/GinRummy-v0", opponent="casual", episode=episode).unwrapped)


@pytest.mark.parametrize("opponent", [*LEVELS, "simple"])
def test_a_hand_against_each_bot_pays_its_points_and_repeats_with_its_seed(opponent):
    game = GymEnv(opponent)
    *earlier, last = rewards = play_out(game, seed=1)
    (hand,) = game.match.hands
    assert (any(earlier), last) == (False, hand.points if hand.winner == 0 else -hand.points)
    assert play_out(game, seed=1) == rewards


def test_a_match_against_ones_own_strategy_pays_one():
    game = GymEnv(Simple(2), "quick", episode="match")
    assert sum(play_out(game, seed=1)) == (1 if game.match.result.winner == 0 else -1)


@pytest.mark.parametrize(("episode", "reward"), [("hand", -125), ("match", -1)])
def test_an_illegal_action_is_the_worst_loss(episode, reward):
    game = GymEnv(episode=episode)
    game.reset(seed=1)
    _, *outcome, info = game.step(action_of("big-gin"))
    assert (outcome, list(info)) == ([reward, True, False], ["illegal"])
    with pytest.raises(KnockwoodError, match="Call reset"):
        game.step(action_of("pass"))


def test_a_hand_that_the_bot_ends_at_once_is_dealt_again(monkeypatch):
    game, deal = GymEnv("simple"), against_bot.Match
    north = "AS 2S 3S 7H 7D 7C 9C TC JC KH"
    rigged = [stacked("4H 5H 6H 2D 8S 8D 9S JD QS KS", north, "4S").play("pass")]
    monkeypatch.setattr(
        against_bot, "Match", lambda rules, seed: rigged.pop() if rigged else deal(rules, seed=seed)
    )
    assert game.reset(seed=1)[0]["action_mask"].any()
    assert not rigged


def test_an_unknown_opponent_is_refused_at_once():
    with pytest.raises(KnockwoodError, match="no level called owl"):
        GymEnv("owl")


def test_the_example_learns():
    (first, _), _, (last, _) = learner.train(rounds=3, batches=5)
    assert last > first + 10
