"""The chance to win two of Hollywood's three games."""

from math import inf

from knockwood.bots.appraisal import Appraisal
from knockwood.bots.candidates import lead
from knockwood.bots.position import position_of
from knockwood.coach.ranking import RankedMove, entry_for, rank_moves
from knockwood.game.scoring import Game
from knockwood.game.sheet import ScoreSheet
from knockwood.game.view import View


def match_chance(sheet: ScoreSheet, view: View, appraisal: Appraisal, entry: RankedMove) -> float:
    """The chance to win the match after a move. Only in Hollywood is that not its own."""
    game = _deciding_game(sheet, view) if view.rules.hollywood else sheet.games[0]
    if game.winner is not None:
        return float(game.winner == view.seat)
    if game.scores == sheet.scores:
        return entry.win_chance
    view = _seen_in(game, view)
    needs = (view.rules.target - score for score in view.scores)
    return entry_for(rank_moves(view, appraisal.at_score(*needs)), entry.move).win_chance


def _deciding_game(sheet: ScoreSheet, view: View) -> Game:
    """The games share their hands, so whoever wins the middle one by lead mostly wins two."""

    def standing(game: Game) -> float:
        if game.winner is None:
            return lead(position_of(_seen_in(game, view)))
        return inf if game.winner == view.seat else -inf

    return sorted(sheet.games, key=standing)[1]


def _seen_in(game: Game, view: View) -> View:
    return view._replace(scores=(game.scores[view.seat], game.scores[1 - view.seat]))
