"""Who plays whom. Pure policy: the matchmaker acts on it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Final

from knockwood.server.runtime.clock import SECOND

_FIRST_WINDOW: Final = 100
_WIDENING_PER_SECOND: Final = 80


@dataclass(frozen=True)
class Search:
    player_id: str
    pool: str
    people_only: bool
    rating: float
    started_at: int
    stake: int = 0


def rating_window(waited: int) -> float:
    return _FIRST_WINDOW + _WIDENING_PER_SECOND * waited / SECOND


def pair_up(
    searches: Sequence[Search], apart: Collection[frozenset[str]], now: int
) -> list[tuple[Search, Search]]:
    """Whoever has waited longest gets the nearest rating within their window."""
    waiting = sorted(searches, key=lambda search: search.started_at)
    pairs = []
    while waiting:
        first = waiting.pop(0)
        window = rating_window(now - first.started_at)
        gaps = {
            other: abs(other.rating - first.rating)
            for other in waiting
            if (other.pool, other.stake) == (first.pool, first.stake)
            and abs(other.rating - first.rating) <= window
            and frozenset((first.player_id, other.player_id)) not in apart
        }
        if gaps:
            second = min(gaps, key=gaps.__getitem__)
            waiting.remove(second)
            pairs.append((first, second))
    return pairs
