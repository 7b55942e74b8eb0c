"""What the opponent has shown, and what that says of the cards that they hide."""

from functools import cached_property
from typing import Final

from knockwood.bots.position import Evidence
from knockwood.bots.reading import Odds
from knockwood.game.cards import ALL_CARDS, DECK, Card, Mask, cards_in
from knockwood.game.hand import HAND_SIZE
from knockwood.game.melds import melds_in

_TRIPLES: Final = [meld for meld in melds_in(ALL_CARDS) if meld.bit_count() == 3]
_PARTNERS: Final = [[meld ^ 1 << card for meld in _TRIPLES if meld >> card & 1] for card in DECK]
_SCALING_ROUNDS: Final = 8


def ways_to_meld(card: Card, among: Mask) -> list[Mask]:
    """Each two of these cards that make a meld with `card`."""
    return [pair for pair in _PARTNERS[card] if not pair & ~among]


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

    @cached_property
    def _hidden(self) -> dict[Card, float]:
        """The reader judges each card alone, so its odds are scaled to fill their hand."""
        odds, room = self._odds, HAND_SIZE - self.picked_up.bit_count()
        chances = {
            card: min(odds.melded[card] + odds.loose[card], 0.99)
            for card in cards_in(self._evidence.unseen)
        }
        for _ in range(_SCALING_ROUNDS):
            scale = room / (sum(chances.values()) or 1)
            chances = {card: scale * p / (scale * p + 1 - p) for card, p in chances.items()}
        return chances
