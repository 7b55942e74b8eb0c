"""A training folder: the checkpoint that resumes a run exactly, and the weights so far."""

import json
import zipfile
from dataclasses import asdict
from pathlib import Path
from typing import Final

import numpy as np

from knockwood.game.errors import KnockwoodError
from knockwood.lab.training.trainer import Plan, Trainer

CHECKPOINT: Final = "checkpoint.npz"
WEIGHTS: Final = "weights.json"


class CheckpointError(KnockwoodError):
    """A folder or a checkpoint that cannot hold the run that was asked for."""

    def __init__(self, message: str) -> None:
        super().__init__("train.bad_checkpoint", message)


def save(trainer: Trainer, folder: Path) -> None:
    state = {
        "plan": asdict(trainer.plan),
        "batches_done": trainer.batches_done,
        "hands_played": trainer.hands_played,
        "rng": trainer.rng.bit_generator.state,
    }
    # Written aside and then renamed, so that an interruption leaves the last good file.
    partial = folder / "partial"
    with partial.open("wb") as file:
        np.savez(file, *trainer.arrays(), state=json.dumps(state))
    partial.replace(folder / CHECKPOINT)
    partial.write_text(json.dumps(trainer.weights(), separators=(",", ":")) + "\n")
    partial.replace(folder / WEIGHTS)


def start_or_resume(plan: Plan, folder: Path) -> Trainer:
    path = folder / CHECKPOINT
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return _resume(plan, path) if path.exists() else Trainer(plan)
    except CheckpointError:
        raise
    except OSError as error:
        raise CheckpointError(f"Could not use {folder}: {error.strerror}.") from error
    except (zipfile.BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
        raise CheckpointError(
            f"{path} is damaged, or comes from another version. Delete it to start again."
        ) from error


def _resume(plan: Plan, path: Path) -> Trainer:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
        state = json.loads(str(saved["state"]))
        _check_same_plan(Plan(**state["plan"]), plan, path)
        trainer = Trainer(plan)
        for index, array in enumerate(trainer.arrays()):
            array[...] = saved[f"arr_{index}"]
    trainer.batches_done, trainer.hands_played = state["batches_done"], state["hands_played"]
    trainer.rng.bit_generator.state = state["rng"]
    return trainer


def _check_same_plan(saved: Plan, asked: Plan, path: Path) -> None:
    for name, value in asdict(saved).items():
        if value != getattr(asked, name):
            raise CheckpointError(
                f"{path} belongs to a run with {name} {value}, not {getattr(asked, name)}. "
                "Repeat that run's options, or use another folder."
            )
