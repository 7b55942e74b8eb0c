"""A record's hands as the updates that a table shows: as they went, or played on differently."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Final

from knockwood.bots.master import Master
from knockwood.coach.board.position import text_of_view
from knockwood.game.errors import KnockwoodError
from knockwood.game.layouts import arrange
from knockwood.game.match import Match
from knockwood.record.record import Record
from knockwood.record.replay import positions_by_hand
from knockwood.table.card_messages import Arrangement
from knockwood.table.messages import Update
from knockwood.table.own_cards import arrangement
from knockwood.table.table import Setup, Table
from knockwood.table.updates import update_for

# Each frame holds the hand so far, so their size grows with the square of its length.
MOST_REPLAYED_MOVES: Final = 400


@dataclass(slots=True)
class Frame:
    """What one seat saw, and the `other` seat's cards."""

    update: Update
    other: Arrangement
    position: str | None
    """For the analysis board: what the seat to move knew or, at the end, the seat that last did."""


@dataclass(slots=True)
class Retry:
    """`moves` now includes the bot's answers. There is an update for each move that is new."""

    moves: list[str]
    updates: list[Update]


def frames_of(record: Record, hand: int, seat: int) -> list[Frame]:
    """The hand as it was dealt, and then after each move."""
    states = _states(record, hand)
    if len(states) - 1 > MOST_REPLAYED_MOVES:
        raise KnockwoodError(
            "replay.too_long",
            f"A hand of over {MOST_REPLAYED_MOVES} moves is too long to replay.",
            params={"most": MOST_REPLAYED_MOVES},
        )
    frames, position = [], None
    for match, update in zip(states, updates_of(states, seat), strict=True):
        if match.turn is not None:
            position = text_of_view(match.view(match.turn))
        frames.append(Frame(update, arrangement(arrange(match.view(1 - seat).hand)), position))
    return frames


def retry(record: Record, hand: int, step: int, moves: Sequence[str]) -> Retry:
    """The seat to move after `step` moves plays on against `master`, with the same stock.

    `moves` is the last answer's, and then that seat's new move. Without any, this gives the start.
    """
    recorded = _states(record, hand)
    seat = recorded[step].turn if 0 <= step < len(recorded) else None
    if seat is None:
        raise KnockwoodError("replay.no_such_position", "Nobody is to move at that point.")
    return played_on(recorded[step], seat, moves)


def played_on(start: Match, seat: int, moves: Sequence[str]) -> Retry:
    """Makes `moves`, and then `master` answers for the other seat."""
    states, made = [start], list(moves)
    for move in moves:
        states.append(states[-1].play(move))
    while states[-1].turn == 1 - seat:
        made.append(str(Master().choose(states[-1].view(1 - seat))))
        states.append(states[-1].play(made[-1]))
    return Retry(made, updates_of(states, seat, len(moves)))


def _states(record: Record, hand: int) -> list[Match]:
    if not 1 <= hand <= len(record.hands):
        raise KnockwoodError(
            "replay.no_such_hand", f"This record has no hand {hand}.", params={"hand": hand}
        )
    return next(islice(positions_by_hand(record), hand - 1, None))


def updates_of(states: Sequence[Match], seat: int, start: int = 0) -> list[Update]:
    """Each state from `start` on. The table is a stand-in: nothing is shuffled or timed at it."""
    table = Table.open(Setup("replay", states[0].rules, b"", ("", "")))
    tables = [table._replace(match=match, seq=seq) for seq, match in enumerate(states)]
    return [
        update_for(tables[seq], seat, before=tables[seq - 1] if seq else None)
        for seq in range(start, len(tables))
    ]
