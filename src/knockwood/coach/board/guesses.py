"""Stands in for what a player left out: forgotten discards, and the order of play."""

import random
from collections.abc import Iterator, Sequence
from typing import Final

from knockwood.bots.shapes import relatives
from knockwood.coach.board.checks import off_hands
from knockwood.coach.board.position import History, TypedPosition
from knockwood.game.cards import DECK, Card, mask_of
from knockwood.game.errors import KnockwoodError
from knockwood.game.hand import HAND_SIZE
from knockwood.game.layouts import arrange
from knockwood.game.moves import DISCARDS, DRAW, PASS, TAKE, Move

_LONGER_PILES_TRIED: Final = 3
_LUCK: Final = 10
"""Set against a card's value, so that whole ranks are not assumed to be dead."""


def whole_piles(position: TypedPosition) -> Iterator[tuple[Card, ...]]:
    """The discards, over as many more as the stock shows were left out, or as few as will do."""
    given, upcard = position.discards, position.upcard
    bottom: tuple[Card, ...] = ()
    if upcard and upcard not in (*position.hand, *given, *position.picked):
        bottom = (upcard,)
    elif given[:1] == (upcard,) and len(given) > 1:
        bottom, given = given[:1], given[1:]
    known = len(bottom) + len(given)
    if position.stock is None:
        least = max(known, len(position.picked), position.taken is None)
        sizes = range(least, least + _LONGER_PILES_TRIED + 1)
    elif (size := off_hands(position) - position.stock) >= known:
        sizes = range(size, size + 1)
    else:
        raise KnockwoodError(
            "position.impossible",
            f"The first upcard, {upcard}, must be in your hand, in the discards or with them.",
            key="position.upcard_nowhere",
            params={"card": str(upcard)},
        )
    stand_ins = _likely_discards(position)
    for size in sizes:
        yield (*bottom, *sorted(stand_ins[: size - known], key=lambda card: -card.value), *given)


def _likely_discards(position: TypedPosition) -> list[Card]:
    """The unseen cards. First come those that neither hand is known to have a use for."""
    held = mask_of((*position.hand, *position.picked))
    seen, useful, dice = {*position.discards, position.upcard}, relatives(held), random.Random(0)
    order = {card: (useful >> card & 1, _LUCK * dice.random() - card.value) for card in DECK}
    unseen = (card for card in DECK if card not in seen and not held >> card & 1)
    return sorted(unseen, key=order.__getitem__)


def orders_of_play(position: TypedPosition) -> Iterator[History]:
    """Histories that may lead to a position whose pile is whole, the plainest first.

    Each card that lay face up was offered to one seat, and the next to the other. Their pickups
    are spread over their turns. Where the turns do not come out right, the player took cards too.
    """
    upcard, taken = position.upcard, position.taken
    left = [*position.discards, *([taken] if taken else [])]
    upcard_taken = upcard is not None and upcard != left[0]
    if upcard and upcard_taken:
        left.insert(0, upcard)
    picked = [card for card in position.picked if card != upcard]
    loose = arrange(position.hand).unmelded
    spare = sorted(set(position.hand) - {upcard, taken}, key=lambda card: (card in loose, card))
    for own in range(len(spare) + 1):
        last = len(left) + len(picked) + own - 1
        turns = range(last - 1, 0 if upcard else -1, -1)
        theirs, mine = turns[::2][::-1], turns[1::2][::-1]
        if len(theirs) < len(picked) or len(mine) < own:
            continue
        pickups = dict(zip(mine, spare[:own], strict=False))
        for index, card in enumerate(picked):
            pickups[theirs[(2 * index + 1) * len(theirs) // (2 * len(picked))]] = card
        rest = iter(left)
        offered = [pickups.get(turn) or next(rest) for turn in range(last + 1)]
        takes = {*pickups, *([0] if upcard_taken else []), *([last] if taken else [])}
        yield _history(offered, takes, has_drawn=len(position.hand) > HAND_SIZE)


def _history(offered: Sequence[Card], takes: set[int], *, has_drawn: bool) -> History:
    moves: list[Move] = []
    for turn, card in enumerate(offered):
        if turn:
            moves.append(DISCARDS[card])
        if turn in takes:
            moves.append(TAKE)
        elif has_drawn or turn + 1 < len(offered):
            moves += [DRAW] if turn else [PASS, PASS, DRAW]
    return History(offered[0], tuple(moves))
