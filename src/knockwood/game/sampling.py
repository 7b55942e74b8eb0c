"""A whole match that agrees with one seat's view. It is given nothing else, so it cannot leak."""

import random
from typing import NamedTuple

from knockwood.game.cards import ALL_CARDS, Card, Mask, cards_in, mask_of
from knockwood.game.deals import FirstDeckGiven, GivenCards, cards_given, sheet_showing
from knockwood.game.errors import KnockwoodError
from knockwood.game.hand import HAND_SIZE, Hand, deck_for
from knockwood.game.knocking_hands import knocking_hand
from knockwood.game.match import Match, match_at
from knockwood.game.moves import KNOCKS
from knockwood.game.sheet import ScoreSheet
from knockwood.game.shuffle import Shuffle
from knockwood.game.steps import move_in
from knockwood.game.view import View


class _Trace(NamedTuple):
    """A place is one of the opponent's ten dealt cards, or one of the draws, counted on from 10."""

    dealt: Mask
    """The viewer's first ten cards."""
    places: list[Card | None]
    open_places: list[int]
    """Those whose card the opponent still holds, unseen."""
    picked_up: Mask
    """What the opponent is known to hold."""
    unseen: Mask


def sample_match(
    view: View,
    *,
    seed: int | str | None = None,
    theirs: GivenCards = (),
    sheet: ScoreSheet | None = None,
) -> Match:
    """A match in which `view.seat` sees exactly `view`, with the unseen cards dealt at random.

    `theirs` are cards that the opponent must hold. A view has only the score, so give the true
    `sheet` where box bonuses or Hollywood's other games matter.
    """
    dice = random.Random(seed)
    trace = _traced(view, dice)
    hidden, knock_card = _hidden_cards(view, trace, mask_of(cards_given(theirs)), dice)
    deck = _deck(view, trace, hidden, dice)
    try:
        hand = Hand.deal(view.rules, view.dealer, deck)
        for step in view.history:
            face_down = step.action == "knock" and step.card is None
            hand = hand.play(KNOCKS[knock_card] if face_down and knock_card else move_in(step))
        scores = view.scores[view.seat], view.scores[1 - view.seat]
        sheet = sheet or sheet_showing(view.rules, scores)
    except KnockwoodError as error:
        raise _impossible(f"It does not replay. {error}") from error
    match = match_at(hand, FirstDeckGiven(deck, Shuffle(dice.randbytes(32))), sheet)
    if match.turn == view.seat and not view.legal:
        match = match.resign(view.seat)
    if sheet.rules != view.rules:
        raise _impossible("The score sheet has other rules.")
    for name, given, found in zip(View._fields, view, match.view(view.seat), strict=True):
        if given != found:
            raise _impossible(f"Its `{name}` does not follow from its history and score sheet.")
    return match


def _traced(view: View, dice: random.Random) -> _Trace:
    """Follows the history. An unseen card that they discard came from any place still open."""
    places: list[Card | None] = [None] * HAND_SIZE
    open_places = list(range(HAND_SIZE))
    dealt, picked_up, seen = view.hand.mask, 0, view.hand.mask | 1 << view.upcard
    for step in view.history:
        card, mine = step.card, step.seat == view.seat
        if step.action == "draw":
            if not mine:
                open_places.append(len(places))
            places.append(card)
        if card is None:
            continue
        seen |= 1 << card
        if mine:
            dealt ^= 1 << card
        elif step.action == "take" or picked_up >> card & 1:
            picked_up ^= 1 << card
        elif open_places:
            places[open_places.pop(dice.randrange(len(open_places)))] = card
    if dealt.bit_count() != HAND_SIZE:
        raise _impossible("By its hand and history, the seat was not dealt ten cards.")
    return _Trace(dealt, places, open_places, picked_up, ALL_CARDS & ~seen)


def _hidden_cards(
    view: View, trace: _Trace, theirs: Mask, dice: random.Random
) -> tuple[list[Card], Card | None]:
    """The cards for the open places, and the card with which the opponent may knock."""
    if seen := theirs & ~(trace.unseen | trace.picked_up):
        raise _impossible(f"The opponent cannot hold {cards_in(seen)[0]}.")
    hidden, knock_card = theirs & trace.unseen, None
    last = view.history[-1] if view.history else None
    ending = last and (view.phase == "last-knock" or last.action in ("knock", "big-gin"))
    if ending and last and last.seat != view.seat:
        held, knock_card = _before_knocking(view, trace, theirs, dice)
        hidden = held & trace.unseen
    others, wanted = cards_in(trace.unseen ^ hidden), len(trace.open_places) - hidden.bit_count()
    if not 0 <= wanted <= len(others):
        raise _impossible(f"The opponent holds {len(trace.open_places)} unseen cards.")
    return [*cards_in(hidden), *dice.sample(others, wanted)], knock_card


def _before_knocking(
    view: View, trace: _Trace, theirs: Mask, dice: random.Random
) -> tuple[Mask, Card | None]:
    """The opponent's eleven cards, which must allow the knock that the view shows or demands."""
    known, unseen = trace.picked_up | theirs, trace.unseen
    if view.history[-1].action == "big-gin":
        if held := knocking_hand(known, unseen, HAND_SIZE + 1, 0, dice):
            return held, None
        raise _impossible("No hand that the opponent could hold is a big gin.")
    knocked = view.phase == "over"
    drawn = view.history[-2 if knocked else -1].card
    kept = (1 << drawn if drawn else 0) | (theirs if knocked else 0)
    # None stands for any unseen card, which is the likeliest one to knock with.
    for spare in (None, *cards_in(known & ~kept)):
        gone = 1 << spare if spare else 0
        if ten := knocking_hand(known & ~gone, unseen & ~gone, HAND_SIZE, view.knock_limit, dice):
            card = spare or dice.choice(cards_in(unseen & ~ten))
            return ten | 1 << card, card
    raise _impossible("No hand that the opponent could hold may knock.")


def _deck(view: View, trace: _Trace, hidden: list[Card], dice: random.Random) -> list[Card]:
    places, stock = trace.places, cards_in(trace.unseen & ~mask_of(hidden))
    dice.shuffle(hidden)
    dice.shuffle(stock)
    for place, card in zip(trace.open_places, hidden, strict=True):
        places[place] = card
    cards = [card for card in places if card]
    mine, other = cards_in(trace.dealt), cards[:HAND_SIZE]
    hands = (other, mine) if view.seat else (mine, other)
    return deck_for(view.dealer, hands, view.upcard, [*cards[HAND_SIZE:], *stock])


def _impossible(cause: str) -> KnockwoodError:
    return KnockwoodError("sample.impossible", f"No match agrees with this view. {cause}")
