"""Who plays whom in the league. No bot chooses, and the rules leave an owner little to farm.

Accounts are free, so an owner could run a line of bots that lose on purpose. Each would first need
an established rating, and gives only a few matches a day. At least half of the winner's matches are
still against the site's own levels, whose fixed ratings pull its own back to the truth.
"""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Final, TypeVar

from knockwood.bots.levels import LEVELS, Level

LEVEL_MATCHES_PER_DAY: Final = 20
MATCHES_PER_OWNER_PER_DAY: Final = 5


@dataclass
class Contender:
    """A bot that is free to play. The counts are of today's matches."""

    id: str
    owner_id: str
    rating: float
    established: bool
    against_levels: int = 0
    against_owners: Counter[str | None] = field(default_factory=Counter)
    """None stands for the owners of bots that have since been deleted."""

    @property
    def played(self) -> int:
        return self.against_levels + self.against_owners.total()

    @property
    def may_meet_bots(self) -> bool:
        return self.established and self.against_owners.total() < self.against_levels

    def may_meet(self, other: "Contender") -> bool:
        met = max(self.against_owners[other.owner_id], other.against_owners[self.owner_id])
        return self.owner_id != other.owner_id and met < MATCHES_PER_OWNER_PER_DAY


Opponent = TypeVar("Opponent", Contender, Level)


def pairings(contenders: Iterable[Contender]) -> Iterator[tuple[Contender, Contender | Level]]:
    """Whoever has played least goes first, against the nearest in rating."""
    waiting = sorted(contenders, key=lambda each: each.played)
    while waiting:
        bot = waiting.pop(0)
        others = [each for each in waiting if each.may_meet_bots] if bot.may_meet_bots else []
        if rivals := _nearest(bot, filter(bot.may_meet, others)):
            waiting.remove(rivals[0])
            yield bot, rivals[0]
        elif bot.against_levels < LEVEL_MATCHES_PER_DAY:
            yield bot, secrets.choice(_nearest(bot, LEVELS.values())[:2])


def _nearest(bot: Contender, opponents: Iterable[Opponent]) -> list[Opponent]:
    return sorted(opponents, key=lambda each: abs(each.rating - bot.rating))
