"""The library's bots, records and analysis. These forms are promised, and those beneath are not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Final

from knockwood.bots import levels
from knockwood.coach.card_map import card_map
from knockwood.coach.ranking import appraise_views, rank_moves
from knockwood.coach.reasons import reasons_for
from knockwood.coach.sentences import Sentence, in_english, without_braces
from knockwood.game.cards import DECK, Card
from knockwood.game.errors import IllegalMoveError
from knockwood.game.match import Match
from knockwood.game.moves import Move
from knockwood.game.view import View
from knockwood.record.lines import RecordError as RecordError
from knockwood.record.reading import read_record as read_record
from knockwood.record.record import Record as Record
from knockwood.record.replay import ending_of, positions_by_hand
from knockwood.record.writing import write_record as write_record

LEVELS: Final = tuple(levels.LEVELS)
"""The names that `Bot` takes, weakest first."""


class Bot:
    """One of the site's bots. With a `seed`, the same view always gets the same move."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        self._strategy = levels.create_bot(level, seed)
        self._level = level

    def choose(self, view: View) -> Move:
        """One of `view.legal`."""
        _check_turn(view)
        return self._strategy.choose(view)

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"


@dataclass(frozen=True, slots=True)
class JudgedMove:
    move: Move
    points: float
    """What this seat can expect from the hand. The opponent's points count as negative."""
    win_chance: float
    """This seat's chance to win the match or, in Hollywood, the first open game."""
    cost: float
    """The points that it gives up against the best move."""
    reason: str
    """In English, for people."""


@dataclass(frozen=True, slots=True)
class Analysis:
    moves: tuple[JudgedMove, ...]
    """Every legal move, best first."""
    theirs: Mapping[Card, float]
    """For each of the 52 cards, the chance that the opponent holds it."""


def analyse(view: View) -> Analysis:
    """What the coach makes of a seat's turn, from the view alone."""
    _check_turn(view)
    (appraisal,) = appraise_views([view])
    reasons = reasons_for(view, appraisal)
    moves = tuple(
        JudgedMove(each.move, each.points, each.win_chance, each.cost, _plain(reasons[each.move]))
        for each in rank_moves(view, appraisal)
    )
    readings = zip(DECK, card_map(view, appraisal), strict=True)
    return Analysis(moves, {card: reading.held for card, reading in readings})


def replay(record: Record) -> Iterator[tuple[Match, Move | None]]:
    """Each position, and the move made in it: None where a hand ends, or the record does."""
    for hand, states in zip(record.hands, positions_by_hand(record), strict=True):
        *before_moves, last = states
        yield from zip(before_moves, hand.moves, strict=True)
        yield ending_of(record, last) if last.hand_number == len(record.hands) else last, None


def _plain(sentences: list[Sentence]) -> str:
    return without_braces(in_english(sentences))


def _check_turn(view: View) -> None:
    if not view.legal:
        raise IllegalMoveError("move.not_your_turn", "It is not this seat's turn.")
