"""A confirmed position's themes and starting rating."""

import math
from statistics import fmean
from typing import Final

from knockwood.bots.appraisal import Appraisal, first_move
from knockwood.bots.levels import create_bot
from knockwood.bots.master import score_candidates
from knockwood.bots.position import position_of
from knockwood.coach.puzzle_positions import position_text
from knockwood.coach.puzzles import Puzzle, Theme, question_of
from knockwood.game.moves import Move
from knockwood.game.view import View
from knockwood.lab.puzzles.prospects import Prospect

_ENDGAME_STOCK: Final = 12
_SAFER_BY: Final = 0.15
_RATED_BY: Final = "beginner", "casual", "club", "expert"
_TRIES: Final = 6


def puzzle_from(prospect: Prospect, appraisal: Appraisal) -> Puzzle:
    view, answer = prospect.view, prospect.answer
    themes = themes_of(prospect, appraisal)
    rating = starting_rating(view, answer, prospect.lead)
    return Puzzle(prospect.id, rating, themes, answer, position_text(view))


def themes_of(prospect: Prospect, appraisal: Appraisal) -> tuple[Theme, ...]:
    """The question, then what sets the answer apart from a weaker bot's mistake."""
    view, answer, mistake = prospect.view, prospect.answer, prospect.mistake
    themes: list[Theme] = [question_of(view)]
    if answer.card and mistake.card:
        outlooks = {
            first_move(appraisal.position, each.action, each.card): each.outlook
            for each in appraisal.candidates
        }
        right, wrong, wanted = outlooks[answer], outlooks[mistake], appraisal.odds.wanted
        if answer.action != mistake.action:
            if (right if answer.action == "discard" else wrong).gin_outs:
                themes.append("gin")
        else:
            if wanted[mistake.card] - wanted[answer.card] >= _SAFER_BY:
                themes.append("safety")
            if right.outs.bit_count() > wrong.outs.bit_count():
                themes.append("outs")
    if prospect.score_decides:
        themes.append("score")
    if view.stock <= _ENDGAME_STOCK:
        themes.append("endgame")
    return tuple(themes)


def starting_rating(view: View, answer: Move, lead: float) -> int:
    """A guess: higher the more often the lower levels miss, and the less the answer leads by."""
    scored = score_candidates(position_of(view))
    missed = fmean(
        create_bot(level, seed, scorer=lambda _: scored).choose(view) != answer
        for level in _RATED_BY
        for seed in range(_TRIES)
    )
    return 10 * round((1000 + 900 * missed - 200 * math.log2(lead)) / 10)
