"""Ways to lay a hand out as melds and deadwood."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_

from knockwood.game.cards import Card, Cards, Mask
from knockwood.game.errors import IllegalMoveError
from knockwood.game.melds import (
    arrangeable,
    is_meld,
    is_run,
    least_deadwood,
    melds_in,
    neighbours,
    value_of,
)


@dataclass(frozen=True, slots=True)
class Layout:
    """Cards arranged into melds, with the unmelded rest and what that rest counts."""

    melds: tuple[Cards, ...]
    unmelded: Cards
    deadwood: int

    def __str__(self) -> str:
        melds = [f"[{meld}]" for meld in self.melds]
        return " ".join([*melds, str(self.unmelded)]).strip()


def arrange(cards: Cards | Iterable[Card] | str) -> Layout:
    """An arrangement with the least deadwood."""
    return best_layout(arrangeable(cards))


def best_layout(hand: Mask, out_of_play: Mask = 0) -> Layout:
    """The least deadwood and, among equals, the layout that the fewest cards could extend."""
    return _layout(hand, best_melds(hand, out_of_play))


def best_melds(hand: Mask, out_of_play: Mask = 0) -> tuple[Mask, ...]:
    melds = sorted(melds_in(hand))
    # Most hands have no two melds that share a card, and so nothing to choose.
    if sum(melds) == reduce(or_, melds, 0):
        return tuple(melds)
    return _ranked(hand, least_deadwood(hand), out_of_play)[0]


def layouts_within(hand: Mask, limit: int, out_of_play: Mask = 0) -> list[Layout]:
    """Every layout that a knocker could usefully choose, the default first."""
    return [_layout(hand, melds) for melds in _ranked(hand, limit, out_of_play)]


def chosen_layout(hand: Mask, melds: Iterable[Cards]) -> Layout:
    """The layout with exactly these melds, which must be real, held and separate."""
    masks = []
    used = 0
    for meld in melds:
        if not is_meld(meld.mask):
            raise IllegalMoveError(
                "layout.not_a_meld", f"[{meld}] is not a set or a run.", params={"cards": str(meld)}
            )
        if missing := meld.mask & ~hand:
            raise IllegalMoveError(
                "layout.not_held",
                f"The hand does not hold {Cards(missing)}.",
                params={"cards": str(Cards(missing))},
            )
        if twice := meld.mask & used:
            raise IllegalMoveError(
                "layout.overlap",
                f"{Cards(twice)} cannot serve in two melds.",
                params={"cards": str(Cards(twice))},
            )
        used |= meld.mask
        masks.append(meld.mask)
    return _layout(hand, tuple(sorted(masks)))


def _layout(hand: Mask, melds: tuple[Mask, ...]) -> Layout:
    unmelded = hand - sum(melds)
    return Layout(tuple(map(Cards, melds)), Cards(unmelded), value_of(unmelded))


def _ranked(hand: Mask, limit: int, out_of_play: Mask) -> list[tuple[Mask, ...]]:
    # Only the hand and the pile are left out: the defender's cards must never sway the choice.
    possible_layoffs = ~(hand | out_of_play)

    def preference(melds: tuple[Mask, ...]) -> tuple[int, int, tuple[Mask, ...]]:
        exposed = 0
        for meld in melds:
            exposed |= neighbours(meld)
        return value_of(hand - sum(melds)), (exposed & possible_layoffs).bit_count(), melds

    found = list(_combinations(hand, sorted(melds_in(hand)), limit, ()))
    return sorted(found, key=preference) if len(found) > 1 else found


def _combinations(
    left: Mask, candidates: list[Mask], limit: int, chosen: tuple[Mask, ...]
) -> Iterator[tuple[Mask, ...]]:
    if value_of(left) <= limit:
        yield chosen
    for index, meld in enumerate(candidates):
        rest = left ^ meld
        # A long run cut in two plays exactly like the whole run, so it is not offered.
        if least_deadwood(rest) <= limit and not any(is_run(meld | other) for other in chosen):
            later = [other for other in candidates[index + 1 :] if not other & meld]
            yield from _combinations(rest, later, limit, (*chosen, meld))
