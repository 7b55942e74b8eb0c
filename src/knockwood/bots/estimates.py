"""What each legal move is worth, judged from the view alone, if `master` then plays both seats."""

from collections.abc import Sequence
from math import inf
from typing import Final, NamedTuple

from knockwood.bots.appraisal import Appraisal, appraise, first_move
from knockwood.bots.candidates import lead
from knockwood.bots.position import KNOCK, Position, position_of, typical_points
from knockwood.bots.reading import logistic
from knockwood.bots.weights import Role
from knockwood.game.moves import BIG_GIN, PASS, Move
from knockwood.game.view import View

POLICY_SCALE: Final = 0.2
"""The policy's output times this is a move's advantage, in what a typical hand is worth."""
LAST_CHANCES: Final = "fiftieth-card", "last-knock"
"""The phases that the policy never met."""


class Estimate(NamedTuple):
    points: float
    """The points that this seat can expect from the hand. The opponent's count as negative."""
    win_chance: float
    """This seat's chance to win the match."""
    preference: float | None = None
    """The policy's own opinion, in points, of which only differences mean anything.

    None for a move of a kind that it never learned to weigh.
    """
    knocks: bool = False
    """Whether the move is a knock, or a take that `master` would follow with one."""


def estimate_moves(view: View) -> dict[Move, Estimate]:
    """The first judge's estimate for each of `view.legal`."""
    if not view.legal:
        return {}
    return estimates_by(["judge"], view, appraise(position_of(view), every_move=True))[0]


def estimates_by(
    judges: Sequence[Role], view: View, appraisal: Appraisal
) -> list[dict[Move, Estimate]]:
    """Each judge's estimate for each of `view.legal`."""
    position, plausible = appraisal.position, appraisal.plausible()
    unit, outputs = hand_worth(position), appraisal.outputs("policy", plausible)
    scores = {at: POLICY_SCALE * unit * s for at, (s,) in zip(plausible, outputs, strict=True)}
    # A take has a candidate for each discard that could follow, and the policy's choice comes last.
    chosen: dict[Move, int] = {}
    for at in sorted(range(len(appraisal.candidates)), key=lambda at: scores.get(at, -inf)):
        candidate = appraisal.candidates[at]
        if view.phase != "fiftieth-card" or candidate.action == KNOCK:
            chosen[first_move(position, candidate.action, candidate.card)] = at
    preferences = {} if view.phase in LAST_CHANCES else scores
    knocks = {at for at, each in enumerate(appraisal.candidates) if each.action == KNOCK}

    def estimated(judge: Role) -> dict[Move, Estimate]:
        even, judged = lead(position), appraisal.outputs(judge, chosen.values())
        estimates = {
            move: Estimate(points * unit, logistic(even + edge), preferences.get(at), at in knocks)
            for (move, at), (points, edge) in zip(chosen.items(), judged, strict=True)
        }
        if view.phase == "fiftieth-card":
            estimates[PASS] = Estimate(0.0, chance_after(position, 0))
        if BIG_GIN in view.legal:
            gins = [
                estimates[move]
                for move, at in chosen.items()
                if at in knocks and not appraisal.candidates[at].outlook.deadwood
            ]
            estimates[BIG_GIN] = _big_gin(view, position, gins)
        return {move: estimates[move] for move in view.legal}

    return [estimated(judge) for judge in judges]


def hand_worth(position: Position) -> float:
    """The points of a typical hand, with any doubling."""
    return typical_points(position.terms) * position.terms.multiplier


def chance_after(position: Position, points: float) -> float:
    """The chance to win, by the score alone, once this seat has won or lost so many points."""
    mine = position.my_need - max(round(points), 0)
    theirs = position.their_need + min(round(points), 0)
    if min(mine, theirs) <= 0:
        return float(mine <= 0)
    return logistic(lead(position._replace(my_need=mine, their_need=theirs)))


def _big_gin(view: View, position: Position, gins: list[Estimate]) -> Estimate:
    """Big gin is the best gin, with another bonus."""
    more = (view.rules.big_gin_bonus - view.rules.gin_bonus) * view.multiplier
    points, chance = max(gin.points for gin in gins), max(gin.win_chance for gin in gins)
    chance += chance_after(position, points + more) - chance_after(position, points)
    preferences = [gin.preference + more for gin in gins if gin.preference is not None]
    preference = max(preferences, default=None)
    return Estimate(points + more, min(max(chance, 0.0), 1.0), preference, knocks=True)
