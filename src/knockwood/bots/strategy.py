"""What it takes to be a bot."""

import random
from typing import Protocol

from knockwood.game.moves import Move
from knockwood.game.view import View


class Strategy(Protocol):
    """Anything that picks one of `view.legal`."""

    def choose(self, view: View) -> Move: ...


def dice_for(view: View, seed: int | None) -> random.Random:
    """Randomness that depends only on the seed and the view, so that a bot needs no memory."""
    if seed is None:
        return random.Random()
    return random.Random(f"{seed} {view.hand.mask} {len(view.history)} {view.scores}")
