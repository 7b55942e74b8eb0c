"""The funnel from self-play to puzzles, and the folder that lets it resume."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Final

import numpy as np

from knockwood.batch.appraiser import appraise_batch
from knockwood.bots.appraisal import Appraisal
from knockwood.coach.puzzles import Puzzle, question_of
from knockwood.coach.ranking import appraise_views, rank_moves
from knockwood.game.errors import KnockwoodError
from knockwood.lab.puzzles.labels import puzzle_from
from knockwood.lab.puzzles.prospects import Prospect, find_prospects
from knockwood.lab.puzzles.rollouts import Trial, try_answer

PUZZLES: Final = "puzzles.txt"
TRIALS: Final = "trials.json"
HANDS_PER_BATCH: Final = 500

# Some kinds are a hundred times as common as others. Only this share of each is followed up.
_SHARES: Final = {
    ("upcard", "take"): 0.12,
    ("upcard", "pass"): 1.0,
    ("draw", "take"): 1.0,
    ("draw", "draw"): 0.12,
    ("discard", "discard"): 0.11,
    ("knock", "discard"): 0.025,
    ("knock", "knock"): 1.0,
}
_LEAST_COST: Final = 4
"""The points that the coach must charge for every other move."""


class Mine:
    """Nearly all the work is rollouts, so they alone are saved. The rest follows from the seed."""

    def __init__(self, folder: Path, seed: int) -> None:
        self._folder = folder
        self._seed = seed
        self._trials = _saved_trials(folder)
        self.puzzles: dict[str, Puzzle] = {}
        self.counts: Counter[str] = Counter()
        """How many reached each stage."""

    def dig(self, batch: int) -> None:
        """Adds one batch's puzzles after the earlier ones."""
        for prospect, appraisal in self._shortlist(batch):
            if prospect.id not in self._trials:
                rng = np.random.default_rng(list(prospect.id.encode()))
                self._trials[prospect.id] = try_answer(prospect.view, prospect.moves, rng)
            trial = self._trials[prospect.id]
            self.counts.update(tried=1, rollouts=trial.rollouts)
            if trial.gap is not None:
                self.puzzles.setdefault(prospect.id, puzzle_from(prospect, appraisal))
        self._write(TRIALS, json.dumps(self._trials))

    def write_puzzles(self) -> None:
        self._write(PUZZLES, "".join(f"{puzzle}\n" for puzzle in self.puzzles.values()))

    def _shortlist(self, batch: int) -> Iterator[tuple[Prospect, Appraisal]]:
        """At most one from each hand, since its later turns often ask the same again."""
        found = find_prospects(HANDS_PER_BATCH, np.random.default_rng([self._seed, batch]))
        followed = sorted(filter(_is_followed, found), key=lambda prospect: prospect.id)
        self.counts.update(hands=HANDS_PER_BATCH, prospects=len(found), followed=len(followed))
        appraisals = appraise_views([prospect.view for prospect in followed], appraise_batch)
        hands = set()
        for prospect, appraisal in zip(followed, appraisals, strict=True):
            best, second, *_ = rank_moves(prospect.view, appraisal)
            is_clear = best.move == prospect.answer and second.cost >= _LEAST_COST
            if is_clear and prospect.hand_number not in hands:
                hands.add(prospect.hand_number)
                yield prospect, appraisal

    def _write(self, name: str, text: str) -> None:
        # Written aside and then renamed, so that an interruption leaves the last good file.
        partial = self._folder / "partial"
        partial.write_text(text, "utf-8", newline="\n")
        partial.replace(self._folder / name)


def _is_followed(prospect: Prospect) -> bool:
    asked = "upcard" if prospect.view.phase == "upcard" else question_of(prospect.view)
    share = 1 if prospect.score_decides else _SHARES[asked, prospect.answer.action]
    return random.Random(prospect.id).random() < share


def _saved_trials(folder: Path) -> dict[str, Trial]:
    path = folder / TRIALS
    try:
        folder.mkdir(parents=True, exist_ok=True)
        saved = json.loads(path.read_bytes()) if path.exists() else {}
        return {puzzle_id: Trial(*fields) for puzzle_id, fields in saved.items()}
    except OSError as error:
        raise _bad_folder(f"Could not use {folder}: {error.strerror}.") from error
    except (AttributeError, TypeError, ValueError) as error:
        raise _bad_folder(f"{path} is damaged. Delete it to start again.") from error


def _bad_folder(message: str) -> KnockwoodError:
    return KnockwoodError("mine.bad_folder", message)
