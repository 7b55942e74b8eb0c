"""Many bots' turns, thought together."""

from collections.abc import Sequence

from knockwood.batch.appraiser import appraise_batch
from knockwood.bots.levels import TRAINED_LEVELS, create_bot
from knockwood.bots.master import scores_in
from knockwood.bots.position import position_of
from knockwood.game.moves import Move
from knockwood.game.view import View


def choose_moves(turns: Sequence[tuple[str, View]], seed: int | None = None) -> list[Move]:
    """For each level and view, the move of `create_bot(level, seed)`."""
    positions = [position_of(view) for level, view in turns if level in TRAINED_LEVELS]
    scores = map(scores_in, appraise_batch(positions, every_move=False))

    def choose(level: str, view: View) -> Move:
        scored = next(scores) if level in TRAINED_LEVELS else []
        return create_bot(level, seed, scorer=lambda _: scored).choose(view)

    return [choose(*turn) for turn in turns]
