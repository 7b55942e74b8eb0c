"""Ratings that best explain a set of arena results."""

import math
from collections.abc import Mapping
from typing import Final

_POINTS_PER_LOGIT: Final = 400 / math.log(10)
_ROUNDS: Final = 2000


def fit_ratings(wins: Mapping[tuple[str, str], float], anchor: str, at: int) -> dict[str, int]:
    """The Bradley-Terry fit of wins by (winner, loser), on the scale of Elo and Glicko.

    Everyone must have both won and lost. `anchor` is given the rating `at`.
    """
    strengths = {name: 1.0 for pairing in wins for name in pairing}
    for _ in range(_ROUNDS):
        for name in strengths:
            won = sum(count for (winner, _), count in wins.items() if winner == name)
            exposure = sum(
                count / (strengths[winner] + strengths[loser])
                for (winner, loser), count in wins.items()
                if name in (winner, loser)
            )
            strengths[name] = won / exposure
    return {
        name: round(at + _POINTS_PER_LOGIT * math.log(strength / strengths[anchor]))
        for name, strength in strengths.items()
    }
