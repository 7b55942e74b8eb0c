"""The chance to win two of Hollywood's three games."""

from collections.abc import Sequence
from math import inf

from knockwood.bots.appraisal import Appraiser, appraise_each
from knockwood.bots.candidates import lead
from knockwood.bots.position import position_of
from knockwood.coach.ranking import RankedMove, appraise_views, entry_for, rank_moves
from knockwood.game.scoring import Game
from knockwood.game.sheet import ScoreSheet
from knockwood.game.view import View


def match_chances(
    moves: Sequence[tuple[ScoreSheet, View, RankedMove]], appraiser: Appraiser = appraise_each
) -> list[float]:
    """The chance to win the match after each move. Only in Hollywood is that not its own."""
    chances = [entry.win_chance for _, _, entry in moves]
    elsewhere: dict[int, View] = {}
    for index, (sheet, view, _) in enumerate(moves):
        game = _deciding_game(sheet, view) if view.rules.hollywood else sheet.games[0]
        if game.winner is not None:
            chances[index] = float(game.winner == view.seat)
        elif game.scores != sheet.scores:
            elsewhere[index] = _seen_in(game, view)
    appraisals = appraise_views(list(elsewhere.values()), appraiser) if elsewhere else []
    for (index, view), appraisal in zip(elsewhere.items(), appraisals, strict=True):
        chances[index] = entry_for(rank_moves(view, appraisal), moves[index][2].move).win_chance
    return chances


def _deciding_game(sheet: ScoreSheet, view: View) -> Game:
    """The games share their hands, so whoever wins the middle one by lead mostly wins two."""

    def standing(game: Game) -> float:
        if game.winner is None:
            return lead(position_of(_seen_in(game, view)))
        return inf if game.winner == view.seat else -inf

    return sorted(sheet.games, key=standing)[1]


def _seen_in(game: Game, view: View) -> View:
    return view._replace(scores=(game.scores[view.seat], game.scores[1 - view.seat]))
