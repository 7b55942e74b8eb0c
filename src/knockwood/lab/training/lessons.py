"""What each network learns from a batch."""

from collections.abc import Iterator
from typing import Final

import numpy as np

from knockwood.bots.candidates import FEATURES
from knockwood.bots.estimates import POLICY_SCALE
from knockwood.lab.training.jit import compiled
from knockwood.lab.training.mlp import Floats, Ints, Mlp
from knockwood.lab.training.room import Room
from knockwood.lab.training.selfplay import Batch, find_returns

_MINIBATCHES: Final = 4
_JUDGE_MINIBATCHES: Final = 12
_CARRY: Final = 0.7
"""How far a return trusts what happened later, rather than the critic."""
_SURPRISE: Final = 0.5
"""How far the policy trusts the return of the move played, rather than the critic."""
_COST_EMPHASIS: Final = 8


def hands_in(batch: Batch) -> int:
    return int(batch.options["ends_hand"][batch.decisions["chosen"]].sum())


def appraise(critic: Mlp, batch: Batch) -> Floats:
    """Have the critic value every option that does not end the hand, and find the returns."""
    estimates = critic(batch.rows)
    np.copyto(batch.options["values"], estimates, where=~batch.options["ends_hand"][:, None])
    return compiled(find_returns)(batch, _CARRY)


def teach_critic(
    critic: Mlp, batch: Batch, returns: Floats, rate: float, rng: np.random.Generator
) -> None:
    # The last round has no later decision to learn from.
    chosen, targets = batch.decisions["chosen"][:-1].ravel(), returns[:-1].reshape(-1, 2)
    unfinished = np.flatnonzero(~batch.options["ends_hand"][chosen])
    for part in np.array_split(rng.permutation(unfinished), _MINIBATCHES):
        trace = critic.trace(batch.rows[chosen[part]])
        critic.learn(trace, trace[-1] - targets[part], rate)


def teach_policy(
    policy: Mlp, batch: Batch, returns: Floats, rate: float, rng: np.random.Generator
) -> None:
    """Move each option's score toward its value, as far as it differs from the other options'.

    Weighted by the chance of being played, this is the policy gradient with an entropy bonus,
    taken over all of a decision's options and not only the one that was sampled.
    """
    chosen, played = batch.decisions["chosen"].ravel(), batch.options["played"]
    values = batch.options["values"][:, 0].copy()
    values[chosen] += _SURPRISE * (returns[..., 0].ravel() - values[chosen]) / played[chosen]
    for options, decision_of in _minibatches(batch, 2, _MINIBATCHES, rng):
        trace = policy.trace(batch.rows[options, :FEATURES])
        errors = POLICY_SCALE * trace[-1][:, 0] - values[options]
        weights = played[options]
        policy.learn(trace, (weights * _centred(errors, weights, decision_of))[:, None], rate)


def teach_judge(judge: Mlp, batch: Batch, rate: float, rng: np.random.Generator) -> None:
    """Learn, from the view alone, the mean of what the critic says with both hands open."""
    decisions = batch.decisions.ravel()
    context = np.repeat(decisions, decisions["count"])
    swings, points = batch.options["values"].T
    win_chances = np.clip(context["win_chance"] + context["swing"] * swings, 0, 1)
    for options, decision_of in _minibatches(batch, 1, _JUDGE_MINIBATCHES, rng):
        trace = judge.trace(batch.rows[options, :FEATURES])
        win_errors = _logistic(trace[-1][:, 1] + context["lead"][options]) - win_chances[options]
        # In swings, so that moves are told apart as finely at 90-0 as at 0-0.
        errors = [trace[-1][:, 0] - points[options], win_errors / context["swing"][options]]
        # A coach compares moves, so differences within a decision count for more than the level.
        weights = np.sqrt(batch.options["played"][options])
        errors = [e + _COST_EMPHASIS * _centred(e, weights, decision_of) for e in errors]
        judge.learn(trace, weights[:, None] * np.stack(errors, axis=1), rate)


def teach_reader(reader: Mlp, room: Room, rate: float) -> None:
    inputs, labels = room.reading_lessons(len(room.tables) // 2)
    trace = reader.trace(inputs)
    reader.learn(trace, (labels >= 0) * (_logistic(trace[-1]) - labels), rate)


def _minibatches(
    batch: Batch, fewest_options: int, count: int, rng: np.random.Generator
) -> Iterator[tuple[Ints, Ints]]:
    """Shuffled decisions: the indices of their options, and a number for each option's decision."""
    firsts, counts = batch.decisions["first"].ravel(), batch.decisions["count"].ravel()
    usable = np.flatnonzero(counts >= fewest_options)
    for part in np.array_split(rng.permutation(usable), count):
        decision_of = np.repeat(np.arange(len(part)), counts[part])
        shifts = firsts[part] - (np.cumsum(counts[part]) - counts[part])
        yield np.arange(len(decision_of)) + shifts[decision_of], decision_of


def _centred(errors: Floats, weights: Floats, decision_of: Ints) -> Floats:
    means = np.bincount(decision_of, weights * errors) / np.bincount(decision_of, weights)
    return errors - means[decision_of].astype(np.float32)


def _logistic(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), np.float32)
