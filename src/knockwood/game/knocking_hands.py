"""Finds ten cards that may knock, for a sample in which the opponent has knocked or must."""

import random
from collections.abc import Sequence

from knockwood.game.cards import Mask, cards_in
from knockwood.game.melds import melds_in


def knocking_hand(
    required: Mask, optional: Mask, size: int, limit: int, dice: random.Random
) -> Mask | None:
    """`size` cards, with all the `required` ones, that leave at most `limit` deadwood."""
    pool = required | optional
    # A part is a meld or a loose card, with its deadwood. Longer runs are made of shorter ones.
    parts = [(meld, 0) for meld in melds_in(pool) if meld.bit_count() <= 5]
    parts += [(1 << card, card.value) for card in cards_in(pool)]
    dice.shuffle(parts)
    return _completed(0, required, parts, size, limit)


def _completed(
    chosen: Mask, required: Mask, parts: Sequence[tuple[Mask, int]], room: int, limit: int
) -> Mask | None:
    missing = required & ~chosen
    if missing.bit_count() > room:
        return None
    if not room:
        return chosen
    fitting = [
        (cards, deadwood)
        for cards, deadwood in parts
        if not cards & chosen and deadwood <= limit and cards.bit_count() <= room
    ]
    wanted = missing & -missing
    for index, (cards, deadwood) in enumerate(fitting):
        if wanted and not cards & wanted:
            continue
        later = fitting if wanted else fitting[index + 1 :]
        left = room - cards.bit_count()
        if found := _completed(chosen | cards, required, later, left, limit - deadwood):
            return found
    return None
