"""The bot that taught itself, by self-play. `knockwood.lab.training` makes its weights."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from knockwood.bots.appraisal import Appraisal, appraise, first_move
from knockwood.bots.estimates import LAST_CHANCES, estimate_moves
from knockwood.bots.position import KNOCK, Position, position_of
from knockwood.bots.strategy import dice_for
from knockwood.game.moves import BIG_GIN, Move
from knockwood.game.view import View

Scorer: TypeAlias = Callable[[Position], list[tuple[float, int, int]]]
"""Gives the policy's score, the action and the card of each plausible candidate."""


@dataclass(frozen=True, kw_only=True)
class Lapses:
    """Human failings, in the policy's units, where 1 is about six points."""

    haste: float
    """Its largest error in weighing a move. The bound keeps an absurd move from looking best."""
    impatience: float
    """How much it overrates knocking."""


def score_candidates(position: Position) -> list[tuple[float, int, int]]:
    return scores_in(appraise(position, every_move=False))


def scores_in(appraisal: Appraisal) -> list[tuple[float, int, int]]:
    scored = zip(appraisal.outputs("policy"), appraisal.candidates, strict=True)
    return [(score, candidate.action, candidate.card) for (score,), candidate in scored]


class Master:
    """Plays the move that the policy scores highest. Without `lapses`, it never uses chance."""

    def __init__(
        self,
        lapses: Lapses | None = None,
        seed: int | None = None,
        scorer: Scorer = score_candidates,
    ) -> None:
        self._lapses = lapses
        self._seed = seed
        self._scorer = scorer

    def choose(self, view: View) -> Move:
        legal = view.legal
        if len(legal) == 1:
            return legal[0]
        if legal[-1] == BIG_GIN and view.rules.big_gin_bonus >= view.rules.gin_bonus:
            return BIG_GIN
        if view.phase not in LAST_CHANCES:
            position = position_of(view)
            scored = self._misjudged(self._scorer(position), view)
            for _, action, card in sorted(scored, key=lambda candidate: -candidate[0]):
                if (move := first_move(position, action, card)) in legal:
                    return move
        # The policy never met the fiftieth card, but the judge can price a knock against a void.
        estimates = estimate_moves(view)
        return max(legal, key=lambda move: estimates[move].points)

    def _misjudged(
        self, scored: list[tuple[float, int, int]], view: View
    ) -> list[tuple[float, int, int]]:
        if self._lapses is None:
            return scored
        dice, haste = dice_for(view, self._seed), self._lapses.haste
        bias = {KNOCK: self._lapses.impatience}
        return [
            (score + bias.get(action, 0) + dice.uniform(-haste, haste), action, card)
            for score, action, card in scored
        ]
