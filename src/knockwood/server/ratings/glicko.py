"""Glicko-2, after Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

PROVISIONAL_DEVIATION: Final = 110

_START: Final = 1500
_MOST_DEVIATION: Final = 350
_SCALE: Final = 173.7178
_TAU: Final = 0.5
_TOLERANCE: Final = 1e-6


@dataclass(frozen=True)
class Rating:
    rating: float = _START
    deviation: float = _MOST_DEVIATION
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation >= PROVISIONAL_DEVIATION

    def after_idling(self, periods: float) -> "Rating":
        """Less is known of a player who has been away."""
        grown = math.hypot(self.deviation, _SCALE * self.volatility * math.sqrt(periods))
        return replace(self, deviation=min(grown, _MOST_DEVIATION))

    def after(self, results: Sequence[tuple["Rating", float]]) -> "Rating":
        """The rating after one period's results: each an opponent, and 1 for a win or 0."""
        mu, phi = (self.rating - _START) / _SCALE, self.deviation / _SCALE
        information = surprise = 0.0
        for opponent, score in results:
            weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
            expected = 1 / (1 + math.exp(-weight * (mu - (opponent.rating - _START) / _SCALE)))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        volatility = _next_volatility(self.volatility, phi, 1 / information, surprise / information)
        phi = 1 / math.sqrt(1 / (phi**2 + volatility**2) + information)
        rating = self.rating + _SCALE * phi**2 * surprise
        return Rating(rating, min(_SCALE * phi, _MOST_DEVIATION), volatility)


def _next_volatility(volatility: float, phi: float, variance: float, improvement: float) -> float:
    """The paper's step 5: the root of `f`, by the Illinois method."""
    start = math.log(volatility**2)
    excess = improvement**2 - phi**2 - variance

    def f(x: float) -> float:
        grown = math.exp(x)
        pull = grown * (excess - grown) / (2 * (phi**2 + variance + grown) ** 2)
        return pull - (x - start) / _TAU**2

    a, b = start, math.log(excess) if excess > 0 else start - _TAU
    while excess <= 0 and f(b) < 0:
        b -= _TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)
