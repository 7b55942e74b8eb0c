"""Learns gin rummy from its scores alone, in under a minute: python examples/learner.py

The policy is linear in a few facts about each card, and REINFORCE trains it against a bot.
"""

import numpy as np

from knockwood.env import MOVES, GymEnv, action_of

RANK, SUIT = np.arange(52) % 13, np.arange(52) // 13
# For each pair of cards, how far the second is above the first in one suit.
ABOVE = (RANK - RANK[:, None]) * (SUIT[:, None] == SUIT)
SAME_RANK = (RANK[:, None] == RANK) & (SUIT[:, None] != SUIT)
RELATIONS = np.array([SAME_RANK, *(gap == ABOVE for gap in (-2, -1, 1, 2))], np.float32)
VALUE = np.minimum(RANK + 1, 10) / 5 - 1
TAKE = action_of("take")
BATCH, RATE = 20, 0.3


def features(observation):
    """A row for each action: facts about the card that it gives up, or about the one it takes."""
    hand, top = observation[:52], observation[52:104]
    alike, low2, low, high, high2 = RELATIONS @ hand
    melds = (alike >= 2) | (low * low2 + low * high + high * high2 > 0)
    facts = np.array([melds, alike > 0, low + high > 0, VALUE]).T
    rows = np.zeros((len(MOVES), 10))
    rows[:52, :4] = rows[52:104, :4] = facts
    rows[52:104, 4] = 1
    rows[TAKE, 5:] = [*top @ facts, 1]
    return rows


def play_hand(game, weights):
    """The points won, and the direction that makes this hand's choices likelier."""
    (seen, _), direction, over = game.reset(), 0, False
    while not over:
        legal = seen["action_mask"].nonzero()[0]
        rows = features(seen["observation"])[legal]
        odds = np.exp(rows @ weights)
        chances = odds / odds.sum()
        choice = game.np_random.choice(len(legal), p=chances)
        direction += rows[choice] - chances @ rows
        seen, points, over, _, _ = game.step(legal[choice])
    return points, direction


def train(rounds=10, batches=25):
    """Yields each round's points per hand, and its share of hands won."""
    game, weights = GymEnv("beginner"), np.zeros(10)
    game.reset(seed=1)
    for _ in range(rounds):
        scored = []
        for _ in range(batches):
            hands = [play_hand(game, weights) for _ in range(BATCH)]
            points, directions = map(np.array, zip(*hands, strict=True))
            step = (points - points.mean()) @ directions
            weights += RATE * step / np.linalg.norm(step)
            scored += list(points)
        yield np.mean(scored), np.mean(np.array(scored) > 0)


if __name__ == "__main__":
    for number, (points, won) in enumerate(train(), 1):
        print(f"Round {number:2}: {points:+5.1f} points a hand, {won:4.0%} of hands won")
