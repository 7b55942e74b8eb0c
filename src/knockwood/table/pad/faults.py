"""Why something that was entered cannot stand. It comes beside the sums, so nothing is lost."""

from dataclasses import dataclass

from knockwood.game.errors import KnockwoodError, problem_of


@dataclass(slots=True)
class PadFault:
    """Worded like any refusal. `hand` counts from 1, and is null for cards that were tapped in."""

    hand: int | None
    code: str
    message: str
    key: str
    params: dict[str, str | int]


def fault_from(error: KnockwoodError, hand: int | None = None) -> PadFault:
    return PadFault(hand, **problem_of(error))
