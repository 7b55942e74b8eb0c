"""A puzzle as a table shows it, and the coach's word on an answer."""

from dataclasses import dataclass

from knockwood.coach.board.position import text_of_view
from knockwood.coach.puzzle_positions import read_position
from knockwood.coach.ranking import appraise_views, entry_for, rank_moves
from knockwood.coach.reasons import reason_for
from knockwood.coach.review import MISTAKE_POINTS
from knockwood.coach.sentences import Sentence, in_english
from knockwood.game.match import Match
from knockwood.game.moves import Move
from knockwood.game.rules import parse_rules
from knockwood.game.sampling import sample_match
from knockwood.table.messages import Update
from knockwood.table.replays import updates_of


@dataclass(slots=True)
class Verdict:
    """Any move that a review would not call a mistake solves the puzzle."""

    solved: bool
    played: str
    best: str
    cost: float
    """The points that `played` is expected to lose, against `best`."""
    reason: str
    """Why `best` is best. A card is written in braces: `{7H}`."""
    sentences: list[Sentence]
    """`reason` as data, for other languages."""
    board: str
    """The position as the analysis board takes it."""


def posed(position: str, rules: str) -> Update:
    return updates_of([_match_at(position, rules)], 0)[0]


def verdict_on(position: str, rules: str, answer: str) -> Verdict:
    match, move = _match_at(position, rules), Move.parse(answer)
    match.play(move)  # It refuses an illegal move, and says why.
    view = match.view(0)
    (appraisal,) = appraise_views([view])
    ranking = rank_moves(view, appraisal)
    best, played = ranking[0].move, entry_for(ranking, move)
    cost = round(played.cost, 2)
    solved = cost < MISTAKE_POINTS
    sentences = reason_for(view, best, None if solved else played.move, appraisal)
    reason, board = in_english(sentences), text_of_view(view)
    return Verdict(solved, str(played.move), str(best), cost, reason, sentences, board)


def _match_at(position: str, rules: str) -> Match:
    """The hidden cards are made up, and never shown."""
    return sample_match(read_position(position, parse_rules(rules)), seed=0)
