"""The ways in which one move beats another, and which of them matters most."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from knockwood.coach.sentences import Sentence, say

# About what the judge pays, in points, for a point of deadwood and for a chance of 1. These only
# put true statements in order.
PER_DEADWOOD: Final = 0.25
PER_MELD_CHANCE: Final = 30
PER_KNOCK_CHANCE: Final = 4
PER_GIN_CHANCE: Final = 40
PER_GIN_OUT_CHANCE: Final = PER_GIN_CHANCE + PER_MELD_CHANCE
"""An out for gin melds too, and is told of only once."""
PER_DANGER: Final = 5
PER_THEIR_GIN: Final = 12
PER_WAY_TO_MELD: Final = 0.1

_LEAST_WEIGHT: Final = 0.2
_LEAST_SHARE: Final = 0.2
_MAIN_SHARE: Final = 0.15


class Cause(NamedTuple):
    weight: float
    """About how many points it accounts for."""
    sentence: Sentence


def by_weight(causes: Iterable[Cause], least: float = _LEAST_WEIGHT) -> list[Sentence]:
    ordered = sorted(causes, key=lambda cause: -cause.weight)
    return [cause.sentence for cause in ordered if cause.weight >= least]


def main_first(causes: Sequence[Cause], gap: float) -> list[Sentence]:
    """Leaves out what is too slight to mention beside the main cause.

    One that explains little of the `gap` between the moves is not passed off as the main cause.
    """
    main = max((cause.weight for cause in causes), default=0)
    sentences = by_weight(causes, max(_LEAST_WEIGHT, _LEAST_SHARE * main))
    return [no_one_cause(gap), *sentences] if sentences and main < _MAIN_SHARE * gap else sentences


def no_one_cause(gap: float) -> Sentence:
    return say("no_one_cause", points=round(gap)) if gap >= 1 else say("close_call")
