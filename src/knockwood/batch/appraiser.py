"""The `Appraiser` for a server or a long run."""

from collections.abc import Sequence
from typing import Final

from knockwood.bots.appraisal import Appraisal
from knockwood.bots.position import Position

# More at once would outgrow the processor's cache.
_AT_ONCE: Final = 64


def appraise_batch(positions: Sequence[Position], *, every_move: bool) -> list[Appraisal]:
    """Equal to `knockwood.bots.appraisal.appraise_each`, and quicker the more it is given."""
    # Here, so that a server, which only names this to its workers, never loads NumPy itself.
    from knockwood.batch.appraisal import appraise_together

    return [
        appraisal
        for first in range(0, len(positions), _AT_ONCE)
        for appraisal in appraise_together(positions[first : first + _AT_ONCE], every_move)
    ]
