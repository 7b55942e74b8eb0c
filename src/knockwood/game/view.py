"""What one seat may know. Hidden cards leave the engine through here and nowhere else."""

from typing import NamedTuple

from knockwood.game.cards import Card, Cards
from knockwood.game.hand import Hand, Phase, Step
from knockwood.game.moves import Move
from knockwood.game.rules import Rules, multiplier_for


class View(NamedTuple):
    """One seat's knowledge of the hand in play. Bots and people get the same."""

    seat: int
    rules: Rules
    hand: Cards
    upcard: Card
    """The first upcard of this hand."""
    pile: tuple[Card, ...]
    """The discard pile, top last."""
    history: tuple[Step, ...]
    """This hand's moves. The other seat's draws show no card."""
    stock: int
    scores: tuple[int, int]
    """Mine, then theirs."""
    knock_limit: int
    multiplier: int
    dealer: int
    phase: Phase
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn."""

    def __str__(self) -> str:
        top = self.pile[-1] if self.pile else "none"
        mine, theirs = self.scores
        return f"{self.hand} | top discard {top} | stock {self.stock} | score {mine}-{theirs}"


def view_of(hand: Hand, seat: int, scores: tuple[int, int], in_play: bool) -> View:
    return View(
        seat,
        hand.rules,
        Cards(hand.held[seat]),
        hand.upcard,
        hand.pile,
        hand.seen[seat],
        len(hand.stock),
        (scores[seat], scores[1 - seat]),
        hand.knock_limit,
        multiplier_for(hand.rules, hand.upcard),
        hand.dealer,
        hand.phase,
        hand.legal_moves() if in_play and seat == hand.turn else (),
    )


def spectator_view_of(hand: Hand, scores: tuple[int, int]) -> View:
    """Only the public cards, seen from behind seat 0."""
    # Of each move, the seat that did not make it saw just what everyone saw.
    public = tuple(hand.seen[1 - step.seat][index] for index, step in enumerate(hand.seen[0]))
    return view_of(hand._replace(held=(0, 0), seen=(public, public)), 0, scores, in_play=False)
