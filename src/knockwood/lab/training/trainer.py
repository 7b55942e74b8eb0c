"""A training run: what it learns in which order, and how fast."""

import math
from dataclasses import dataclass
from typing import Final, Literal

import numpy as np
from numpy.typing import NDArray

from knockwood.bots.candidates import FEATURES
from knockwood.bots.network import Matrix
from knockwood.bots.reading import CLUE_ROWS, READINGS
from knockwood.bots.weights import Role
from knockwood.lab.training import lessons
from knockwood.lab.training.hidden import HIDDEN_FEATURES
from knockwood.lab.training.mlp import Mlp
from knockwood.lab.training.room import Player, Room

_POLICY_LAYERS: Final = (FEATURES, 160, 64, 32)
_CRITIC_LAYERS: Final = (FEATURES + HIDDEN_FEATURES, 160, 64, 32, 2)
_READER_LAYERS: Final = (CLUE_ROWS, 64, READINGS)

_RATE: Final = 1.5e-3
_FIRST_TEMPERATURE: Final = 0.045
_LAST_TEMPERATURE: Final = 0.012
_WARM_UP_BATCHES: Final = 40
_BATCHES_PER_REVALUING: Final = 50
_JUDGED_BLUNDERS: Final = 0.08


@dataclass(frozen=True)
class Plan:
    seed: int
    batches: int
    """For the policy. Training `master` adds a twelfth as many again, for the judge."""
    exploit: Literal["fresh", "copy"] | None = None
    """Train against the shipped `master` alone, from random weights or from a copy of its own."""
    tables: int = 256

    @property
    def all_batches(self) -> int:
        return self.batches if self.exploit else self.batches + math.ceil(self.batches / 12)


class Trainer:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.batches_done = 0
        self.hands_played = 0
        self.rng = np.random.default_rng(plan.seed)
        self._room = Room(plan.tables, self.rng, vary_rules=plan.exploit is None)
        reader, policy = Mlp(_READER_LAYERS, self.rng), Mlp((*_POLICY_LAYERS, 1), self.rng)
        self._critic = Mlp(_CRITIC_LAYERS, self.rng)
        self._judge = Mlp((*_POLICY_LAYERS, 2), self.rng)
        learner = Player.master() if plan.exploit == "copy" else Player(reader, policy)
        self.players = learner, Player.master() if plan.exploit else learner

    def train_batch(self) -> None:
        if self.batches_done < self.plan.batches:
            self._improve_play(self.batches_done, self.plan.batches)
        else:
            done = self.batches_done - self.plan.batches
            self._improve_judge(done, self.plan.all_batches - self.plan.batches)
        self.batches_done += 1

    def weights(self) -> dict[Role, list[Matrix]]:
        reader, policy = self.players[0]
        return {"reader": reader.export(), "policy": policy.export(), "judge": self._judge.export()}

    def arrays(self) -> list[NDArray[np.generic]]:
        """Every array that training changes, for a checkpoint to save or to fill."""
        room, networks = self._room, (*self.players[0], self._critic, self._judge)
        learned = [array for network in networks for array in network.arrays()]
        return [room.tables, room.hands_by_points, room.win_chances, *learned]

    def _improve_play(self, done: int, batches: int) -> None:
        (reader, policy), exploit = self.players[0], self.plan.exploit
        # A copy of `master` is already in the last, gentle part of its training.
        start = 0.8 if exploit == "copy" else 0.0
        progress = start + (1 - start) * done / batches
        temperature = _FIRST_TEMPERATURE + (_LAST_TEMPERATURE - _FIRST_TEMPERATURE) * progress
        temperatures = temperature, 0.0 if exploit else temperature
        tidiness = 0.0 if start else 0.02 * max(0.0, 1 - done / _WARM_UP_BATCHES)
        batch = self._room.play(self.players, temperatures, tidiness=tidiness)
        self.hands_played += lessons.hands_in(batch)

        returns = lessons.appraise(self._critic, batch)
        lessons.teach_critic(self._critic, batch, returns, _rate(done, done / batches), self.rng)
        # A new critic would only mislead a trained policy.
        if not start or done >= 2 * _WARM_UP_BATCHES:
            lessons.teach_policy(policy, batch, returns, _rate(done, progress), self.rng)
            lessons.teach_reader(reader, self._room, 2 * _rate(done, progress))
        if done % _BATCHES_PER_REVALUING == _BATCHES_PER_REVALUING - 1:
            self._room.revalue_scores()

    def _improve_judge(self, done: int, batches: int) -> None:
        """With the policy frozen, value every legal move, the blunders too."""
        if done == 0:
            trained = self.players[0].policy.matrices[:-1]
            for matrix, source in zip(self._judge.matrices, trained, strict=False):
                matrix[:] = source
        batch = self._room.play(self.players, blunders=_JUDGED_BLUNDERS)
        self.hands_played += lessons.hands_in(batch)
        rate = _rate(done, done / batches)
        returns = lessons.appraise(self._critic, batch)
        lessons.teach_critic(self._critic, batch, returns, rate / 3, self.rng)
        lessons.teach_judge(self._judge, batch, 2 * rate, self.rng)


def _rate(done: int, progress: float) -> float:
    """A short warm-up, then a long fall to nothing, which averages out the luck of the cards."""
    return _RATE * min((done + 1) / 10, 1 - progress)
