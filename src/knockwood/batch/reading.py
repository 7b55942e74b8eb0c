"""`knockwood.bots.reading`, with a row for each position."""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from knockwood.batch.masks import Floats, Ints, flags_of
from knockwood.batch.networks import finish, layers_of
from knockwood.bots.network import INPUT_BITS
from knockwood.bots.position import Evidence, Position
from knockwood.bots.reading import (
    GINS,
    LAYS_OFF,
    LOOSE,
    MELDED,
    READINGS,
    WANTED,
    card_clues,
    cards_to_read,
    hand_clues,
    mark_of,
    rank_clues,
    recent_value,
)


class OddsRows(NamedTuple):
    """The fields of `Odds`, each with a column for every card."""

    drawn: Floats
    offered: Floats
    melded: Floats
    loose: Floats
    wanted: Floats
    gins: Floats
    lays_off: Floats


def read_opponents(positions: Sequence[Position], evidence: Sequence[Evidence]) -> OddsRows:
    known = list(zip(positions, evidence, strict=True))
    masks = np.array([(cards_to_read(*pair), pair[1].unseen, pair[1].theirs) for pair in known])
    read, unseen, theirs = map(flags_of, masks.T)
    logits = finish("reader", _first_sums(known)).T.reshape(READINGS, -1, 52)
    chances = 1 / (1 + np.exp(np.minimum(-logits, 50.0)))
    melded, loose = chances[[MELDED, LOOSE]] * (unseen | theirs)
    wanted, gins, lays_off = chances[[WANTED, GINS, LAYS_OFF]] * (read & ~theirs)
    drawn = np.maximum(0.01, 1 - melded - loose) * unseen
    drawn /= 1e-9 + drawn.sum(axis=1, keepdims=True)
    offered = 0.15 * loose + 0.5 * drawn * (1 - wanted)
    return OddsRows(drawn, offered, melded, loose, wanted, gins, lays_off)


# A clue is its value when no card has a mark, plus one card's mark. Marking each card with its own
# number, counted from 1, shows which card that is.
_UNMARKED: Final = [0] * 52
_NUMBERED: Final = list(range(1, 53))
_CARD_BLANKS: Final[Ints] = np.array(card_clues(_UNMARKED))
_CARD_SOURCES: Final[Ints] = np.array(card_clues(_NUMBERED)) - _CARD_BLANKS
_RANK_SOURCES: Final[Ints] = np.subtract(rank_clues(_NUMBERED, 0, 0), rank_clues(_UNMARKED, 0, 0))


@cache
def _rank_blanks(latest: int, before: int) -> Ints:
    return np.array(rank_clues(_UNMARKED, latest, before))


@cache
def _clue_rows() -> NDArray[np.float32]:
    """The weights have so few digits that half the width still adds them exactly."""
    return (layers_of("reader")[0] * 2**INPUT_BITS).astype(np.float32)


def _first_sums(known: Sequence[tuple[Position, Evidence]]) -> Floats:
    """The reader's first layer, for card after card of position after position."""
    marks = np.array([[0, *[mark_of(card, seen) for card in range(52)]] for _, seen in known])
    blanks = [_rank_blanks(recent_value(seen, 0), recent_value(seen, 1)) for _, seen in known]

    def summed(clues: Ints, groups: int) -> NDArray[np.float32]:
        by_place = clues.reshape(len(known) * groups, -1).T
        sums: NDArray[np.float32] = _clue_rows().take(by_place, axis=0).sum(axis=0)
        return sums.reshape(len(known), -1, min(groups, 13), sums.shape[-1])

    sums = summed(_CARD_BLANKS + marks[:, _CARD_SOURCES], 52)
    of_hand = summed(np.array([hand_clues(*pair) for pair in known]), 1)
    sums += of_hand + summed(np.array(blanks) + marks[:, _RANK_SOURCES], 13)
    return sums.reshape(len(known) * 52, -1).astype(np.float64)
