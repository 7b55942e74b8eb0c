"""The facts of a position that a player could work out, for reasons to be built from."""

from typing import Final

from knockwood.bots.appraisal import Appraisal, read_opponent
from knockwood.bots.outlook import Outlook, look_ahead, pool_of
from knockwood.bots.position import gather_evidence, position_of
from knockwood.bots.shapes import extending_cards, relatives
from knockwood.coach.opponent import Opponent
from knockwood.game.cards import DECK, Card, Mask, cards_in
from knockwood.game.view import View

_LIKELY_HELD: Final = 0.2


class Insight:
    def __init__(self, view: View, appraisal: Appraisal | None = None) -> None:
        position = position_of(view)
        self.view = view
        self._evidence = gather_evidence(position)
        self._odds = appraisal.odds if appraisal else read_opponent(position, self._evidence)
        self.opponent = Opponent(self._evidence, self._odds)
        self._eleven = view.hand if len(view.hand) > 10 else view.hand | view.pile[-1]
        self.eleven = self._eleven.mask
        self._pool = pool_of(self._eleven.mask, self._evidence, self._odds)

    def without(self, card: Card) -> Outlook:
        """The hand after giving up `card`. Before the draw, the top discard counts as held."""
        kept, limit = (self._eleven - card).mask, self.view.knock_limit
        return look_ahead(kept, self._pool, self._evidence, self._odds, limit)[0]

    @property
    def their_deadwood(self) -> int:
        """About how much they hold."""
        return round(sum(self._odds.loose[card] * card.value for card in DECK))

    def melds_for_them(self, card: Card) -> float:
        return self._odds.wanted[card]

    def their_pickups_near(self, card: Card) -> Mask:
        return self._evidence.theirs & relatives(1 << card)

    def their_rejects_near(self, card: Card) -> Mask:
        return (self._evidence.discarded | self._evidence.refused) & relatives(1 << card)

    def likely_layoffs(self, melded: Mask) -> Mask:
        fitting = cards_in(extending_cards(melded))
        return sum(1 << card for card in fitting if self._odds.loose[card] >= _LIKELY_HELD)
