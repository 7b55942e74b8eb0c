"""Every legal move, best first. Hints, reviews, the board and puzzles all ask here.

The policy and two judges each put a value on every move, and the ranking is by a weighted mean.
None is exact, so a move is charged only for a gap that is too wide to be their own error.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Final, NamedTuple

from knockwood.bots.appraisal import Appraisal, Appraiser, appraise, appraise_each
from knockwood.bots.estimates import Estimate, chance_after, estimates_by, hand_worth
from knockwood.bots.position import Position, position_of
from knockwood.game.hand import FULL_STOCK
from knockwood.game.moves import Move
from knockwood.game.view import View

_JUDGES: Final = "judge", "second_judge"
_POLICY_WEIGHT: Final = 0.6
"""Fitted to rollouts of knocking against waiting, where the judges are too keen to knock."""
# In points. The shape is that of the judges' disagreement in self-play, and the size is the most
# that still charges each of the lower levels four fifths of what it really loses.
_FIRST_DOUBT, _DOUBT_PER_DRAW, _KNOCKING_DOUBT = 0.55, 0.08, 3.0
_STANDARD_HAND: Final = 30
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
    second_judge: float

    @property
    def mean(self) -> float:
        judges = (self.judge + self.second_judge) / 2
        return _POLICY_WEIGHT * self.policy + (1 - _POLICY_WEIGHT) * judges


def rank_moves(view: View, appraisal: Appraisal | None = None) -> list[RankedMove]:
    """Each of `view.legal`, best first, judged only by what that seat can see.

    Down the list, the chance to win never rises and the cost never falls.
    Pass the view's `appraisal`, from `appraise_views`, if it is already at hand.
    """
    if not view.legal:
        return []
    appraisal = appraisal or appraise(position_of(view), every_move=True)
    position, stakes = appraisal.position, _stakes_at(appraisal.position)
    first, second = judges = estimates_by(_JUDGES, view, appraisal)
    appeal = {move: _appeal(first[move], second[move], stakes) for move in view.legal}
    favourite = max(appeal, key=appeal.__getitem__)
    opinions = {move: _opinions(move, favourite, judges, stakes) for move in view.legal}
    gains = {move: each.mean for move, each in opinions.items()}
    order = sorted(view.legal, key=lambda move: (gains[move], appeal[move]), reverse=True)
    best = order[0]

    costs = [
        _cost(opinions[best], opinions[move], _doubt(position, first[best], first[move]))
        for move in order
    ]
    # From the worst up, so that no move costs more than one below it.
    costs = [*accumulate(costs[::-1], min)][::-1]
    level = (first[favourite].win_chance + second[favourite].win_chance) / 2
    ranking = []
    for move, cost in zip(order, costs, strict=True):
        # The figures on show follow all three opinions, or they could contradict the order.
        judged = sum(stakes.worth(each[move]) - stakes.worth(each[favourite]) for each in judges)
        points = (first[move].points + second[move].points - judged) / 2 + gains[move]
        chance = level + gains[move] * stakes.chance_per_point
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


def _appeal(first: Estimate, second: Estimate, stakes: _Stakes) -> tuple[bool, float, float]:
    """The policy's order or, where it has no opinion, the judges'."""
    points = first.points + second.points
    if first.preference is None:
        return False, stakes.worth(first) + stakes.worth(second), points
    return True, first.preference, points


def _opinions(
    move: Move, favourite: Move, judges: Sequence[dict[Move, Estimate]], stakes: _Stakes
) -> _Opinions:
    first, second = (stakes.worth(each[move]) - stakes.worth(each[favourite]) for each in judges)
    own, top = judges[0][move], judges[0][favourite]
    if top.preference is not None and own.preference is None:
        # A move that `master` would not even weigh, such as passing up gin, never comes first.
        first, second = min(first, 0.0), min(second, 0.0)
    if top.preference is None or own.preference is None:
        return _Opinions((first + second) / 2, first, second)
    return _Opinions(own.preference - top.preference, first, second)


def _doubt(position: Position, best: Estimate, other: Estimate) -> float:
    """About how far the networks err in comparing two moves, in points."""
    doubt = _FIRST_DOUBT + _DOUBT_PER_DRAW * (FULL_STOCK - position.stock)
    doubt += _KNOCKING_DOUBT * (best.knocks != other.knocks)
    return doubt * hand_worth(position) / _STANDARD_HAND


def _cost(best: _Opinions, other: _Opinions, doubt: float) -> float:
    """Nothing for a gap within the doubt, rising to the whole gap at twice the doubt."""
    gap = best.mean - other.mean
    least = min(ours - theirs for ours, theirs in zip(best, other, strict=True))
    # So a move that any of the three prefers costs nothing.
    doubt = max(doubt, gap - least)
    return max(0.0, min(gap, 2 * (gap - doubt)))
