"""Positions from self-play that may be puzzles: `master` is sure, and a weaker bot goes wrong."""

from typing import Any, Final, NamedTuple

import numpy as np

from knockwood.batch.choices import choose_moves
from knockwood.bots.appraisal import first_move
from knockwood.bots.levels import create_bot
from knockwood.bots.position import DISCARD, DRAW, KNOCK, PASS, position_of
from knockwood.coach.puzzle_positions import position_id, position_text, view_after
from knockwood.coach.puzzles import question_of
from knockwood.game.cards import DECK
from knockwood.game.moves import Move
from knockwood.game.rules import STANDARD
from knockwood.game.steps import STEPS, Step
from knockwood.game.view import View
from knockwood.lab.puzzles.tables import Round, play_out
from knockwood.lab.training.jit import compiled
from knockwood.lab.training.table import TABLE, Table, start_match

_WEAKER_LEVELS: Final = "club", "casual"
_LEAST_LEAD: Final = 0.5
"""How far the policy must put the answer ahead. Its unit is about six points."""
_RIVALS: Final = 4
"""So many of the policy's next choices are rolled out, beside the weaker bots' moves."""


class Prospect(NamedTuple):
    id: str
    hand_number: int
    view: View
    answer: Move
    mistake: Move
    lead: float
    moves: list[tuple[int, int]]
    """The action and card of the answer, then of each rival."""
    score_decides: bool = False
    """At 0-0, `master` would wait where the answer knocks, or the other way round."""


class _Choice(NamedTuple):
    hand_number: int
    view: View
    ranked: list[tuple[float, int, int]]


def find_prospects(hands: int, rng: np.random.Generator) -> list[Prospect]:
    sure = []
    for surveyed in play_out(dealt_tables(hands, rng), np.zeros(hands, np.int64)):
        for index, number in enumerate(surveyed.numbers.tolist()):
            ranked = _ranked_candidates(surveyed, index)
            if len(ranked) > 1 and ranked[0][0] - ranked[1][0] >= _LEAST_LEAD:
                sure.append(_Choice(number, view_at(surveyed.tables[index]), ranked))
    knocks = [at for at, choice in enumerate(sure) if question_of(choice.view) == "knock"]
    level_scores = [("master", sure[at].view._replace(scores=(0, 0))) for at in knocks]
    blind_moves = dict(zip(knocks, choose_moves(level_scores), strict=True))
    found = (_prospect_from(choice, blind_moves.get(at)) for at, choice in enumerate(sure))
    return [prospect for prospect in found if prospect]


def dealt_tables(hands: int, rng: np.random.Generator) -> Any:
    """Standard hands, at scores from all through a match."""
    tables = np.zeros(hands, TABLE).view(np.recarray)
    for table in tables:
        compiled(start_match)(table, rng, False)
    tables["scores"] = np.maximum(rng.integers(-30, 96, (hands, 2)), 0)
    return tables


def view_at(table: Table) -> View:
    """What the seat to move sees, as if it were seat 0."""
    mover, deck = int(table["turn"]), [DECK[card] for card in table["deck"].tolist()]
    history: list[Step] = []
    stock = iter(deck[21:])
    for step in table["steps"][: table["step_count"]].tolist():
        seat, action = step >> 8 ^ mover, step >> 6 & 3
        if action == PASS:
            history.append(STEPS["pass"][seat][None])
        elif action == DRAW:
            drawn = next(stock)
            history.append(STEPS["draw"][seat][None if seat else drawn])
        else:
            history.append(STEPS["discard" if action == DISCARD else "take"][seat][DECK[step & 63]])
    scores = int(table["scores"][mover]), int(table["scores"][1 - mover])
    return view_after(history, int(table["held"][mover]), deck[20], scores, STANDARD)


def _prospect_from(choice: _Choice, blind_move: Move | None) -> Prospect | None:
    """`blind_move` is that of one more weaker player: `master`, if it forgot the score."""
    number, view, ranked = choice
    position = position_of(view)
    moves = {
        first_move(position, action, card): (action, card)
        for _, action, card in ranked[: 1 + _RIVALS]
    }
    answer = next(iter(moves))
    played = [*(create_bot(level, seed=0).choose(view) for level in _WEAKER_LEVELS), blind_move]
    mistakes = [move for move in played if move and _misses_the_point(view, move, answer)]
    if not mistakes:
        return None
    for move in mistakes:
        if move.card:
            moves.setdefault(move, (KNOCK if move.action == "knock" else DISCARD, move.card))
    return Prospect(
        position_id(position_text(view)),
        number,
        view,
        answer,
        mistakes[0],
        ranked[0][0] - ranked[1][0],
        list(moves.values()),
        score_decides=blind_move in mistakes,
    )


def _ranked_candidates(surveyed: Round, index: int) -> list[tuple[float, int, int]]:
    """The policy's score, the action and the card of one candidate for each move, best first."""
    rows = slice(surveyed.starts[index], surveyed.starts[index + 1])
    scored = zip(surveyed.scores[rows].tolist(), surveyed.moves[rows].tolist(), strict=True)
    first, *rest = ((score, action, card) for score, (action, card) in scored)
    if first[1] in (PASS, DRAW):
        # The rest all take, and differ only in the discard that would follow.
        rest = [max(rest)]
    return sorted([first, *rest], reverse=True)


def _misses_the_point(view: View, move: Move, answer: Move) -> bool:
    return move.action != answer.action if question_of(view) == "knock" else move != answer
