"""`master`'s policy in machine code, for long measurements. It needs the `train` extra."""

from functools import cache
from typing import cast

import numpy as np

from knockwood.bots.candidates import FEATURES
from knockwood.bots.position import Position
from knockwood.lab.training.jit import compiled
from knockwood.lab.training.mlp import Floats, Mlp
from knockwood.lab.training.room import Player
from knockwood.lab.training.survey import MOST_CANDIDATES, MOVE_FIELDS, survey


def score_candidates(position: Position) -> list[tuple[float, int, int]]:
    """Equal to `knockwood.bots.master.score_candidates`, but for rounding."""
    reader, policy = _networks()
    rows = np.empty((MOST_CANDIDATES, FEATURES), np.float32)
    moves = np.empty((MOST_CANDIDATES, MOVE_FIELDS), np.int64)
    # numba takes an array far quicker than a list.
    position = position._replace(steps=cast(list[int], np.array(position.steps, np.int64)))
    count = compiled(survey)(position, reader, False, rows, moves)
    scores = policy.trace(rows[:count])[-1][:, 0].tolist()
    return list(zip(scores, moves[:count, 0].tolist(), moves[:count, 1].tolist(), strict=True))


@cache
def _networks() -> tuple[tuple[Floats, Floats], Mlp]:
    master = Player.master()
    return master.reader_arrays(), master.policy
