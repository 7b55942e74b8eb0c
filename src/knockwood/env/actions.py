"""Moves as numbers."""

import operator
from collections.abc import Iterable
from typing import Any, Final, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from knockwood.game.errors import InvalidMoveError
from knockwood.game.moves import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Move

MOVES: Final = (*DISCARDS, *KNOCKS, DRAW, TAKE, PASS, BIG_GIN)
"""The move that each action stands for."""

_MOVES_BY_ACTION: Final = dict(enumerate(MOVES))
_ACTIONS: Final = {
    word: {move.card: action for action, move in enumerate(MOVES) if move.action == word}
    for word in {move.action for move in MOVES}
}


class Discrete(spaces.Discrete[np.int64]):
    """Gymnasium's space, whose own sampling from a mask takes longer than a step of the game.

    It keeps that name, since some libraries choose a network by the name of the space's class.
    """

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is None and isinstance(mask, np.ndarray) and mask.shape == (self.n,):
            allowed = mask.nonzero()[0]
            if count := len(allowed):
                action: np.int64 = allowed[int(self.np_random.random() * count)]
                return action
        return super().sample(mask, probability)


def action_space() -> Discrete:
    return Discrete(len(MOVES))


def action_of(move: Move | str) -> int:
    """The number of a move. A knock's layout is no part of it."""
    move = Move.parse(move) if isinstance(move, str) else move
    return _ACTIONS[move.action][move.card]


def move_for(action: SupportsIndex) -> Move:
    try:
        return _MOVES_BY_ACTION[operator.index(action)]
    except (KeyError, TypeError):
        cause = f"An action is a whole number from 0 to {len(MOVES) - 1}, not {action!r}."
        raise InvalidMoveError("env.action", cause) from None


def mask_for(legal: Iterable[Move]) -> NDArray[np.int8]:
    mask = bytearray(len(MOVES))
    for move in legal:
        mask[_ACTIONS[move.action][move.card]] = 1
    return np.frombuffer(mask, np.int8)
