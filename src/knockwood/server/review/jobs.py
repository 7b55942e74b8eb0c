"""What the worker process does with a record. It answers in JSON, which can be long to write."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from pydantic_core import to_json

from knockwood.batch.appraiser import appraise_batch
from knockwood.coach.board.analysis import analyse_position
from knockwood.coach.board.position import read_position
from knockwood.coach.review import Decision, decisions_at, moves_to_review, review_from
from knockwood.game.match import Match
from knockwood.game.moves import Move
from knockwood.game.rules import unnamed_rules
from knockwood.record.reading import read_record
from knockwood.record.record import Record
from knockwood.table.commands import Command
from knockwood.table.messages import Seated
from knockwood.table.outline import Outline, outline_of
from knockwood.table.play_on import play_on
from knockwood.table.recording import name_in_record, record_of
from knockwood.table.replays import frames_of, retry
from knockwood.table.table import Setup


@dataclass
class MatchRecord:
    """`seat` is yours, or that of the player who shared the match."""

    outline: Outline
    seat: int
    share_code: str | None


@dataclass
class FinishedMatch:
    """A match's rows, as one of its seats asks for them."""

    setup: Setup
    commands: Iterable[tuple[int | None, str, int]]
    players: tuple[Seated, Seated]
    dealt_here: bool
    seat: int
    share_code: str | None


def record_from(match: FinishedMatch) -> Record:
    south, north = match.players
    commands = [Command(*command) for command in match.commands]
    names = name_in_record(south), name_in_record(north)
    return record_of(match.setup, commands, names, with_proof=match.dealt_here)


def match_record_json(match: FinishedMatch) -> bytes:
    outline = outline_of(record_from(match))
    outline.players = match.players
    left_out = {"outline": {"rules": unnamed_rules(outline.rules)}}
    return to_json(MatchRecord(outline, match.seat, match.share_code), exclude=left_out)


def outline_json(file: bytes) -> bytes:
    outline = outline_of(read_record(file))
    return to_json(outline, exclude={"rules": unnamed_rules(outline.rules)})


def frames_json(text: str, hand: int, seat: int) -> bytes:
    return to_json(frames_of(read_record(text), hand, seat))


def retry_json(text: str, hand: int, step: int, moves: list[str]) -> bytes:
    return to_json(retry(read_record(text), hand, step, moves))


def analysis_json(position: str) -> bytes:
    return to_json(analyse_position(read_position(position), appraise_batch))


def play_on_json(position: str, seed: int, moves: list[str]) -> bytes:
    return to_json(play_on(position, seed, moves))


def count_decisions(text: str) -> int:
    return len(_under_review(text)[0])


def review_part(text: str, part: slice) -> list[Decision]:
    return decisions_at(_under_review(text)[0][part], appraise_batch)


def review_json(text: str, decisions: list[Decision]) -> bytes:
    return to_json(review_from(decisions, _under_review(text)[1]))


@lru_cache(maxsize=32)
def _under_review(text: str) -> tuple[list[tuple[Match, int, Move]], Match]:
    return moves_to_review(read_record(text))
