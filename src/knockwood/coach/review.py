"""A whole match, decision by decision."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Final, Literal, TypeAlias

from knockwood.bots.appraisal import Appraiser, appraise_each
from knockwood.coach.hollywood import match_chance
from knockwood.coach.insight import Insight
from knockwood.coach.ranking import appraise_views, entry_for, rank_moves
from knockwood.coach.reasons import explain
from knockwood.coach.sentences import Sentence, in_english
from knockwood.game.errors import KnockwoodError
from knockwood.game.match import Match
from knockwood.game.moves import Move
from knockwood.record.record import Record
from knockwood.record.replay import positions

Grade: TypeAlias = Literal["best", "close", "mistake", "blunder"]
DecisionKind: TypeAlias = Literal["draw", "discard", "knock"]

COACH_VERSION: Final = 3
"""Raised whenever verdicts change, so that stored reviews are made again."""
MOST_MOVES: Final = 3000
MISTAKE_POINTS: Final = 1.0
_BLUNDER_POINTS: Final = 5.0
_WORST_SHOWN: Final = 3
# Puts the beginner in the sixties and the expert in the eighties.
_ACCURACY_SCALE: Final = 2.0


@dataclass(slots=True)
class Decision:
    """A move where there was a choice. `step` moves of the hand came before it."""

    hand: int
    step: int
    seat: int
    played: str
    best: str
    cost: float
    """The points that it is expected to lose, against `best`."""
    grade: Grade
    win_chance: float
    """That seat's chance to win the match after it, by what that seat could see."""
    reason: str | None
    """Why `best` is better, for a mistake or a blunder. A card is written in braces: `{7H}`."""
    sentences: list[Sentence]
    """`reason` as data, for other languages."""

    @property
    def kind(self) -> DecisionKind:
        """A knock counts as one whether it was made or missed."""
        actions = {Move.parse(move).action for move in (self.played, self.best)}
        if actions & {"knock", "big-gin"}:
            return "knock"
        return "discard" if "discard" in actions else "draw"


@dataclass(slots=True)
class Performance:
    """`skill` and `luck` are in points, and add up to this seat's lead in hand points."""

    accuracy: float | None
    """From 0 to 100. Null for a seat that had no decision to make."""
    skill: float
    luck: float
    worst: list[Decision]
    """The three most costly mistakes, or fewer."""


@dataclass(slots=True)
class Review:
    decisions: list[Decision]
    seats: tuple[Performance, Performance]


def review_of(record: Record, appraiser: Appraiser = appraise_each) -> Review:
    moves, last = moves_to_review(record)
    return review_from(decisions_at(moves, appraiser), last)


def moves_to_review(record: Record) -> tuple[list[tuple[Match, int, Move]], Match]:
    """Each move that had an alternative, with its position and step. Then the last position."""
    if sum(len(hand.moves) for hand in record.hands) > MOST_MOVES:
        raise KnockwoodError(
            "review.too_long",
            f"The coach reviews {MOST_MOVES:,} moves at most.",
            params={"most": MOST_MOVES},
        )
    played = positions(record)
    moves = [
        (match, step, move)
        for hand, states in zip(record.hands, played, strict=True)
        for step, (move, match) in enumerate(zip(hand.moves, states, strict=False))
        if len(match.legal_moves) > 1
    ]
    return moves, played[-1][-1]


def review_from(decisions: list[Decision], last: Match) -> Review:
    return Review(decisions, (_performance(0, decisions, last), _performance(1, decisions, last)))


def decisions_at(
    moves: Sequence[tuple[Match, int, Move]], appraiser: Appraiser = appraise_each
) -> list[Decision]:
    """Judge some of `moves_to_review`."""
    views = [match.view(match.turn) for match, _, _ in moves if match.turn is not None]
    decisions = []
    for (match, step, move), view, appraisal in zip(
        moves, views, appraise_views(views, appraiser), strict=True
    ):
        ranking = rank_moves(view, appraisal)
        best, played = ranking[0], entry_for(ranking, move)
        cost = round(played.cost, 2)
        grade: Grade = "best" if played is best else "close"
        sentences: list[Sentence] = []
        if cost >= MISTAKE_POINTS:
            grade = "blunder" if cost >= _BLUNDER_POINTS else "mistake"
            sentences = explain(Insight(view, appraisal, ranking), best.move, played.move)
        place = match.hand_number, step, view.seat, str(played.move), str(best.move)
        chance = round(match_chance(match.sheet, view, appraisal, played), 3)
        reason = in_english(sentences) or None
        decisions.append(Decision(*place, cost, grade, chance, reason, sentences))
    return decisions


def accuracy_of(mean_cost: float) -> float:
    return round(100 * math.exp(-mean_cost / _ACCURACY_SCALE), 1)


def _performance(seat: int, decisions: Sequence[Decision], last: Match) -> Performance:
    own = [decision for decision in decisions if decision.seat == seat]
    mistakes = [decision for decision in own if decision.cost >= MISTAKE_POINTS]
    # A hand that was resigned scored nothing, so its decisions are no part of the margin.
    scored = [decision for decision in decisions if decision.hand <= len(last.hands)]
    skill = round(sum(-each.cost if each.seat == seat else each.cost for each in scored), 1)
    return Performance(
        accuracy=accuracy_of(fmean(each.cost for each in own)) if own else None,
        skill=skill,
        luck=round(last.sheet.points[seat] - last.sheet.points[1 - seat] - skill, 1),
        worst=sorted(mistakes, key=lambda decision: -decision.cost)[:_WORST_SHOWN],
    )
