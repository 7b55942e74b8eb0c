"""The five opponents that players can choose from."""

from dataclasses import dataclass
from typing import Final

from knockwood.bots.amateur import Amateur, Habits
from knockwood.bots.master import Lapses, Master, Scorer, score_candidates
from knockwood.bots.strategy import Strategy
from knockwood.game.errors import KnockwoodError
from knockwood.game.spelling import quoted


class UnknownLevelError(KnockwoodError):
    """A name that is not one of the `LEVELS`."""


@dataclass(frozen=True, slots=True)
class Level:
    id: str
    name: str
    face: str
    """The name of a Fluent Emoji icon."""
    blurb: str
    rating: int
    """On the Glicko scale of ranked play, where a newcomer is 1500."""


LEVELS: Final = {
    level.id: level
    for level in (
        Level("beginner", "Rabbit", "rabbit-face", "Clings to high pairs, forgets discards.", 1295),
        Level("casual", "Hedgehog", "hedgehog", "Minds its own hand, and not yours.", 1397),
        Level("club", "Badger", "badger", "Counts cards and watches what you pick up.", 1500),
        Level("expert", "Fox", "fox", "Reads your hand, and sometimes slips.", 1582),
        Level("master", "Owl", "owl", "Taught itself the game, and plays to the score.", 1678),
    )
}

_HABITS: Final = {
    "beginner": Habits(memory=0, hope=4.5, caution=0, haste=5, late_knock=10),
    "casual": Habits(memory=3, hope=3, caution=0, haste=2.5, late_knock=10),
    "club": Habits(memory=52, hope=2, caution=4, haste=0.5, late_knock=2),
}
_LAPSES: Final = {"expert": Lapses(haste=0.47, impatience=0.5), "master": None}
TRAINED_LEVELS: Final = frozenset(_LAPSES)


def create_bot(
    level: str, seed: int | None = None, *, scorer: Scorer = score_candidates
) -> Strategy:
    """A bot of one of the `LEVELS`. With a seed, the same view always gets the same move.

    `scorer` runs the trained levels' policy another way: compiled, or in a batch.
    """
    if level not in LEVELS:
        raise UnknownLevelError(
            "bot.unknown_level",
            f"There is no level called {quoted(level)}. Choose from {', '.join(LEVELS)}.",
            params={"given": quoted(level), "choices": ", ".join(LEVELS)},
        )
    if level in _HABITS:
        return Amateur(_HABITS[level], seed)
    return Master(_LAPSES[level], seed, scorer)
