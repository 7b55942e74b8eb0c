"""Plays one match between two bots, and writes down what happened."""

import time
from dataclasses import dataclass
from typing import Final

from knockwood.bots.levels import LEVELS
from knockwood.bots.strategy import Strategy
from knockwood.game.errors import KnockwoodError
from knockwood.game.hand import HandResult
from knockwood.game.match import Match
from knockwood.game.moves import Move
from knockwood.lab.process import ForfeitError
from knockwood.record.record import LONGEST_NAME, Concession, Participant, Record, recorded_hands

_MOST_VOID_HANDS_IN_A_ROW: Final = 50


@dataclass(frozen=True)
class Played:
    """A match as it ended, by seat."""

    winner: int | None
    """None if it was abandoned, since neither bot would end a hand."""
    hands: tuple[HandResult, ...]
    decisions: tuple[int, int]
    seconds: tuple[float, float]
    forfeit: str | None
    """Why the loser forfeited, if it did."""
    record: Record | None = None


def play_match(
    match: Match, seats: tuple[Strategy, Strategy], recorded_as: tuple[str, str] | None = None
) -> Played:
    """Give the players' names in `recorded_as` to have the match recorded."""
    decisions, seconds, forfeit = [0, 0], [0.0, 0.0], None
    while not match.is_over and not (match.turn is None and _is_stuck(match)):
        seat = match.turn
        if seat is None:
            match = match.next_hand()
            continue
        view = match.view(seat)
        if len(view.legal) == 1:
            match = match.play(view.legal[0])
            continue
        started = time.perf_counter()
        try:
            move = seats[seat].choose(view)
            seconds[seat] += time.perf_counter() - started
            decisions[seat] += 1
            match = _checked_play(match, move)
        except ForfeitError as error:
            match, forfeit = match.resign(seat), str(error)
    winner = match.result.winner if match.result else None
    spent = (decisions[0], decisions[1]), (seconds[0], seconds[1])
    record = recorded_as and _record(match, recorded_as)
    return Played(winner, match.hands, *spent, forfeit, record)


def _record(last: Match, names: tuple[str, str]) -> Record:
    south, north = (
        Participant(name[:LONGEST_NAME], name if name in LEVELS else None) for name in names
    )
    conceded = None
    if last.result and last.result.resigned:
        conceded = Concession(1 - last.result.winner, "forfeit")
    return Record((south, north), last.rules, recorded_hands(last), last.cuts, conceded)


def _checked_play(match: Match, move: Move) -> Match:
    try:
        return match.play(move)
    except KnockwoodError as error:
        raise ForfeitError(f"played an illegal {move.action}: {error}") from error


def _is_stuck(match: Match) -> bool:
    latest = match.hands[-_MOST_VOID_HANDS_IN_A_ROW:]
    return len(latest) == _MOST_VOID_HANDS_IN_A_ROW and all(hand.void for hand in latest)
