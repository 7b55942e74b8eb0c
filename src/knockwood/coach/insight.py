"""The facts and the odds of a position, for reasons to be built from."""

from functools import cached_property
from typing import NamedTuple

from knockwood.bots.appraisal import Appraisal
from knockwood.coach.opponent import Opponent
from knockwood.coach.outs import deadwood_after_drawing, outs_of
from knockwood.coach.ranking import RankedMove, appraise_views, entry_for, rank_moves
from knockwood.game.cards import Card, Mask, cards_in, mask_of
from knockwood.game.hand import DEAD_STOCK, HAND_SIZE
from knockwood.game.layouts import Layout, best_layout
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import Move
from knockwood.game.view import View


class Prospects(NamedTuple):
    """What ten cards are worth. The outs are live, and each chance is that of the next draw."""

    deadwood: int
    outs: Mask
    gin_outs: Mask
    dead_gin_outs: Mask
    meld_chance: float
    knock_chance: float
    gin_chance: float


class Insight:
    """For a view whose seat is to move. Pass what is already at hand.

    If the view's history is `guessed`, nothing is said of what they threw or passed up.
    """

    def __init__(
        self,
        view: View,
        appraisal: Appraisal | None = None,
        ranking: list[RankedMove] | None = None,
        *,
        guessed: bool = False,
    ) -> None:
        appraisal = appraisal or appraise_views([view])[0]
        position, evidence = appraisal.position, appraisal.evidence
        shown = evidence._replace(discarded=0, refused=0) if guessed else evidence
        self.view = view
        self.opponent = Opponent(shown, appraisal.odds)
        self.eleven = view.hand.mask | (1 << view.pile[-1] if len(view.hand) == HAND_SIZE else 0)
        """Before the draw, the top discard counts as held."""
        self.live = evidence.unseen
        self.dead = (mask_of(view.pile) | evidence.theirs) & ~self.eleven
        self.my_need, self.their_need = position.my_need, position.their_need
        self._appraisal = appraisal
        self._ranking = ranking
        self._prospects: dict[Card, Prospects] = {}

    @cached_property
    def ranking(self) -> list[RankedMove]:
        return self._ranking or rank_moves(self.view, self._appraisal)

    def gap(self, better: Move, worse: Move) -> float:
        """In points. Against the best move it is the cost, which a review shows beside it."""
        ours, theirs = entry_for(self.ranking, better), entry_for(self.ranking, worse)
        return theirs.cost if ours is self.ranking[0] else ours.points - theirs.points

    @property
    def draws_again(self) -> bool:
        """Whether the stock lasts until this seat's next turn."""
        return self.view.stock > DEAD_STOCK + 1

    @property
    def discard_voids(self) -> bool:
        return self.view.stock <= DEAD_STOCK and not self.view.rules.fiftieth_card

    def meld_mates(self, card: Card) -> Mask:
        """The rest of the card's meld, as the table lays out the eleven cards."""
        return next(((meld - card).mask for meld in self._shown.melds if card in meld), 0)

    def deadwood_without(self, card: Card) -> int:
        return least_deadwood(self.eleven ^ 1 << card)

    def without(self, card: Card) -> Prospects:
        if card not in self._prospects:
            self._prospects[card] = self._prospects_of(self.eleven ^ 1 << card)
        return self._prospects[card]

    def knock_layout(self, card: Card) -> Layout:
        """The one that the table offers first."""
        return best_layout(self.eleven ^ 1 << card, mask_of((*self.view.pile, card)))

    def undercut_chance(self, knock: Layout) -> float:
        return self.opponent.at_most(knock.deadwood - (not self.view.rules.tie_is_undercut), knock)

    def chance_to_go_out(self, knock: Layout) -> float:
        """That this knock scores all that the seat still needs."""
        margin = (self.my_need - 1) // self.view.multiplier
        return 1 - self.opponent.at_most(knock.deadwood + margin, knock)

    def _prospects_of(self, kept: Mask) -> Prospects:
        deadwood, after = least_deadwood(kept), deadwood_after_drawing(kept)
        outs = outs_of(kept) & self.live
        knocks = mask_of(card for card in after if after[card] <= self.view.knock_limit)
        gins = mask_of(card for card in after if after[card] == 0 < deadwood)
        chances = map(self._draw_chance, (outs, knocks, gins))
        return Prospects(deadwood, outs, gins & self.live, gins & self.dead, *chances)

    def _draw_chance(self, cards: Mask) -> float:
        in_stock = self._in_stock
        return sum(in_stock[card] for card in cards_in(cards & self.live)) / sum(in_stock.values())

    @cached_property
    def _in_stock(self) -> dict[Card, float]:
        return {card: 1 - self.opponent.holds(card) for card in cards_in(self.live)}

    @cached_property
    def _shown(self) -> Layout:
        return best_layout(self.eleven)
