"""A match that begins with given cards."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from knockwood.game.cards import ALL_CARDS, Card, cards_in, mask_of
from knockwood.game.errors import InvalidCardsError, KnockwoodError
from knockwood.game.hand import HAND_SIZE, Hand, deck_for
from knockwood.game.match import Match, match_at
from knockwood.game.rules import STANDARD, Rules
from knockwood.game.sheet import ScoreSheet, checked_seat
from knockwood.game.shuffle import Shuffle
from knockwood.game.spelling import parse_card, parse_sequence

GivenCards: TypeAlias = str | Iterable[Card | str]


@dataclass(frozen=True, slots=True, repr=False)
class FirstDeckGiven:
    first: Sequence[Card]
    later: Shuffle

    def cut(self, attempt: int) -> tuple[Card, Card]:
        return self.later.cut(attempt)

    def deal(self, number: int) -> Sequence[Card]:
        return self.first if number == 1 else self.later.deal(number)


def match_from_deal(
    hands: tuple[GivenCards, GivenCards],
    upcard: Card | str | None = None,
    stock: GivenCards = (),
    *,
    dealer: int = 1,
    rules: Rules = STANDARD,
    scores: tuple[int, int] | ScoreSheet = (0, 0),
    seed: int | str | None = None,
) -> Match:
    """A match whose first hand has these cards. `hands` is by seat, and `stock` is top first.

    The cards that are left out follow from `seed`, and so do the later hands.
    """
    if isinstance(hands, str) or len(hands) != 2:
        raise InvalidCardsError("deal.count", "Give two hands. One that is not known may be empty.")
    first, second, top = (cards_given(cards) for cards in (*hands, stock))
    up = [] if upcard is None else cards_given([upcard])
    dice = random.Random(seed)
    rest = _others([*first, *second, *up, *top])
    dice.shuffle(rest)
    for cards, size in ((first, HAND_SIZE), (second, HAND_SIZE), (up, 1)):
        if len(cards) > size:
            raise InvalidCardsError("deal.count", f"A seat is dealt ten cards, not {len(cards)}.")
        if size - len(cards) > len(rest):
            raise InvalidCardsError("deal.count", f"The stock has 31 cards, not {len(top)}.")
        cards += [rest.pop() for _ in range(size - len(cards))]
    deck = deck_for(checked_seat(dealer), (first, second), up[0], [*top, *rest])
    sheet = scores if isinstance(scores, ScoreSheet) else sheet_showing(rules, scores)
    if sheet.rules != rules:
        raise KnockwoodError("deal.scores", "The score sheet has other rules than the match.")
    if sheet.is_over:
        raise KnockwoodError("deal.scores", f"At that score a match to {rules.target} is over.")
    decks = FirstDeckGiven(deck, Shuffle(dice.randbytes(32)))
    return match_at(Hand.deal(rules, dealer, deck), decks, sheet)


def cards_given(cards: GivenCards) -> list[Card]:
    if isinstance(cards, str):
        return parse_sequence(cards)
    return [parse_card(card) if isinstance(card, str) else card for card in cards]


def sheet_showing(rules: Rules, scores: tuple[int, int]) -> ScoreSheet:
    """The shortest sheet with these `scores`: each seat won its points in one hand."""
    sheet, ahead = ScoreSheet(rules), int(scores[1] > scores[0])
    if scores[ahead] >= rules.target:
        # Hollywood shows a closed game only when it is the last one.
        for _ in sheet.games[1:]:
            sheet = sheet.add(ahead, rules.target)
    for seat in (1 - ahead, ahead):
        if scores[seat]:
            sheet = sheet.add(seat, scores[seat])
    return sheet


def _others(given: list[Card]) -> list[Card]:
    used = mask_of(given)
    if used.bit_count() < len(given):
        twice = next(card for card in given if given.count(card) > 1)
        raise InvalidCardsError(
            "cards.duplicate", f"{twice} is given twice.", params={"card": str(twice)}
        )
    return cards_in(ALL_CARDS & ~used)
