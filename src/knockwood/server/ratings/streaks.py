"""Wins in a row, for the leaderboard, the profile and the achievements alike.

Each chooses which matches to count, and none counts a walkover.
"""

from typing import NamedTuple


class Streak(NamedTuple):
    current: int = 0
    best: int = 0

    def after(self, won: bool) -> "Streak":
        current = self.current + 1 if won else 0
        return Streak(current, max(self.best, current))
