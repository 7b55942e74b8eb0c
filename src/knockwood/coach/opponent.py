"""What the opponent has shown, and what that says of the cards that they hide."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Final

from knockwood.bots.position import Evidence
from knockwood.bots.reading import Odds, logistic
from knockwood.bots.shapes import above, below
from knockwood.coach.outs import ways_to_meld
from knockwood.game.cards import DECK, ONE_RANK, Card, Mask, cards_in, mask_of
from knockwood.game.hand import HAND_SIZE
from knockwood.game.layouts import Layout
from knockwood.game.melds import neighbours

_MOST_ROUNDS: Final = 20
_LIKELY_LOOSE: Final = 0.2
# One for each of `deadwood_clues`, from `python -m bench.reasons --fit`.
_DEADWOOD_WEIGHTS: Final = (1.01, 1.06, 2.4, -1.94, 0.67)


class Opponent:
    """The reader's odds, put right wherever the cards on show leave no doubt."""

    def __init__(self, evidence: Evidence, odds: Odds) -> None:
        self._evidence = evidence
        self._odds = odds
        self.picked_up = evidence.theirs
        self._possible = evidence.theirs | evidence.unseen

    def holds(self, card: Card) -> float:
        return 1.0 if self.picked_up >> card & 1 else self._hidden.get(card, 0.0)

    def melds(self, card: Card) -> float:
        """The chance that the card would meld for them."""
        if ways_to_meld(card, self.picked_up):
            return 1.0
        return self._odds.wanted[card] if ways_to_meld(card, self._possible) else 0.0

    def gins(self, card: Card) -> float:
        return min(self._odds.gins[card], self.melds(card))

    def pickups_for(self, card: Card) -> Mask:
        """Two that meld with the card, or else all that could still be in a meld with it."""
        if sure := ways_to_meld(card, self.picked_up):
            return sure[0]
        pairs = ways_to_meld(card, self._possible)
        return self.picked_up & mask_of(each for pair in pairs for each in cards_in(pair))

    def rejects_near(self, card: Card) -> Mask:
        """The cards of its rank, or next to it in its suit, that they threw or passed up."""
        near = (ONE_RANK << card.rank | above(1 << card) | below(1 << card)) & ~(1 << card)
        return (self._evidence.discarded | self._evidence.refused) & near

    @cached_property
    def deadwood(self) -> float:
        """What they can be expected to hold."""
        return self._loose_value(DECK)

    def layoffs(self, knock: Layout) -> Mask:
        """The cards that they could hold, and that fit one of these melds as it lies."""
        fitting = mask_of(card for meld in knock.melds for card in cards_in(neighbours(meld.mask)))
        return fitting & self._possible

    def likely_layoffs(self, knock: Layout) -> Mask:
        fitting = cards_in(self.layoffs(knock))
        return mask_of(card for card in fitting if self._odds.loose[card] >= _LIKELY_LOOSE)

    def at_most(self, deadwood: int, knock: Layout) -> float:
        """The chance that they have no more deadwood than this, after laying off."""
        clues = self.deadwood_clues(deadwood, knock)
        return logistic(sum(a * b for a, b in zip(clues, _DEADWOOD_WEIGHTS, strict=True)))

    def deadwood_clues(self, deadwood: int, knock: Layout) -> list[float]:
        held, laid_off = self.deadwood + 1, self._loose_value(cards_in(self.layoffs(knock)))
        left = math.log(held - laid_off)
        return [1.0, math.log(deadwood + 2), deadwood / held, left, laid_off / held]

    def _loose_value(self, cards: Iterable[Card]) -> float:
        return sum(self._odds.loose[card] * card.value for card in cards)

    @cached_property
    def _hidden(self) -> dict[Card, float]:
        """The reader judges each card alone, so its odds are scaled to fill their hand."""
        odds, room = self._odds, HAND_SIZE - self.picked_up.bit_count()
        unseen = cards_in(self._evidence.unseen)
        chances = [min(odds.melded[card] + odds.loose[card], 0.99) for card in unseen]
        for _ in range(_MOST_ROUNDS):
            if abs(short := room - sum(chances)) < 0.01:
                break
            # Newton's step on the log-odds, kept small enough not to overshoot.
            scale = math.exp(short / max(sum(p - p * p for p in chances), abs(short)))
            chances = [scale * p / (scale * p + 1 - p) for p in chances]
        return dict(zip(unseen, chances, strict=True))
