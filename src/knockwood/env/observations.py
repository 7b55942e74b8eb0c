"""A view as numbers from 0 to 1. Nothing here is given more than the view."""

from typing import Any, Final, TypeAlias, get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from knockwood.env.actions import MOVES, mask_for
from knockwood.game.cards import cards_in
from knockwood.game.hand import FULL_STOCK, Phase, Step
from knockwood.game.view import View

Observation: TypeAlias = dict[str, NDArray[Any]]

# Where each row of 52 cards starts, and then each other number. docs/environment.md explains them.
_HAND, _TOP, _PILE, _I_TOOK, _THEY_TOOK, _I_THREW, _THEY_THREW, _THEY_LEFT = range(0, 416, 52)
_STOCK, _KNOCK_LIMIT, _DOUBLED, _DEALER, _MY_SCORE, _THEIR_SCORE = range(416, 422)
_PHASES: Final = {phase: place for place, phase in enumerate(get_args(Phase), 422)}
_SIZE: Final = 422 + len(_PHASES)


def observation_space() -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (_SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
    )


def observation_of(view: View) -> Observation:
    """What the environment shows the seat that has this view."""
    return Observer(view).observe(view)


class Observer:
    """Follows one seat through one hand, so that each move in its history is read only once."""

    def __init__(self, view: View) -> None:
        self._seat = view.seat
        self._steps_read = 0
        self._hand = 0
        self._top: int = view.upcard
        self._values = values = np.zeros(_SIZE, np.float32)
        values[_PILE + view.upcard] = 1
        values[_KNOCK_LIMIT] = view.knock_limit / 10
        values[_DOUBLED] = view.multiplier > 1
        values[_DEALER] = view.dealer == view.seat

    def observe(self, view: View) -> Observation:
        for step in view.history[self._steps_read :]:
            self._read(step)
        self._steps_read = len(view.history)
        if (hand := view.hand.mask) != self._hand:
            for card in cards_in(hand ^ self._hand):
                self._values[_HAND + card] = hand >> card & 1
            self._hand = hand

        values = self._values.copy()
        if view.pile:
            values[_TOP + view.pile[-1]] = 1
        values[_PHASES[view.phase]] = 1
        values[_STOCK] = view.stock / FULL_STOCK
        if view.scores != (0, 0):
            target = view.rules.target
            values[_MY_SCORE], values[_THEIR_SCORE] = (min(s / target, 1) for s in view.scores)
        return {"observation": values, "action_mask": mask_for(view.legal)}

    def _read(self, step: Step) -> None:
        values, card, mine = self._values, step.card, step.seat == self._seat
        if card is None:
            if not mine and step.action in ("draw", "pass"):
                values[_THEY_LEFT + self._top] = 1
        elif step.action == "take":
            values[_PILE + card] = 0
            values[(_I_TOOK if mine else _THEY_TOOK) + card] = 1
        elif step.action == "discard":
            self._top = card
            values[_PILE + card] = values[(_I_THREW if mine else _THEY_THREW) + card] = 1
            values[(_I_TOOK if mine else _THEY_TOOK) + card] = 0
