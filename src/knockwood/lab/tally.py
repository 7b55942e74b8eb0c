"""The running totals of an arena run, and the figures that come from them."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Final

from knockwood.lab.referee import Played

ENDINGS: Final = ("knock", "gin", "big-gin", "undercut")
_Z_95: Final = 1.96


@dataclass
class Side:
    points: int = 0
    decisions: int = 0
    seconds: float = 0.0
    hands_won: Counter[str] = field(default_factory=Counter)
    forfeits: Counter[str] = field(default_factory=Counter)

    @property
    def never_answered(self) -> bool:
        return not self.decisions and any(why.startswith("stalled") for why in self.forfeits)


@dataclass
class Tally:
    sides: tuple[Side, Side] = field(default_factory=lambda: (Side(), Side()))
    pair_scores: list[float] = field(default_factory=list)
    """The first player's share of each pair of matches."""
    hands: int = 0
    void_hands: int = 0
    abandoned: int = 0

    @classmethod
    def of(cls, pairs: Iterable[tuple[Played, Played]]) -> "Tally":
        tally = cls()
        for pair in pairs:
            tally._add_pair(pair)
        return tally

    def _add_pair(self, pair: tuple[Played, Played]) -> None:
        """The first player sat in seat 0 for the first match, and in seat 1 for the second."""
        score = 0.0
        for first_seat, played in enumerate(pair):
            self._add_match(played, first_seat)
            score += 0.5 if played.winner is None else played.winner == first_seat
        self.pair_scores.append(score / 2)

    @property
    def win_rate(self) -> float:
        return sum(self.pair_scores) / len(self.pair_scores)

    @property
    def interval(self) -> tuple[float, float]:
        """95%, over pairs, since the two matches of a pair share their cards."""
        # One imagined win and loss keep a short or one-sided run from claiming certainty.
        scores = [*self.pair_scores, 0.0, 1.0]
        mean = sum(scores) / len(scores)
        variance = sum((score - mean) ** 2 for score in scores) / (len(scores) - 1)
        margin = _Z_95 * math.sqrt(variance / len(self.pair_scores))
        return max(0.0, self.win_rate - margin), min(1.0, self.win_rate + margin)

    def summary(self, names: tuple[str, str]) -> dict[str, Any]:
        """The report as JSON data."""
        return {
            "matches": 2 * len(self.pair_scores),
            "win_rate": self.win_rate,
            "interval": self.interval,
            "abandoned": self.abandoned,
            "hands": self.hands,
            "void_hands": self.void_hands,
            "players": [
                {
                    "name": name,
                    "points_per_hand": side.points / max(self.hands, 1),
                    "hands_won": {ending: side.hands_won[ending] for ending in ENDINGS},
                    "ms_per_decision": 1000 * side.seconds / max(side.decisions, 1),
                    "forfeits": dict(side.forfeits.most_common()),
                }
                for name, side in zip(names, self.sides, strict=True)
            ],
        }

    def _add_match(self, played: Played, first_seat: int) -> None:
        by_seat = self.sides[::-1] if first_seat else self.sides
        for seat, side in enumerate(by_seat):
            side.decisions += played.decisions[seat]
            side.seconds += played.seconds[seat]
        if played.winner is None:
            self.abandoned += 1
        elif played.forfeit:
            by_seat[1 - played.winner].forfeits[played.forfeit] += 1
        self.hands += len(played.hands)
        for hand in played.hands:
            if hand.winner is None or hand.showdown is None:
                self.void_hands += 1
            else:
                by_seat[hand.winner].points += hand.points
                by_seat[hand.winner].hands_won[hand.showdown.outcome] += 1
