"""A room of tables that two players share, and the batches of decisions that they produce."""

import math
from typing import Final, NamedTuple

import numpy as np

from knockwood.bots.candidates import FEATURES
from knockwood.bots.estimates import POLICY_SCALE
from knockwood.bots.reading import CLUE_ROWS, READINGS
from knockwood.bots.weights import shipped_weights
from knockwood.lab.training.hidden import HIDDEN_FEATURES
from knockwood.lab.training.jit import compiled
from knockwood.lab.training.mlp import Floats, Mlp
from knockwood.lab.training.selfplay import DECISION, OPTION, Batch, Style, play_round
from knockwood.lab.training.stakes import MOST_POINTS, solve_win_chances
from knockwood.lab.training.survey import (
    MOST_CANDIDATES,
    MOVE_FIELDS,
    reading_lessons,
    survey_tables,
)
from knockwood.lab.training.table import TABLE, start_match

ROUNDS_PER_BATCH: Final = 32
_GREEDY: Final = 1e-6


class Player(NamedTuple):
    reader: Mlp
    policy: Mlp

    @classmethod
    def master(cls) -> "Player":
        weights = shipped_weights()
        return cls(Mlp.restore(weights["reader"]), Mlp.restore(weights["policy"]))

    def reader_arrays(self) -> tuple[Floats, Floats]:
        """The reader's layers as `survey` takes them: the second with a row for each reading."""
        first, second = self.reader.matrices
        return first, np.ascontiguousarray(second.T)


class Room:
    def __init__(self, size: int, rng: np.random.Generator, vary_rules: bool) -> None:
        self._rng = rng
        self._vary_rules = vary_rules
        self.tables = np.zeros(size, TABLE).view(np.recarray)
        for table in self.tables:
            start_match(table, rng, vary_rules)
        self.hands_by_points = np.ones(MOST_POINTS + 1, np.float32)
        self.win_chances = compiled(solve_win_chances)(self.hands_by_points)
        most = size * MOST_CANDIDATES
        self._rows = np.zeros((most, FEATURES), np.float32)
        self._moves = np.zeros((most, MOVE_FIELDS), np.int64)
        self._starts = np.zeros(size + 1, np.int64)
        self._batch = Batch(
            np.zeros((ROUNDS_PER_BATCH, size), DECISION).view(np.recarray),
            np.zeros(ROUNDS_PER_BATCH * most, OPTION).view(np.recarray),
            np.zeros((ROUNDS_PER_BATCH * most, FEATURES + HIDDEN_FEATURES), np.float32),
        )

    def play(
        self,
        players: tuple[Player, Player],
        temperatures: tuple[float, float] = (_GREEDY, _GREEDY),
        blunders: float = 0.0,
        tidiness: float = 0.0,
        teaching: bool = False,
    ) -> Batch:
        """Play some rounds. The next call overwrites the batch.

        `tidiness` adds a liking for low deadwood, so that an untrained player's hands end.
        """
        readers = players[0].reader_arrays(), players[1].reader_arrays()
        first, second = (max(temperature, _GREEDY) for temperature in temperatures)
        style = Style((first, second), blunders, self._vary_rules, teaching)
        surveyed = self._rows, self._moves, self._starts
        count = 0
        for round_number in range(ROUNDS_PER_BATCH):
            compiled(survey_tables)(self.tables, readers, blunders > 0, *surveyed)
            scores = self._score(players)
            scores -= tidiness * self._moves[: len(scores), 4]
            count = compiled(play_round)(
                self.tables,
                surveyed,
                scores,
                style,
                self.win_chances,
                self._batch,
                round_number,
                count,
                self.hands_by_points,
                self._rng,
            )
        decisions, options, rows = self._batch
        return Batch(decisions, options[:count], rows[:count])

    def reading_lessons(self, count: int) -> tuple[Floats, Floats]:
        """The reader's inputs and labels at some of the tables, as they stand."""
        inputs = np.zeros((52 * count, CLUE_ROWS), np.float32)
        labels = np.zeros((52 * count, READINGS), np.float32)
        rows = compiled(reading_lessons)(self.tables[:count], inputs, labels)
        return inputs[:rows], labels[:rows]

    def revalue_scores(self) -> None:
        """Solve the chances to win again, from the sizes of recent hands."""
        self.win_chances[:] = compiled(solve_win_chances)(self.hands_by_points)
        self.hands_by_points *= 0.7

    def _score(self, players: tuple[Player, Player]) -> Floats:
        rows = self._rows[: self._starts[-1]]
        if players[0].policy is players[1].policy:
            return POLICY_SCALE * players[0].policy(rows)[:, 0]
        seats = np.repeat(self.tables.turn, np.diff(self._starts))
        scores = np.zeros(len(rows), np.float32)
        for seat, player in enumerate(players):
            scores[seats == seat] = POLICY_SCALE * player.policy(rows[seats == seat])[:, 0]
        return scores


def duel(players: tuple[Player, Player], matches: int, seed: int) -> float:
    """The share of at least so many standard matches that the first player wins."""
    size = min(matches, 256)
    quota = math.ceil(matches / size)
    room = Room(size, np.random.default_rng(seed), vary_rules=False)
    wins = played = 0
    # Each table plays the same number, or short matches would be counted more than long ones.
    waiting = np.ones(size, np.bool_)
    while waiting.any():
        room.play(players)
        done = waiting & (room.tables.matches_won.sum(axis=1) >= quota)
        wins += int(room.tables.matches_won[done, 0].sum())
        played += int(room.tables.matches_won[done].sum())
        waiting &= ~done
    return wins / played
