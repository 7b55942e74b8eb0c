"""A player's clear errors, each as a position that can be set as a puzzle without its record."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from knockwood.bots.appraisal import Appraiser, appraise_each
from knockwood.coach.puzzle_positions import position_id, position_text
from knockwood.coach.puzzles import Question, question_of
from knockwood.coach.review import MISTAKE_POINTS, Decision, decisions_at, moves_to_review
from knockwood.game.rules import rules_text
from knockwood.record.record import Record
from knockwood.record.replay import positions

MOST_POSITION_LENGTH: Final = 2000

# Well past the line, so that nobody is drilled on a call that the coach may have got wrong.
_CLEAR_POINTS: Final = 2 * MISTAKE_POINTS
_MOST_PER_MATCH: Final = 5


@dataclass(slots=True)
class Mistake:
    """`position` and `rules` pose it. It has the same `id` wherever it is found."""

    id: str
    question: Question
    position: str
    rules: str
    played: str


def mistakes_of(record: Record, seat: int, appraiser: Appraiser = appraise_each) -> list[Mistake]:
    """Quicker than a review, since it judges only that seat's moves."""
    own = [each for each in moves_to_review(record)[0] if each[0].turn == seat]
    return mistakes_among(decisions_at(own, appraiser), record)


def mistakes_among(decisions: Iterable[Decision], record: Record) -> list[Mistake]:
    """The costliest first."""
    clear = [each for each in decisions if each.cost >= _CLEAR_POINTS]
    states, rules = positions(record), rules_text(record.rules)
    found = []
    for decision in sorted(clear, key=lambda each: -each.cost)[:_MOST_PER_MATCH]:
        view = states[decision.hand - 1][decision.step].view(decision.seat)
        text = position_text(view)
        if len(text) <= MOST_POSITION_LENGTH:
            found.append(
                Mistake(position_id(text), question_of(view), text, rules, decision.played)
            )
    return found
