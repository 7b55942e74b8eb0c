"""What the analysis board loses when parts of a position are left out.

Positions come from `master` playing itself. Each is analysed as a player might give it, and the
first move is then looked up in the ranking of the true position.
"""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean
from typing import Final

from knockwood.batch.appraiser import appraise_batch
from knockwood.batch.choices import choose_moves
from knockwood.coach.board.position import TypedPosition, read_position, text_of_view
from knockwood.coach.board.views import view_from
from knockwood.coach.ranking import RankedMove, appraise_views, entry_for, rank_moves
from knockwood.game.match import Match
from knockwood.game.view import View

HANDS: Final = 60
GIVEN: Final[dict[str, Callable[[TypedPosition], TypedPosition]]] = {
    "The exact history": lambda whole: whole,
    "Every card, but no history": lambda whole: replace(whole, history=None),
    "Of the discards, the last three": lambda whole: replace(
        whole, history=None, discards=whole.discards[-3:]
    ),
    "Of the discards, the top one": lambda whole: replace(
        whole, history=None, discards=whole.discards[-1:]
    ),
}


def decisions() -> list[View]:
    matches, views = [Match(seed=seed) for seed in range(HANDS)], []
    while movers := [match.view(match.turn) for match in matches if match.turn is not None]:
        views += [view for view in movers if len(view.legal) > 1]
        moves = choose_moves([("master", view) for view in movers], 0)
        playing = (match for match in matches if match.turn is not None)
        matches = [match.play(move) for match, move in zip(playing, moves, strict=True)]
    return views


def rankings(views: list[View]) -> list[list[RankedMove]]:
    return list(map(rank_moves, views, appraise_views(views, appraise_batch)))


def main() -> None:
    views = decisions()
    truth = rankings(views)
    wholes = [replace(read_position(text_of_view(view)), stock=view.stock) for view in views]
    print(f"{len(views)} decisions in {HANDS} hands")
    print(f"{'Given':32}  Same move  Points lost  Error in points")
    for name, given in GIVEN.items():
        firsts = [each[0] for each in rankings([view_from(given(each)).view for each in wholes])]
        rows = [
            (true[0], entry_for(true, first.move), first)
            for true, first in zip(truth, firsts, strict=True)
        ]
        same = fmean(best is chosen for best, chosen, _ in rows)
        lost = fmean(best.points - chosen.points for best, chosen, _ in rows)
        error = fmean(abs(shown.points - chosen.points) for _, chosen, shown in rows)
        print(f"{name:32}  {same:9.1%}  {lost:11.2f}  {error:15.1f}")


if __name__ == "__main__":
    main()
