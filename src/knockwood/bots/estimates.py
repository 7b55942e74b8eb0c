"""What each legal move is worth, judged from the view alone, if `master` then plays both seats."""

from typing import NamedTuple

from knockwood.bots.appraisal import Appraisal, appraise, first_move
from knockwood.bots.candidates import lead
from knockwood.bots.position import KNOCK, Position, position_of, typical_points
from knockwood.bots.reading import logistic
from knockwood.game.moves import BIG_GIN, PASS, Move
from knockwood.game.view import View


class Estimate(NamedTuple):
    points: float
    """The points that this seat can expect from the hand. The opponent's count as negative."""
    win_chance: float
    """This seat's chance to win the match."""


def estimate_moves(view: View, appraisal: Appraisal | None = None) -> dict[Move, Estimate]:
    """An estimate for each of `view.legal`."""
    if not view.legal:
        return {}
    appraisal = appraisal or appraise(position_of(view), every_move=True)
    position = appraisal.position
    judged = zip(
        appraisal.outputs("policy"), appraisal.outputs("judge"), appraisal.candidates, strict=True
    )
    estimates = {}
    # A take has a candidate for each discard that could follow, and the policy's choice comes last.
    for _, outputs, candidate in sorted(judged, key=lambda entry: entry[0]):
        if view.phase != "fiftieth-card" or candidate.action == KNOCK:
            move = first_move(position, candidate.action, candidate.card)
            estimates[move] = estimate_from(position, outputs)
    if view.phase == "fiftieth-card":
        estimates[PASS] = Estimate(0.0, logistic(lead(position)))
    if BIG_GIN in view.legal:
        estimates[BIG_GIN] = _big_gin(view, position, max(estimates.values()))
    return {move: estimates[move] for move in view.legal}


def estimate_from(position: Position, judges_outputs: list[float]) -> Estimate:
    points, edge = judges_outputs
    unit = typical_points(position.terms) * position.terms.multiplier
    return Estimate(points * unit, logistic(lead(position) + edge))


def _big_gin(view: View, position: Position, gin: Estimate) -> Estimate:
    """Big gin is gin with another bonus."""
    points = gin.points + (view.rules.big_gin_bonus - view.rules.gin_bonus) * view.multiplier
    need = position.my_need - round(points)
    return Estimate(points, logistic(lead(position._replace(my_need=need))) if need > 0 else 1.0)
