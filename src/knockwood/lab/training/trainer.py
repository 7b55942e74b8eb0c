"""A training run: what it learns in which order, and how fast."""

import math
from dataclasses import dataclass
from typing import Final, Literal

import numpy as np
from numpy.typing import NDArray

from knockwood.bots.candidates import FEATURES
from knockwood.bots.network import Matrix
from knockwood.bots.reading import CLUE_ROWS, READINGS
from knockwood.bots.weights import Role, shipped_weights
from knockwood.lab.training import lessons
from knockwood.lab.training.hidden import HIDDEN_FEATURES
from knockwood.lab.training.mlp import Mlp
from knockwood.lab.training.room import Player, Room
from knockwood.lab.training.selfplay import Batch

_POLICY_LAYERS: Final = (FEATURES, 160, 64, 32)
_CRITIC_LAYERS: Final = (FEATURES + HIDDEN_FEATURES, 160, 64, 32, 2)
_READER_LAYERS: Final = (CLUE_ROWS, 64, READINGS)

_RATE: Final = 1.5e-3
_FIRST_TEMPERATURE: Final = 0.045
_LAST_TEMPERATURE: Final = 0.012
_WARM_UP_BATCHES: Final = 40
_BATCHES_PER_REVALUING: Final = 50
_JUDGED_BLUNDERS: Final = 0.06
_JUDGED_TEMPERATURES: Final = 0.025, 0.025


@dataclass(frozen=True)
class Plan:
    seed: int
    batches: int
    """For the policy. Training `master` adds a twelfth as many again, for the judge."""
    exploit: Literal["fresh", "copy"] | None = None
    """Train against the shipped `master` alone, from random weights or from a copy of its own."""
    tables: int = 256
    judge_only: bool = False
    """Train the shipped `master`'s second judge: `batches` for a critic, then as many for it."""

    @property
    def all_batches(self) -> int:
        if self.judge_only:
            return 2 * self.batches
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
        trained = plan.judge_only or plan.exploit == "copy"
        learner = Player.master() if trained else Player(reader, policy)
        self.players = learner, Player.master() if plan.exploit else learner

    def train_batch(self) -> None:
        done, batches = self.batches_done, self.plan.batches
        if done < batches:
            improve = self._improve_critic if self.plan.judge_only else self._improve_play
            improve(done, batches)
            if done % _BATCHES_PER_REVALUING == _BATCHES_PER_REVALUING - 1:
                self._room.revalue_scores()
        else:
            self._improve_judge(done - batches, self.plan.all_batches - batches)
        self.batches_done += 1

    def weights(self) -> dict[Role, list[Matrix]]:
        if self.plan.judge_only:
            return {**shipped_weights(), "second_judge": self._judge.export()}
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

    def _improve_critic(self, done: int, batches: int) -> None:
        if done == 0:
            self._start_from_policy(self._critic)
        # Its rate falls to a third, which is where it stands when the judge starts.
        self._value_every_move(_rate(done, 2 / 3 * done / batches), teaching=False)

    def _improve_judge(self, done: int, batches: int) -> None:
        if done == 0:
            self._start_from_policy(self._judge)
        rate = _rate(done, done / batches)
        batch = self._value_every_move(rate / 3, teaching=True)
        lessons.teach_judge(self._judge, batch, rate, self.rng)

    def _value_every_move(self, rate: float, teaching: bool) -> Batch:
        """With the policy frozen, have the critic value every legal move, the blunders too."""
        batch = self._room.play(
            self.players, _JUDGED_TEMPERATURES, _JUDGED_BLUNDERS, teaching=teaching
        )
        self.hands_played += lessons.hands_in(batch)
        returns = lessons.appraise(self._critic, batch)
        lessons.teach_critic(self._critic, batch, returns, rate, self.rng)
        return batch

    def _start_from_policy(self, network: Mlp) -> None:
        """Copy all but the last layer. A critic's rows for the hidden features stay as they are."""
        trained = self.players[0].policy.matrices[:-1]
        for matrix, source in zip(network.matrices, trained, strict=False):
            matrix[: len(source) - 1], matrix[-1] = source[:-1], source[-1]


def _rate(done: int, progress: float) -> float:
    """A short warm-up, then a long fall to nothing, which averages out the luck of the cards."""
    return _RATE * min((done + 1) / 10, 1 - progress)
