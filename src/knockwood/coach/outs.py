"""Which cards would help a hand. These are facts of the cards, with no odds in them."""

from typing import Final

from knockwood.bots.shapes import groupings, highest_value, melding_cards
from knockwood.game.cards import ALL_CARDS, DECK, Card, Mask, cards_in, mask_of
from knockwood.game.melds import least_deadwood, melds_in, value_of

_TRIPLES: Final = [meld for meld in melds_in(ALL_CARDS) if meld.bit_count() == 3]
_PARTNERS: Final = [[meld ^ 1 << card for meld in _TRIPLES if meld >> card & 1] for card in DECK]


def ways_to_meld(card: Card, among: Mask) -> list[Mask]:
    """Each two of these cards that make a meld with `card`."""
    return [pair for pair in _PARTNERS[card] if not pair & ~among]


def outs_of(hand: Mask) -> Mask:
    """The cards that would lower the hand's deadwood, or join the melds of a best layout."""
    deadwood = least_deadwood(hand)
    best = [melded for melded in groupings(hand) if value_of(hand & ~melded) == deadwood]
    return mask_of(
        card
        for card in cards_in(melding_cards(hand))
        if least_deadwood(hand | 1 << card) < deadwood
        or any(not least_deadwood(melded | 1 << card) for melded in best)
    )


def outs_for(card: Card, hand: Mask) -> Mask:
    """The cards that would bring this one into a meld, and lower the hand's deadwood."""
    deadwood, found = least_deadwood(hand), 0
    for pair in _PARTNERS[card]:
        out = pair & ~hand
        if out.bit_count() == 1 and any(
            meld & out and meld >> card & 1 and least_deadwood(hand & ~meld) < deadwood
            for meld in melds_in(hand | out)
        ):
            found |= out
    return found


def deadwood_after_drawing(hand: Mask) -> dict[Card, int]:
    """For each other card, the least deadwood that drawing it and then discarding can leave."""
    ways = groupings(hand)
    deadwood = min(value_of(hand & ~melded) for melded in ways)
    trimmed = min(_least_of(hand & ~melded) for melded in ways if melded != hand)
    left = {card: min(deadwood, trimmed + card.value) for card in cards_in(ALL_CARDS & ~hand)}
    for card in cards_in(melding_cards(hand)):
        eleven = hand | 1 << card
        left[card] = min(_least_of(eleven & ~melded) for melded in groupings(eleven))
    return left


def _least_of(loose: Mask) -> int:
    return value_of(loose) - highest_value(loose)
