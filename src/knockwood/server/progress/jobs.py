"""What the worker processes do for a player who studies."""

from typing import NamedTuple

from pydantic_core import to_json

from knockwood.batch.appraiser import appraise_batch
from knockwood.coach.mistakes import Mistake, mistakes_among, mistakes_of
from knockwood.coach.review import review_of
from knockwood.record.reading import read_record
from knockwood.server.progress.summary import Figures, figures_of
from knockwood.server.review.jobs import FinishedMatch, record_from
from knockwood.table.authorship import moves_not_own
from knockwood.table.commands import Command
from knockwood.table.puzzles import posed, verdict_on


class Findings(NamedTuple):
    figures: Figures | None
    mistakes: list[Mistake]


def findings_in(match: FinishedMatch) -> Findings:
    record = record_from(match)
    review = review_of(record, appraise_batch)
    not_own = moves_not_own(match.setup, (Command(*each) for each in match.commands), match.seat)
    own = [
        decision
        for decision in review.decisions
        if decision.seat == match.seat and (decision.hand, decision.step) not in not_own
    ]
    figures = figures_of(own, review.seats[match.seat]) if own else None
    return Findings(figures, mistakes_among(own, record))


def own_mistakes_json(match: FinishedMatch) -> bytes:
    return to_json(findings_in(match).mistakes)


def mistakes_json(text: str, seat: int) -> bytes:
    return to_json(mistakes_of(read_record(text), seat, appraise_batch))


def posed_json(position: str, rules: str) -> bytes:
    return to_json(posed(position, rules))


def verdict_json(position: str, rules: str, move: str) -> bytes:
    return to_json(verdict_on(position, rules, move))
