"""Confirms that a move is clearly best by playing the hand out, from the view and with no judge."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from knockwood.bots.estimates import chance_after
from knockwood.bots.position import gather_evidence, position_of
from knockwood.game.cards import cards_in, mask_of
from knockwood.game.view import View
from knockwood.lab.puzzles.hands import likely_hands
from knockwood.lab.puzzles.tables import play_out
from knockwood.lab.training.mlp import Floats, Ints
from knockwood.lab.training.table import TABLE

LOOKS: Final = 64, 96, 128, 192, 256, 384, 512
"""After so many deals, a rival that is beaten drops out, and one that cannot be ends the trial."""
LEAST_GAP: Final = 2.0
STANDARD_ERRORS: Final = 2.5
_POINTS_PER_MATCH: Final = 200
"""At 0-0, a point is worth about one part in so many of the chance to win."""


class Trial(NamedTuple):
    gap: float | None
    """How far the answer led its nearest rival, in points. None unless it beat them all."""
    rollouts: int


def try_answer(view: View, moves: Sequence[tuple[int, int]], rng: np.random.Generator) -> Trial:
    """`moves` has the action and card of the answer, then of each rival. All get the same deals."""
    position, left = position_of(view), np.array(moves, np.int64)
    hands = likely_hands(position, LOOKS[-1], rng)
    worths = np.zeros((0, len(left)), np.float32)
    rollouts, nearest = 0, np.inf
    for deals in LOOKS:
        more = _roll_out(view, hands[len(worths) : deals], left, rng)
        rollouts, worths = rollouts + more.size, np.vstack([worths, more])
        gaps = worths[:, :1] - worths[:, 1:]
        means, spreads = gaps.mean(axis=0), gaps.std(axis=0, ddof=1)
        errors = spreads / deals**0.5
        beaten = means >= np.maximum(LEAST_GAP, STANDARD_ERRORS * errors)
        nearest = means[beaten].min(initial=nearest)
        if beaten.all():
            return Trial(float(nearest), rollouts)
        needed = np.maximum(LEAST_GAP, STANDARD_ERRORS * spreads / LOOKS[-1] ** 0.5)
        if (means + errors < needed).any():
            break
        staying = np.append(True, ~beaten)
        left, worths = left[staying], worths[:, staying]
    return Trial(None, rollouts)


def _roll_out(view: View, hands: Ints, moves: Ints, rng: np.random.Generator) -> Floats:
    """What each move (across) came to against each hand (down): the chance to win, in points."""
    tables = np.repeat(_tables_for(view, hands, rng), len(moves))
    points = np.zeros(len(tables), np.int64)
    for _ in play_out(tables, points, np.tile(moves, (len(hands), 1))):
        pass
    position = position_of(view)
    worth = {won: chance_after(position, won) for won in set(points.tolist())}
    chances = np.array([worth[won] for won in points.tolist()], np.float32)
    return np.float32(_POINTS_PER_MATCH) * chances.reshape(len(hands), len(moves))


def _tables_for(view: View, hands: Ints, rng: np.random.Generator) -> Any:
    """A table for each of their hands, with the other unseen cards shuffled into the stock."""
    position, rules = position_of(view), view.rules
    tables = np.zeros(len(hands), TABLE).view(np.recarray)
    for rule in "target", "knock_limit", "gin_bonus", "undercut_bonus", "tie_is_undercut":
        tables[rule] = getattr(rules, rule)
    tables["scores"], tables["stock"] = view.scores, view.stock
    tables["top"], tables["pile"] = view.pile[-1] if view.pile else 0, mask_of(view.pile)
    tables["step_count"] = len(position.steps)
    tables["steps"][:, : len(position.steps)] = position.steps
    tables["held"][:, 0], tables["held"][:, 1] = view.hand.mask, hands
    unseen = np.array(cards_in(gather_evidence(position).unseen), np.int64)
    in_stock = hands[:, None] >> unseen & 1 == 0
    stocks = np.broadcast_to(unseen, in_stock.shape)[in_stock].reshape(len(hands), view.stock)
    tables["deck"][:, 20] = view.upcard
    tables["deck"][:, 52 - view.stock :] = rng.permuted(stocks, axis=1)
    return tables
