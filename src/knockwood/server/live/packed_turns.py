"""Bots' turns on their way to the worker process, as numbers, which pickle far quicker."""

from typing import Final, NamedTuple

from knockwood.batch.choices import choose_moves
from knockwood.game.cards import DECK, Cards
from knockwood.game.moves import DISCARDS, KNOCKS, WITHOUT_CARD
from knockwood.game.steps import STEPS
from knockwood.game.view import View

_STEPS: Final = [step for seats in STEPS.values() for steps in seats for step in steps.values()]
_MOVES: Final = [*WITHOUT_CARD.values(), *DISCARDS, *KNOCKS]
_STEP_NUMBERS: Final = {step: number for number, step in enumerate(_STEPS)}
_MOVE_NUMBERS: Final = {move: number for number, move in enumerate(_MOVES)}
_NO_CARDS: Final = Cards()


class PackedTurn(NamedTuple):
    level: str
    rest: View
    """Without what follows."""
    hand: int
    pile: bytes
    history: list[int]
    legal: bytes


def pack(level: str, view: View) -> PackedTurn:
    return PackedTurn(
        level,
        view._replace(hand=_NO_CARDS, pile=(), history=(), legal=()),
        view.hand.mask,
        bytes(view.pile),
        [_STEP_NUMBERS[step] for step in view.history],
        bytes([_MOVE_NUMBERS[move] for move in view.legal]),
    )


def unpack(turn: PackedTurn) -> tuple[str, View]:
    return turn.level, turn.rest._replace(
        hand=Cards(turn.hand),
        pile=tuple(map(DECK.__getitem__, turn.pile)),
        history=tuple(map(_STEPS.__getitem__, turn.history)),
        legal=tuple(map(_MOVES.__getitem__, turn.legal)),
    )


def think(packed: list[PackedTurn]) -> list[int]:
    """In the worker: where each bot's move stands among its legal moves."""
    turns = [unpack(turn) for turn in packed]
    moves = choose_moves(turns)
    return [view.legal.index(move) for (_, view), move in zip(turns, moves, strict=True)]
