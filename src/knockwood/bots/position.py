"""A view as plain numbers, and what its history says about each card."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from knockwood.bots.shapes import lowest_card
from knockwood.game.cards import ALL_CARDS, Mask
from knockwood.game.view import View

PASS, DRAW, TAKE, DISCARD, KNOCK = range(5)
NO_CARD: Final = 52
_ACTIONS: Final = {"pass": PASS, "draw": DRAW, "take": TAKE, "discard": DISCARD}


class Terms(NamedTuple):
    """The rules that bear on how one hand is best played."""

    knock_limit: int
    gin_bonus: int
    undercut_bonus: int
    tie_is_undercut: int
    multiplier: int


class Position(NamedTuple):
    seat: int
    hand: Mask
    upcard: int
    steps: Sequence[int]
    """The public moves of this hand, each from `encode_step`."""
    stock: int
    my_need: int
    """The points that this seat still needs to win the match."""
    their_need: int
    terms: Terms


class Evidence(NamedTuple):
    """What a seat that forgets nothing knows."""

    top: int
    """The top discard, while it may still be taken."""
    just_taken: Mask
    unseen: Mask
    theirs: Mask
    """Cards that they picked up and still hold."""
    shown: Mask
    """Cards that I picked up and still hold."""
    my_discards: Mask
    discarded: Mask
    """Cards that they threw away."""
    refused: Mask
    """Cards that they could have picked up, and did not."""
    their_discards: list[int]
    turn_of: list[int]
    """For each card, how many turns they had finished when they last acted on it."""
    turns_since_take: int


def encode_step(seat: int, action: int, card: int) -> int:
    return seat << 8 | action << 6 | card


def typical_points(terms: Terms) -> float:
    """About what a hand is worth before doubling. Networks count points in this unit."""
    return 15 + 0.3 * (terms.gin_bonus + terms.undercut_bonus)


def position_of(view: View) -> Position:
    rules = view.rules
    steps = [
        encode_step(step.seat, _ACTIONS[step.action], step.card or NO_CARD)
        if step.action != "draw"
        else encode_step(step.seat, DRAW, NO_CARD)
        for step in view.history
    ]
    terms = Terms(
        view.knock_limit,
        rules.gin_bonus,
        rules.undercut_bonus,
        int(rules.tie_is_undercut),
        view.multiplier,
    )
    my_need, their_need = (rules.target - score for score in view.scores)
    upcard = int(view.upcard)
    return Position(
        view.seat, view.hand.mask, upcard, steps, view.stock, my_need, their_need, terms
    )


def gather_evidence(position: Position) -> Evidence:
    top = seen = 1 << position.upcard
    just_taken = theirs = shown = my_discards = discarded = refused = 0
    their_discards = [0 for _ in range(0)]  # numba needs to see what an empty list will hold.
    turn_of = [0] * 52
    last_take = 0
    for step in position.steps:
        mine, action, card = step >> 8 == position.seat, step >> 6 & 3, step & 63
        just_taken = top if action == TAKE else 0
        if action == DISCARD:
            top = 1 << card
            seen |= top
        if mine:
            shown = shown | top if action == TAKE else shown & ~top
            my_discards |= top if action == DISCARD else 0
            continue
        turn_of[lowest_card(top)] = len(their_discards)
        theirs, discarded, refused = theirs & ~top, discarded & ~top, refused & ~top
        if action == TAKE:
            theirs |= top
            last_take = len(their_discards)
        elif action == DISCARD:
            discarded |= top
            their_discards.append(card)
        else:
            refused |= top
    return Evidence(
        lowest_card(top) if position.hand.bit_count() == 10 else NO_CARD,
        just_taken,
        ALL_CARDS & ~(seen | position.hand),
        theirs,
        shown,
        my_discards,
        discarded,
        refused,
        their_discards,
        turn_of,
        len(their_discards) - last_take,
    )
