"""`master` in both seats of many training tables at once, each until its hand ends."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from knockwood.bots.candidates import FEATURES
from knockwood.bots.position import DISCARD
from knockwood.game.hand import HAND_SIZE
from knockwood.lab.training.jit import compiled
from knockwood.lab.training.mlp import Floats, Ints
from knockwood.lab.training.room import Player
from knockwood.lab.training.survey import MOST_CANDIDATES, MOVE_FIELDS, survey_tables
from knockwood.lab.training.table import outcome, play


class Round(NamedTuple):
    """The tables that are still playing, and the candidates at each, before the move."""

    numbers: Ints
    tables: Any
    starts: Ints
    """Where each table's candidates start."""
    moves: Ints
    """Each candidate's action and card."""
    scores: Floats


def play_out(tables: Any, points: Ints, first_moves: Ints | None = None) -> Iterator[Round]:
    """Writes seat 0's `points` from each hand. `first_moves` has an action and a card for each."""
    master = _master()
    readers = master.reader_arrays(), master.reader_arrays()
    rows = np.empty((len(tables) * MOST_CANDIDATES, FEATURES), np.float32)
    moves = np.empty((len(rows), MOVE_FIELDS), np.int64)
    numbers, chosen = np.arange(len(tables)), first_moves
    while len(tables):
        if chosen is None:
            starts = np.zeros(len(tables) + 1, np.int64)
            compiled(survey_tables)(tables, readers, False, rows, moves, starts)
            scores = master.policy(rows[: starts[-1]])[:, 0]
            yield Round(numbers, tables, starts, moves[:, :2], scores)
            chosen = moves[_best_rows(scores, starts), :2]
        playing = np.ones(len(tables), np.bool_)
        compiled(_make_moves)(tables, np.ascontiguousarray(chosen), numbers, playing, points)
        numbers, tables, chosen = numbers[playing], tables[playing], None


@cache
def _master() -> Player:
    return Player.master()


def _best_rows(scores: Floats, starts: Ints) -> Ints:
    best = np.repeat(np.maximum.reduceat(scores, starts[:-1]), np.diff(starts))
    rows = np.flatnonzero(scores == best)
    return rows[np.searchsorted(rows, starts[:-1])]


def _make_moves(
    tables: Any, moves: Ints, numbers: Ints, playing: NDArray[np.bool_], points: Ints
) -> None:
    for index in range(len(tables)):
        table, action, card = tables[index], int(moves[index, 0]), int(moves[index, 1])
        ends_hand, won = outcome(table, action, card)
        if ends_hand:
            playing[index], points[numbers[index]] = False, -won if table.turn else won
            continue
        if action == DISCARD and int(table.held[table.turn]).bit_count() == HAND_SIZE:
            # A take sends the unseen top card to the bottom. That changes no odds, but later
            # turns then draw the same cards as after a draw, so luck cancels between the two.
            for place in range(52 - table.stock, 51):
                table.deck[place], table.deck[place + 1] = table.deck[place + 1], table.deck[place]
        play(table, action, card)
