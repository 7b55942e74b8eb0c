"""The public outcome of hands and matches, as messages."""

from collections.abc import Sequence
from typing import Literal

from knockwood.game.cards import Cards
from knockwood.game.hand import HandResult
from knockwood.game.melds import deadwood
from knockwood.game.scoring import MatchResult, Total
from knockwood.game.showdown import Outcome
from knockwood.table.messages import (
    Ending,
    FinalResult,
    FinalTotal,
    LaidOff,
    SheetRow,
    ShowdownReport,
)
from knockwood.table.own_cards import arrangement, names


def showdown_report(result: HandResult) -> ShowdownReport | None:
    showdown, knocker, winner = result.showdown, result.knocker, result.winner
    if showdown is None or knocker is None or winner is None:
        return None
    layouts = arrangement(showdown.knocker), arrangement(showdown.defender)
    extended = list(showdown.knocker.melds)
    defender_cards = showdown.defender.unmelded
    for layoff in showdown.layoffs:
        extended[layoff.meld] |= layoff.card
        defender_cards |= layoff.card
    defender_cards |= Cards(sum(meld.mask for meld in showdown.defender.melds))
    return ShowdownReport(
        outcome=showdown.outcome,
        knocker=knocker,
        winner=winner,
        layouts=(layouts[knocker], layouts[1 - knocker]),
        layoffs=[LaidOff(str(layoff.card), layoff.meld) for layoff in showdown.layoffs],
        extended_melds=[names(meld) for meld in extended],
        deadwood_before_layoffs=deadwood(defender_cards),
        layoff_points=sum(layoff.card.value for layoff in showdown.layoffs),
        difference=showdown.difference,
        bonus=showdown.bonus,
        multiplier=showdown.multiplier,
        points=showdown.points,
    )


def score_sheet(results: Sequence[HandResult]) -> list[SheetRow]:
    rows = []
    scores = [0, 0]
    for result in results:
        winner, points = result.winner, result.points
        if winner is not None:
            scores[winner] += points
        outcome: Outcome | Literal["void"] = result.showdown.outcome if result.showdown else "void"
        rows.append(SheetRow(outcome, result.void, winner, points, (scores[0], scores[1])))
    return rows


def final_report(ending: Ending, result: MatchResult | None) -> FinalResult:
    if result is None:
        return FinalResult(ending, None, None)
    first, second = map(_final_total, result.totals)
    return FinalResult(ending, result.winner, (first, second))


def _final_total(total: Total) -> FinalTotal:
    bonuses = total.game_bonus, total.box_bonus, total.shutout_bonus
    return FinalTotal(total.hand_points, total.hands_won, *bonuses, total.total)
