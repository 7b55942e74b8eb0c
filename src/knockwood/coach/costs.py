"""What a move cost against the best one, judged from the mover's view alone."""

from typing import Final, NamedTuple

from knockwood.bots.appraisal import Appraisal, appraise, first_move
from knockwood.bots.candidates import Candidate
from knockwood.bots.estimates import Estimate, estimate_from, estimate_moves
from knockwood.bots.master import Master
from knockwood.bots.position import Position, position_of
from knockwood.game.moves import BIG_GIN, Move
from knockwood.game.view import View

_POINTS_PER_MATCH: Final = 40
"""Prices a lost chance to win. It is so low that it matters only when the match is at stake."""


class Verdict(NamedTuple):
    best: Move
    """What `master` would play."""
    cost: float
    """In points, and never negative."""
    win_chance: float
    """After the move that was played."""


def judge_move(view: View, played: Move) -> Verdict:
    """A knock is judged as if it had the default layout."""
    played = Move(played.action, played.card)
    if view.phase in ("fiftieth-card", "last-knock") or BIG_GIN in view.legal:
        best, estimates = Master().choose(view), estimate_moves(view)
    else:
        best, estimates = _best_and_estimates(position_of(view), played)
    ideal, actual = estimates[best], estimates[played]
    at_stake = _POINTS_PER_MATCH * (ideal.win_chance - actual.win_chance)
    return Verdict(best, max(0.0, ideal.points - actual.points, at_stake), actual.win_chance)


def _best_and_estimates(position: Position, played: Move) -> tuple[Move, dict[Move, Estimate]]:
    """Judging just these two moves takes half the time of `estimate_moves`."""
    appraisal = appraise(position, every_move=False)
    candidates = _in_order_of_preference(position, appraisal)
    best = next(iter(candidates))
    if played not in candidates:
        every = _in_order_of_preference(position, appraise(position, every_move=True))
        candidates[played] = every[played]
    two = {move: candidates[move] for move in (best, played)}
    outputs = appraisal._replace(candidates=list(two.values())).outputs("judge")
    return best, {move: estimate_from(position, outputs[at]) for at, move in enumerate(two)}


def _in_order_of_preference(position: Position, appraisal: Appraisal) -> dict[Move, Candidate]:
    scored = zip(appraisal.outputs("policy"), appraisal.candidates, strict=True)
    candidates: dict[Move, Candidate] = {}
    for _, candidate in sorted(scored, key=lambda entry: -entry[0][0]):
        candidates.setdefault(first_move(position, candidate.action, candidate.card), candidate)
    return candidates
