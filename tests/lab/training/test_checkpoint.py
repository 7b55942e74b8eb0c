import json
from dataclasses import replace

import numpy as np
import pytest

from knockwood.bots.weights import shipped_weights
from knockwood.lab.training import room
from knockwood.lab.training.checkpoint import CheckpointError, save, start_or_resume
from knockwood.lab.training.trainer import Plan, Trainer

TINY = Plan(seed=1, batches=2, tables=2)


@pytest.fixture(autouse=True)
def training(monkeypatch):
    """Runs the kernels as the plain Python that they are, which for a tiny run is quicker."""
    monkeypatch.setattr("knockwood.lab.training.jit._compile", lambda function, is_entry: function)
    needs = np.arange(301, dtype=np.float32)
    chances = (needs + 1) / (needs + needs[:, None] + 2)
    monkeypatch.setattr(room, "solve_win_chances", lambda _: chances.copy())
    monkeypatch.setattr(room, "ROUNDS_PER_BATCH", 6)


def finished(trainer):
    while trainer.batches_done < trainer.plan.all_batches:
        trainer.train_batch()
    return trainer


def test_a_resumed_run_ends_with_the_same_weights_as_an_unbroken_one(tmp_path):
    broken = start_or_resume(TINY, tmp_path)
    untrained = broken.weights()
    broken.train_batch()
    save(broken, tmp_path)
    save(finished(start_or_resume(TINY, tmp_path)), tmp_path)
    weights = json.loads((tmp_path / "weights.json").read_text())
    assert weights == finished(Trainer(TINY)).weights()
    assert all(weights[role] != untrained[role] for role in ("reader", "policy", "judge"))


def test_training_an_exploiter_leaves_master_as_it_was():
    exploiter, master = finished(Trainer(replace(TINY, exploit="fresh"))).players
    assert master.policy.export() == room.Player.master().policy.export()
    assert exploiter.policy.export() != master.policy.export()


def test_training_a_second_judge_leaves_master_as_it_was():
    weights, shipped = (
        finished(Trainer(replace(TINY, judge_only=True))).weights(),
        shipped_weights(),
    )
    assert [role for role in shipped if weights[role] != shipped[role]] == ["second_judge"]


def test_another_runs_checkpoint_is_refused(tmp_path):
    save(Trainer(TINY), tmp_path)
    with pytest.raises(CheckpointError, match="a run with seed 1, not 2"):
        start_or_resume(replace(TINY, seed=2), tmp_path)


@pytest.mark.parametrize("length", [0, 3, 5000])
def test_a_damaged_checkpoint_is_refused(tmp_path, length):
    save(Trainer(TINY), tmp_path)
    path = tmp_path / "checkpoint.npz"
    path.write_bytes(path.read_bytes()[:length])
    with pytest.raises(CheckpointError, match="is damaged"):
        start_or_resume(TINY, tmp_path)
