"""Every legal move, best first. Hints, reviews, the board and puzzles all ask here."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from knockwood.bots.appraisal import Appraisal, Appraiser, appraise_each
from knockwood.bots.estimates import Estimate, estimate_moves
from knockwood.bots.position import position_of
from knockwood.game.moves import Move
from knockwood.game.view import View

_POINTS_PER_MATCH: Final = 40


class RankedMove(NamedTuple):
    move: Move
    points: float
    """The points that this seat can expect from the hand. The opponent's count as negative."""
    win_chance: float
    """This seat's chance to win the match or, in Hollywood, the first open game."""
    cost: float
    """The points that it gives up against the first move. Zero if it is too close to call."""


def rank_moves(view: View, appraisal: Appraisal | None = None) -> list[RankedMove]:
    """Each of `view.legal`, best first, judged only by what that seat can see.

    Pass the view's `appraisal`, from `appraise_views`, if it is already at hand.
    """
    estimates = estimate_moves(view, appraisal)

    def worth(estimate: Estimate) -> float:
        return (estimate.points + 5 * _POINTS_PER_MATCH * estimate.win_chance) / 2

    order = sorted(estimates, key=lambda move: -worth(estimates[move]))
    return [
        RankedMove(move, *estimates[move], worth(estimates[order[0]]) - worth(estimates[move]))
        for move in order
    ]


def appraise_views(views: Sequence[View], appraiser: Appraiser = appraise_each) -> list[Appraisal]:
    """What `rank_moves` needs for each view, in one call of the appraiser."""
    return appraiser([position_of(view) for view in views], every_move=True)


def entry_for(ranking: Sequence[RankedMove], move: Move) -> RankedMove:
    """A knock is judged as if it had the default layout."""
    plain = Move(move.action, move.card)
    return next(entry for entry in ranking if entry.move == plain)
