"""A player who follows rules of thumb, with the bad habits that people have."""

import random
from dataclasses import dataclass

from knockwood.bots.shapes import melding_cards, relatives
from knockwood.bots.strategy import dice_for
from knockwood.game.cards import Card, Mask, cards_in, mask_of
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import BIG_GIN, DISCARDS, KNOCKS, TAKE, Move
from knockwood.game.view import View

_LATE_STOCK = 18
_LAST_CHANCE_STOCK = 6


@dataclass(frozen=True, kw_only=True)
class Habits:
    """How an amateur plays. Weights are in points of deadwood."""

    memory: int
    """How many of the latest discards it remembers. It waits in vain for the older ones."""
    hope: float
    """What it thinks each card that would meld is worth. Too much hope holds on to high pairs."""
    caution: float
    """What it pays to avoid discarding near a card that the opponent picked up."""
    haste: float
    """The spread of its error in weighing one discard against another."""
    late_knock: int
    """The most deadwood with which it knocks late in a hand, when undercuts are likely."""


class Amateur:
    """Takes what melds, keeps what might, and never breaks a meld for nothing."""

    def __init__(self, habits: Habits, seed: int | None = None) -> None:
        self._habits = habits
        self._seed = seed

    def choose(self, view: View) -> Move:
        legal = view.legal
        if len(legal) == 1 or legal[-1] == BIG_GIN:
            return legal[-1]
        if legal[-1] == TAKE:
            return TAKE if view.phase == "fiftieth-card" or _top_discard_helps(view) else legal[0]
        hand = view.hand.mask
        left = {move.card: least_deadwood(hand ^ 1 << move.card) for move in legal if move.card}
        best = min(left, key=left.__getitem__)
        if KNOCKS[best] in legal and self._wants_to_knock(view, left[best]):
            return KNOCKS[best]
        spare = max(least_deadwood(hand), left[best])
        dice = dice_for(view, self._seed)
        loose = [card for card in left if left[card] <= spare]
        return DISCARDS[min(loose, key=lambda card: left[card] + self._regret(view, card, dice))]

    def _wants_to_knock(self, view: View, deadwood: int) -> bool:
        late = _LAST_CHANCE_STOCK < view.stock < _LATE_STOCK
        return not late or deadwood <= self._habits.late_knock

    def _regret(self, view: View, card: Card, dice: random.Random) -> float:
        """What discarding the card costs, besides the deadwood that it leaves."""
        habits = self._habits
        hand = view.hand.mask
        remembered = mask_of(view.pile[max(0, len(view.pile) - habits.memory) :])
        outs = melding_cards(hand ^ 1 << card) & ~hand & ~remembered
        feeds = relatives(_picked_up_by_them(view)) >> card & 1
        return habits.caution * feeds - habits.hope * outs.bit_count() + dice.gauss(0, habits.haste)


def _top_discard_helps(view: View) -> bool:
    hand, top = view.hand.mask, view.pile[-1]
    now = least_deadwood(hand)
    after = min(least_deadwood(hand ^ 1 << card | 1 << top) for card in cards_in(hand))
    melds = least_deadwood(hand | 1 << top) < now + top.value
    return after < now and (melds or after <= view.knock_limit < now)


def _picked_up_by_them(view: View) -> Mask:
    return mask_of(
        step.card
        for step in view.history
        if step.card and step.seat != view.seat and step.action == "take"
    )
