import hashlib
import random
from collections import Counter

from knockwood.coach.puzzle_positions import position_id
from knockwood.coach.puzzles import THEMES, question_of, read_puzzles, shipped_puzzles
from knockwood.coach.ranking import rank_moves

PUZZLES = list(shipped_puzzles().values())


def test_the_thousand_daily_puzzles_keep_their_places():
    ids = " ".join(puzzle.id for puzzle in PUZZLES[:1000])
    assert len(PUZZLES) >= 1000
    assert hashlib.sha256(ids.encode()).hexdigest()[:16] == "be3c6c89cce957a1"


def test_every_theme_has_enough_puzzles_to_drill():
    counts = Counter(theme for puzzle in PUZZLES for theme in puzzle.themes)
    assert min(counts[theme] for theme in THEMES) >= 20


def test_a_puzzle_prints_as_its_line():
    assert read_puzzles("\r\n".join(map(str, PUZZLES))) == shipped_puzzles()


def test_every_puzzle_is_a_real_position_with_its_question_and_a_legal_answer():
    for puzzle in PUZZLES:
        view = puzzle.view()
        assert puzzle.id == position_id(puzzle.position)
        assert puzzle.question == question_of(view)
        assert puzzle.answer in view.legal
        assert set(puzzle.themes) <= set(THEMES)


def test_the_coach_puts_the_answer_first_and_charges_for_any_other_move():
    for puzzle in random.Random(1).sample(PUZZLES, 40):
        best, second, *_ = rank_moves(puzzle.view())
        assert best.move == puzzle.answer, puzzle
        assert second.cost > 0, puzzle
