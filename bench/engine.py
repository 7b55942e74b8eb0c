"""The engine beside OpenSpiel's, in one run: uv run --group bench bench/engine.py

Rounds alternate between the two and count CPU time, so a busy machine slows both alike.
"""

import random
import statistics
import time
from collections.abc import Callable

import pyspiel

from knockwood import Cards, Match, Rules, deadwood
from knockwood.bots.simple import Simple
from knockwood.game.cards import DECK

ROUNDS = 9
SOLVED_PER_ROUND = 50_000
HANDS_PER_ROUND = 300

Work = Callable[[], object]


def solving(seed: int) -> tuple[Work, Work]:
    """Fresh hands for each round, and both solvers must agree on every one."""
    chance = random.Random(seed)
    dealt = [chance.sample(DECK, 10) for _ in range(SOLVED_PER_ROUND)]
    ours = [Cards.of(*cards) for cards in dealt]
    # OpenSpiel numbers its suits in another order, which deadwood does not depend on.
    theirs = [[int(card) for card in cards] for cards in dealt]
    min_deadwood = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    assert list(map(deadwood, ours)) == list(map(min_deadwood, theirs))
    return lambda: [deadwood(hand) for hand in ours], lambda: [min_deadwood(h) for h in theirs]


def playing(seed: int) -> tuple[Work, Work]:
    def ours() -> None:
        bot, rules = Simple(seed), Rules()
        for number in range(HANDS_PER_ROUND):
            match = Match(rules, seed=seed * HANDS_PER_ROUND + number)
            while (seat := match.turn) is not None:
                match = match.play(bot.choose(match.view(seat)))

    def theirs() -> None:
        game = pyspiel.load_game("gin_rummy")
        bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in (0, 1)]
        # OpenSpiel's own C++ loop, so that it pays for no calls from Python.
        for number in range(HANDS_PER_ROUND):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed * HANDS_PER_ROUND + number)

    return ours, theirs


def cpu_seconds(work: Work) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(name: str, prepare: Callable[[int], tuple[Work, Work]], count: int, aim: int) -> None:
    rounds = [[count / cpu_seconds(work) for work in prepare(seed)] for seed in range(ROUNDS)]
    ours, theirs = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    print(f"{name:12} {ours:12,.0f}/s {theirs:12,.0f}/s {ours / theirs:6.1f}x {aim:5}x")


if __name__ == "__main__":
    print(f"{'':12} {'Knockwood':>14} {'OpenSpiel':>14} {'ratio':>7} {'target':>6}")
    compare("deadwood", solving, SOLVED_PER_ROUND, aim=2)
    compare("whole hands", playing, HANDS_PER_ROUND, aim=3)
