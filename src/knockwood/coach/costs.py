"""What a move cost against the best one, judged from the mover's view alone."""

from knockwood.coach.ranking import RankedMove, entry_for, rank_moves
from knockwood.game.moves import Move
from knockwood.game.view import View


def judge_move(view: View, played: Move) -> RankedMove:
    return entry_for(rank_moves(view), played)
