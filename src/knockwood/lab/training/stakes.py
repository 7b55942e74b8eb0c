"""What a hand's points are worth: the chance to win the match from each score."""

from typing import Final

import numpy as np

from knockwood.bots.position import Position, typical_points
from knockwood.lab.training.mlp import Floats

MOST_POINTS: Final = 125
_MOST_NEEDED: Final = 300


def solve_win_chances(hands_by_points: Floats) -> Floats:
    """The chance to win by (my need, their need), if equal players win hands of these sizes."""
    sizes = hands_by_points / (2 * hands_by_points[1:].sum())
    chances = np.zeros((_MOST_NEEDED + 1, _MOST_NEEDED + 1), np.float32)
    chances[0, :] = 1
    for mine in range(1, _MOST_NEEDED + 1):
        for theirs in range(1, _MOST_NEEDED + 1):
            chance = 0.0
            for points in range(1, len(sizes)):
                won = chances[max(mine - points, 0), theirs]
                lost = chances[mine, max(theirs - points, 0)]
                chance += sizes[points] * (won + lost)
            chances[mine, theirs] = chance
    return chances


def chance_after(chances: Floats, position: Position, points: int) -> float:
    """The mover's chance to win the match once it has won, or lost, so many points."""
    mine = max(position.my_need - max(points, 0), 0)
    theirs = max(position.their_need + min(points, 0), 0)
    return float(chances[mine, theirs])


def swing(chances: Floats, position: Position) -> float:
    """How far a typical hand moves the chance to win.

    Rewards are counted in swings, so that a hand teaches as much at 90-0 as at 90-90.
    """
    points = int(typical_points(position.terms)) * position.terms.multiplier
    gap = chance_after(chances, position, points) - chance_after(chances, position, -points)
    return max(gap / 2, 0.02)
