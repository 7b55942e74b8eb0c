"""A puzzle is a position with one clearly best move. `knockwood.lab.puzzles` mines them."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources
from typing import Final, Literal, NamedTuple, TypeAlias, cast, get_args

from knockwood.coach.puzzle_positions import read_position
from knockwood.game.moves import TAKE, Move
from knockwood.game.view import View

Question: TypeAlias = Literal["draw", "discard", "knock"]
"""Take or draw, what to throw, and knock or wait."""
Theme: TypeAlias = Literal[Question, "safety", "outs", "gin", "score", "endgame"]
THEMES: Final[tuple[Theme, ...]] = get_args(Theme)


class Puzzle(NamedTuple):
    """It prints as its line in the file of puzzles."""

    id: str
    rating: int
    themes: tuple[Theme, ...]
    """Its question comes first."""
    answer: Move
    position: str

    @property
    def question(self) -> Question:
        return cast(Question, self.themes[0])

    def view(self) -> View:
        """What the solver sees, from seat 0. A puzzle has no other cards."""
        return read_position(self.position)

    def __str__(self) -> str:
        return f"{self.id};{self.rating};{' '.join(self.themes)};{self.answer};{self.position}"


def question_of(view: View) -> Question:
    if TAKE in view.legal:
        return "draw"
    return "discard" if view.legal[-1].action == "discard" else "knock"


def read_puzzles(text: str) -> dict[str, Puzzle]:
    """The puzzles on these lines, by id and in order."""
    puzzles = (_puzzle_on(line) for line in text.splitlines())
    return {puzzle.id: puzzle for puzzle in puzzles}


@cache
def shipped_puzzles() -> Mapping[str, Puzzle]:
    """Not for the browser: its engine comes without the file, which it fetches when wanted."""
    return read_puzzles(resources.files("knockwood").joinpath("puzzles.txt").read_text("utf-8"))


def _puzzle_on(line: str) -> Puzzle:
    puzzle_id, rating, themes, answer, position = line.split(";", 4)
    named = cast(Sequence[Theme], themes.split())
    return Puzzle(puzzle_id, int(rating), tuple(named), Move.parse(answer), position)
