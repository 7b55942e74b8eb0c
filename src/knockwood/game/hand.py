"""One hand, from the deal to a showdown or a void. It holds hidden cards: see `view`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from knockwood.game.cards import DECK, Card, Cards, Mask, cards_in, mask_of
from knockwood.game.errors import IllegalMoveError, InvalidCardsError, InvalidMoveError
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Move
from knockwood.game.rules import Rules, knock_limit_for
from knockwood.game.showdown import Outcome, Showdown, showdown
from knockwood.game.steps import STEPS, move_in
from knockwood.game.steps import Step as Step

HAND_SIZE: Final = 10
FULL_STOCK: Final = 31
DEAD_STOCK: Final = 2
MOST_TAKES_IN_A_ROW: Final = 30
_HIGHEST_VALUE: Final = 10

Phase: TypeAlias = Literal[
    "upcard", "first-draw", "draw", "discard", "fiftieth-card", "last-knock", "over"
]
VoidReason: TypeAlias = Literal["stock", "takes"]

# What each phase allows, and what a player who tries something else is told.
_ALLOWED: Final[dict[Phase, tuple[tuple[Action, ...], str]]] = {
    "upcard": (("take", "pass"), "Take the upcard or pass."),
    "first-draw": (("draw",), "You both passed the upcard, so draw from the stock."),
    "draw": (("draw", "take"), "Draw from the stock or take the top discard first."),
    "discard": (("discard", "knock", "big-gin"), "You have drawn, so discard a card."),
    "fiftieth-card": (("take", "pass"), "Take the last discard to knock with it, or pass."),
    "last-knock": (("knock", "big-gin"), "You took the fiftieth card, so you must knock."),
    "over": ((), "This hand is over."),
}


@dataclass(frozen=True, slots=True)
class HandResult:
    """How a hand ended. A void hand has no knocker and no showdown."""

    dealer: int
    knocker: int | None = None
    showdown: Showdown | None = None
    void: VoidReason | None = None

    @property
    def winner(self) -> int | None:
        if self.knocker is None or self.showdown is None:
            return None
        return 1 - self.knocker if self.showdown.undercut else self.knocker

    @property
    def outcome(self) -> Outcome | Literal["void"]:
        return self.showdown.outcome if self.showdown else "void"

    @property
    def points(self) -> int:
        return self.showdown.points if self.showdown else 0


class Hand(NamedTuple):
    # A named tuple because one is built per move, several times faster than a frozen dataclass.
    rules: Rules
    dealer: int
    upcard: Card
    knock_limit: int
    held: tuple[Mask, Mask]
    stock: tuple[Card, ...]  # Top last, like the pile.
    pile: tuple[Card, ...]
    turn: int
    phase: Phase
    seen: tuple[tuple[Step, ...], tuple[Step, ...]] = ((), ())  # The history as each seat saw it.
    taken: Card | None = None
    takes_in_a_row: int = 0
    knock_card: Card | None = None
    result: HandResult | None = None

    @classmethod
    def deal(cls, rules: Rules, dealer: int, deck: Sequence[Card]) -> "Hand":
        """Deal from the top, one card at a time, the non-dealer first."""
        if len(deck) != len(DECK) or len(set(deck)) != len(DECK):
            raise InvalidCardsError(
                "cards.count", "A deck holds each of the 52 cards once.", key="cards.deck"
            )
        dealt = 2 * HAND_SIZE
        first, second = mask_of(deck[0:dealt:2]), mask_of(deck[1:dealt:2])
        held = (first, second) if dealer else (second, first)
        upcard, stock = deck[dealt], tuple(deck[:dealt:-1])
        limit = knock_limit_for(rules, upcard)
        return cls(rules, dealer, upcard, limit, held, stock, (upcard,), 1 - dealer, "upcard")

    def legal_moves(self) -> tuple[Move, ...]:
        """What the seat to move may do. Knocks come without a layout."""
        phase, held = self.phase, self.held[self.turn]
        if phase == "draw":
            return DRAW, TAKE
        if phase == "discard":
            discards = [DISCARDS[card] for card in cards_in(held) if card != self.taken]
            return (*discards, *self._knocks(held, self.taken))
        if phase == "last-knock":
            return tuple(self._knocks(held, self.taken))
        if phase == "upcard" or (phase == "fiftieth-card" and self._top_allows_knock()):
            return PASS, TAKE
        return {"first-draw": (DRAW,), "fiftieth-card": (PASS,), "over": ()}[phase]

    def play(self, move: Move) -> "Hand":
        action = move.action
        allowed, advice = _ALLOWED[self.phase]
        if action not in allowed:
            raise IllegalMoveError(
                "move.not_now", advice, params={"phase": self.phase.replace("-", "_")}
            )
        if action == "discard":
            return self._discard(self._card_to_give_up(move))
        if action == "draw":
            return self._draw()
        if action == "take":
            return self._take()
        if action == "pass":
            return self._pass()
        if action == "knock":
            return self._knock(move, self._card_to_give_up(move))
        if not self.rules.big_gin:
            raise IllegalMoveError("move.no_big_gin", "These rules have no big gin.")
        return self._knock(move, None)

    def moves(self) -> tuple[Move, ...]:
        """Every move so far. A knock comes with its layout."""
        # Only the seat that made a move is sure to have seen its card.
        moves = [move_in(self.seen[step.seat][at]) for at, step in enumerate(self.seen[0])]
        if self.knock_card and self.result and self.result.showdown:
            moves[-1] = Move("knock", self.knock_card, self.result.showdown.knocker.melds or None)
        return tuple(moves)

    def _knocks(self, held: Mask, taken: Card | None) -> list[Move]:
        least, limit = least_deadwood(held), self.knock_limit
        if least > limit + _HIGHEST_VALUE:
            return []
        knocks = [
            KNOCKS[card]
            for card in cards_in(held)
            if card != taken and least_deadwood(held ^ 1 << card) <= limit
        ]
        return [*knocks, BIG_GIN] if least == 0 and self.rules.big_gin else knocks

    def _top_allows_knock(self) -> bool:
        top = self.pile[-1]
        return bool(self._knocks(self.held[self.turn] | 1 << top, top))

    def _card_to_give_up(self, move: Move) -> Card:
        card = move.card
        if card is None:
            raise InvalidMoveError(
                "move.malformed",
                f"Say which card to {move.action}.",
                key="move.no_card",
                params={"action": move.action},
            )
        if not self.held[self.turn] >> card & 1:
            raise IllegalMoveError(
                "move.not_held", f"You do not hold {card}.", params={"card": str(card)}
            )
        if card == self.taken:
            raise IllegalMoveError(
                "move.just_taken",
                f"You just took {card}, so you cannot discard it this turn.",
                params={"card": str(card)},
            )
        return card

    def _pass(self) -> "Hand":
        seen = self._seen_by_both(STEPS["pass"][self.turn][None])
        if self.phase == "fiftieth-card":
            return self._replace(seen=seen)._void("stock")
        phase: Phase = "first-draw" if self.turn == self.dealer else "upcard"
        return self._replace(turn=1 - self.turn, phase=phase, seen=seen)

    def _draw(self) -> "Hand":
        card = self.stock[-1]
        seen = self._seen_by_mover("draw", card)
        return self._moved(card, self.stock[:-1], self.pile, self.turn, "discard", seen, None, 0)

    def _take(self) -> "Hand":
        card = self.pile[-1]
        phase: Phase = "discard"
        if self.phase == "fiftieth-card":
            if not self._top_allows_knock():
                raise IllegalMoveError(
                    "move.cannot_knock", "The fiftieth card may be taken only to knock."
                )
            phase = "last-knock"
        seen = self._seen_by_both(STEPS["take"][self.turn][card])
        takes = self.takes_in_a_row + 1
        return self._moved(card, self.stock, self.pile[:-1], self.turn, phase, seen, card, takes)

    def _discard(self, card: Card) -> "Hand":
        seen = self._seen_by_both(STEPS["discard"][self.turn][card])
        pile, takes = (*self.pile, card), self.takes_in_a_row
        hand = self._moved(card, self.stock, pile, 1 - self.turn, "draw", seen, None, takes)
        if takes >= MOST_TAKES_IN_A_ROW:
            return hand._void("takes")
        if len(self.stock) > DEAD_STOCK:
            return hand
        # Offered even to a seat that cannot use it: skipping it would tell on that seat's cards.
        if self.rules.fiftieth_card:
            return hand._replace(phase="fiftieth-card")
        return hand._void("stock")

    def _knock(self, move: Move, card: Card | None) -> "Hand":
        held = self.held if card is None else self._held_toggling(card)
        out_of_play = self.pile if card is None else (*self.pile, card)
        scored = showdown(
            Cards(held[self.turn]),
            Cards(held[1 - self.turn]),
            move.melds,
            self.rules,
            upcard=self.upcard,
            pile=Cards.of(*out_of_play),
        )
        return self._replace(
            held=held,
            phase="over",
            seen=self._seen_by_mover(move.action, card),
            taken=None,
            knock_card=card,
            result=HandResult(self.dealer, self.turn, scored),
        )

    def _void(self, reason: VoidReason) -> "Hand":
        return self._replace(phase="over", result=HandResult(self.dealer, void=reason))

    def _moved(
        self,
        card: Card,
        stock: tuple[Card, ...],
        pile: tuple[Card, ...],
        turn: int,
        phase: Phase,
        seen: tuple[tuple[Step, ...], tuple[Step, ...]],
        taken: Card | None,
        takes_in_a_row: int,
    ) -> "Hand":
        """The hand after `card` enters or leaves the mover's cards. Quicker than `_replace`."""
        terms = self.rules, self.dealer, self.upcard, self.knock_limit
        held = self._held_toggling(card)
        return Hand(*terms, held, stock, pile, turn, phase, seen, taken, takes_in_a_row)

    def _held_toggling(self, card: Card) -> tuple[Mask, Mask]:
        first, second = self.held
        return (first, second ^ 1 << card) if self.turn else (first ^ 1 << card, second)

    def _seen_by_both(self, step: Step) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
        return (*self.seen[0], step), (*self.seen[1], step)

    def _seen_by_mover(
        self, action: Action, card: Card | None
    ) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
        steps = STEPS[action][self.turn]
        face_up, face_down = steps[card], steps[None]
        first, second = (face_down, face_up) if self.turn else (face_up, face_down)
        return (*self.seen[0], first), (*self.seen[1], second)


def deck_for(
    dealer: int, held: tuple[Iterable[Card], Iterable[Card]], upcard: Card, stock: Iterable[Card]
) -> list[Card]:
    """The deck that `Hand.deal` deals in this way. `held` is by seat, and `stock` top first."""
    in_turn = zip(held[1 - dealer], held[dealer], strict=True)
    return [*(card for pair in in_turn for card in pair), upcard, *stock]
