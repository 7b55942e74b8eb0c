"""What many reviews say of a player, and only as much as they can bear out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import Final, Literal, TypeAlias, get_args

from knockwood.coach.review import Decision, DecisionKind, Performance, accuracy_of

Direction: TypeAlias = Literal["up", "down", "unclear"]

MATCHES_FOR_A_LEAK: Final = 5
MATCHES_FOR_A_TREND: Final = 10
_LEAST_LEAK: Final = 0.25
# Standard errors. With ten matches, chance alone passes this about one time in twenty.
_CLEAR: Final = 2.3
# Points a match. The coach's own errors count as luck, and more matches do not average them away.
_LUCK_BIAS: Final = 10


@dataclass(frozen=True)
class Figures:
    """One seat's play in one match. `lost` is the cost of its decisions, by their kind."""

    hands: int
    decisions: int
    lost: dict[DecisionKind, float]
    skill: float
    luck: float


@dataclass
class AccuracyPoint:
    at: int
    accuracy: float


@dataclass
class Progress:
    """`history` has each reviewed match, oldest first. The coach has `waiting` more to review.

    `lost` is in points a hand, and `skill` and `luck` in points a match. `leak` stays null until
    `needed_for_leak` matches, and the directions until `needed_for_trend`.
    """

    waiting: int
    history: list[AccuracyPoint]
    accuracy: float | None
    lost: dict[DecisionKind, float]
    leak: DecisionKind | None
    skill: float
    luck: float
    accuracy_direction: Direction | None
    """The later half of the matches, against the earlier."""
    luck_direction: Direction | None
    needed_for_leak: int
    needed_for_trend: int


def figures_of(own: Sequence[Decision], performance: Performance) -> Figures:
    lost = {
        kind: round(sum(each.cost for each in own if each.kind == kind), 2)
        for kind in get_args(DecisionKind)
    }
    hands = len({decision.hand for decision in own})
    return Figures(hands, len(own), lost, performance.skill, performance.luck)


def progress_of(oldest_first: Sequence[tuple[int, Figures]], waiting: int) -> Progress:
    """Given each match's time and figures."""
    matches = [figures for _, figures in oldest_first]
    history = [AccuracyPoint(at, _accuracy([figures])) for at, figures in oldest_first]
    hands = sum(match.hands for match in matches) or 1
    lost: dict[DecisionKind, float] = {
        kind: round(sum(match.lost[kind] for match in matches) / hands, 2)
        for kind in get_args(DecisionKind)
    }
    worst = max(lost, key=lost.__getitem__)
    lucks = [match.luck for match in matches]
    enough = len(matches) >= MATCHES_FOR_A_TREND
    return Progress(
        waiting=waiting,
        history=history,
        accuracy=_accuracy(matches) if matches else None,
        lost=lost,
        leak=worst if len(matches) >= MATCHES_FOR_A_LEAK and lost[worst] >= _LEAST_LEAK else None,
        skill=round(fmean([match.skill for match in matches] or [0]), 1),
        luck=round(fmean(lucks or [0]), 1),
        accuracy_direction=_trend([point.accuracy for point in history]) if enough else None,
        luck_direction=_direction(fmean(lucks), _error(lucks), _LUCK_BIAS) if enough else None,
        needed_for_leak=MATCHES_FOR_A_LEAK,
        needed_for_trend=MATCHES_FOR_A_TREND,
    )


def _accuracy(matches: Sequence[Figures]) -> float:
    lost = sum(sum(match.lost.values()) for match in matches)
    return accuracy_of(lost / sum(match.decisions for match in matches))


def _trend(values: Sequence[float]) -> Direction:
    earlier, later = values[: len(values) // 2], values[len(values) // 2 :]
    return _direction(fmean(later) - fmean(earlier), math.hypot(_error(earlier), _error(later)))


def _error(values: Sequence[float]) -> float:
    """The standard error of their mean."""
    return math.sqrt(variance(values) / len(values))


def _direction(difference: float, error: float, bias: float = 0) -> Direction:
    if abs(difference) <= _CLEAR * error + bias:
        return "unclear"
    return "up" if difference > 0 else "down"
