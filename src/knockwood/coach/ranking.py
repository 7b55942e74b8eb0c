"""Every legal move, best first. Hints, reviews, the board and puzzles all ask here.

The policy and the judge each put a value on every move, and the ranking is by the mean of the two.
Neither is exact, so a move is charged only for a gap that is too wide to be their own error.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Final, NamedTuple

from knockwood.bots.appraisal import Appraisal, Appraiser, appraise, appraise_each
from knockwood.bots.estimates import Estimate, chance_after, estimate_moves, hand_worth
from knockwood.bots.position import Position, position_of
from knockwood.game.moves import Move
from knockwood.game.view import View

_LEAST_DOUBT: Final = 1.0
"""In points. Any more, and the lower levels would be charged clearly less than they lose."""
# In typical hands from the target: where the score starts to matter, and where only it does.
_FAR, _NEAR = 3.3, 1.0
_SETTLED_SWING: Final = 0.03
"""If a hand moves the chance to win by less, the match is all but decided."""


class RankedMove(NamedTuple):
    move: Move
    points: float
    """The points that this seat can expect from the hand. The opponent's count as negative."""
    win_chance: float
    """This seat's chance to win the match or, in Hollywood, the first open game."""
    cost: float
    """The points that it gives up against the first move. Zero if it is too close to call."""


class _Stakes(NamedTuple):
    """What the score makes of a hand's points."""

    chance_per_point: float
    urgency: float
    """How far to play for the chance to win rather than for points, from 0 to 1."""

    def worth(self, estimate: Estimate) -> float:
        by_chance = estimate.win_chance / self.chance_per_point
        return estimate.points + self.urgency * (by_chance - estimate.points)


class _Opinions(NamedTuple):
    """How many points better a move is than `master`'s."""

    policy: float
    judge: float

    @property
    def mean(self) -> float:
        return (self.policy + self.judge) / 2


def rank_moves(view: View, appraisal: Appraisal | None = None) -> list[RankedMove]:
    """Each of `view.legal`, best first, judged only by what that seat can see.

    Down the list, the chance to win never rises and the cost never falls.
    Pass the view's `appraisal`, from `appraise_views`, if it is already at hand.
    """
    if not view.legal:
        return []
    appraisal = appraisal or appraise(position_of(view), every_move=True)
    estimates, stakes = estimate_moves(view, appraisal), _stakes_at(appraisal.position)
    favourite = max(estimates.values(), key=lambda estimate: _appeal(estimate, stakes))
    opinions = {move: _opinions(each, favourite, stakes) for move, each in estimates.items()}
    order = sorted(
        estimates,
        key=lambda move: (opinions[move].mean, _appeal(estimates[move], stakes)),
        reverse=True,
    )
    # From the worst up, so that no move costs more than one below it.
    costs = accumulate((_cost(opinions[order[0]], opinions[move]) for move in order[::-1]), min)
    ranking = []
    for move, cost in zip(order, [*costs][::-1], strict=True):
        # The figures on show carry the policy's opinion too, or they could contradict the order.
        gain = opinions[move].mean
        points = estimates[move].points + gain - opinions[move].judge
        chance = favourite.win_chance + gain * stakes.chance_per_point
        ranking.append(RankedMove(move, points, min(max(chance, 0.0), 1.0), cost))
    return ranking


def appraise_views(views: Sequence[View], appraiser: Appraiser = appraise_each) -> list[Appraisal]:
    """What `rank_moves` needs for each view, in one call of the appraiser."""
    return appraiser([position_of(view) for view in views], every_move=True)


def entry_for(ranking: Sequence[RankedMove], move: Move) -> RankedMove:
    """A knock is judged as if it had the default layout."""
    plain = Move(move.action, move.card)
    return next(entry for entry in ranking if entry.move == plain)


def _stakes_at(position: Position) -> _Stakes:
    hand = hand_worth(position)
    swing = (chance_after(position, hand) - chance_after(position, -hand)) / 2
    hands_left = min(position.my_need, position.their_need) / hand
    nearness = min(max((_FAR - hands_left) / (_FAR - _NEAR), 0.0), 1.0)
    return _Stakes(swing / hand, nearness * min(swing / _SETTLED_SWING, 1.0))


def _appeal(estimate: Estimate, stakes: _Stakes) -> tuple[bool, float, float]:
    """`master`'s own order: by the policy, and by the judge where the policy has no opinion."""
    if estimate.preference is None:
        return False, stakes.worth(estimate), estimate.points
    return True, estimate.preference, estimate.points


def _opinions(estimate: Estimate, favourite: Estimate, stakes: _Stakes) -> _Opinions:
    judged = stakes.worth(estimate) - stakes.worth(favourite)
    if estimate.preference is None or favourite.preference is None:
        # One voice is not enough to put first a move that `master` would not even weigh.
        return _Opinions(min(judged, 0.0), min(judged, 0.0))
    return _Opinions(estimate.preference - favourite.preference, judged)


def _cost(best: _Opinions, other: _Opinions) -> float:
    """Nothing for a gap within the doubt, rising to the whole gap at twice the doubt."""
    gap = best.mean - other.mean
    # Each opinion lies this far from their mean, so a move that either prefers costs nothing.
    doubt = max(abs(best.policy - other.policy - gap), _LEAST_DOUBT)
    return min(gap, max(0.0, 2 * (gap - doubt)))
