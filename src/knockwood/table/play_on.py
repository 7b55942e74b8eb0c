"""A position from the analysis board, played to the end of its hand against a bot."""

import random
from collections.abc import Sequence
from typing import Final

from knockwood.bots.appraisal import read_opponent
from knockwood.bots.position import gather_evidence, position_of
from knockwood.coach.board.position import read_position
from knockwood.coach.board.views import view_from
from knockwood.game.cards import DECK, Card, cards_in, mask_of
from knockwood.game.hand import HAND_SIZE
from knockwood.game.melds import least_deadwood
from knockwood.game.sampling import sample_match
from knockwood.game.view import View
from knockwood.table.replays import Retry, played_on

_SWAPS: Final = 400
_DEADWOOD_SPREAD: Final = 0.6


def play_on(position: str, seed: int, moves: Sequence[str]) -> Retry:
    """As `retry`. The same `seed` deals the same hidden cards, so nothing need be kept."""
    view = view_from(read_position(position)).view
    theirs = likely_hidden_cards(view, random.Random(seed))
    return played_on(sample_match(view, seed=seed, theirs=theirs), view.seat, moves)


def likely_hidden_cards(view: View, dice: random.Random) -> list[Card]:
    """Cards that they may well hold, swapped until their deadwood is about what it would be by now.

    Ten cards at random would have hardly a meld, and any knock would beat them.
    """
    position = position_of(view)
    evidence = gather_evidence(position)
    odds, unseen = read_opponent(position, evidence), cards_in(evidence.unseen)
    weights = [odds.melded[card] + odds.loose[card] for card in unseen]
    expected = sum(odds.loose[card] * card.value for card in DECK)
    wanted = expected * dice.uniform(1 - _DEADWOOD_SPREAD, 1 + _DEADWOOD_SPREAD)

    def miss(cards: list[Card]) -> float:
        # With no deadwood, they would have gone gin.
        return abs((least_deadwood(evidence.theirs | mask_of(cards)) or 100) - wanted)

    hidden = dice.sample(unseen, HAND_SIZE - evidence.theirs.bit_count())
    for card in dice.choices(unseen, weights, k=_SWAPS if hidden else 0):
        if card not in hidden:
            swapped = hidden.copy()
            swapped[dice.randrange(len(hidden))] = card
            hidden = min(swapped, hidden, key=miss)
    return hidden
