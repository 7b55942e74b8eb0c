import json
import random

import pytest

from knockwood import Rules
from knockwood.batch.appraiser import appraise_batch
from knockwood.coach.board.position import read_position
from knockwood.coach.board.views import view_from
from knockwood.coach.mistakes import mistakes_of
from knockwood.coach.puzzles import shipped_puzzles
from knockwood.coach.ranking import rank_moves
from knockwood.coach.review import review_of
from knockwood.game.errors import KnockwoodError
from knockwood.table.device import Device
from knockwood.table.puzzles import posed, verdict_on
from tests.support.records import random_record

PUZZLES = random.Random(1).sample(list(shipped_puzzles().values()), 5)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=range(len(PUZZLES)))
def test_only_its_answer_solves_a_shipped_puzzle(puzzle):
    verdicts = [verdict_on(puzzle.position, "", str(move)) for move in puzzle.view().legal]
    assert [each.played for each in verdicts if each.solved] == [str(puzzle.answer)]
    assert all(each.best == str(puzzle.answer) and each.reason for each in verdicts)
    on_board = view_from(read_position(verdicts[0].board)).view
    assert rank_moves(on_board) == rank_moves(puzzle.view())


@pytest.mark.parametrize("preset", ["standard", "oklahoma", "hollywood"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_mistake_is_judged_as_it_was_in_its_match(preset, seat):
    record = random_record(Rules.preset(preset), seed=3, most_hands=2)
    worst = review_of(record, appraise_batch).seats[seat].worst
    mistakes = mistakes_of(record, seat, appraise_batch)
    assert len(mistakes) == 5
    for mistake, decision in zip(mistakes, worst, strict=False):
        verdict = verdict_on(mistake.position, mistake.rules, mistake.played)
        assert (verdict.solved, verdict.best, verdict.cost) == (False, decision.best, decision.cost)


def test_a_move_that_is_not_legal_is_refused():
    with pytest.raises(KnockwoodError):
        verdict_on(PUZZLES[0].position, "", "big-gin")


def test_a_mangled_position_is_posed_or_refused_and_never_crashes():
    dice, refused = random.Random(1), 0
    for _ in range(300):
        words = dice.choice(PUZZLES).position.replace(";", " ; ").split()
        place = dice.randrange(len(words))
        words[place : place + dice.randrange(3)] = dice.sample([*words, "p", "t", "-1", "9999"], 1)
        try:
            assert posed(" ".join(words).replace(" ; ", ";"), "").own
        except KnockwoodError:
            refused += 1
    assert refused > 150


def test_the_device_poses_and_judges_a_puzzle():
    puzzle, device = PUZZLES[0], Device()
    asked = {"position": puzzle.position, "rules": ""}
    table = json.loads(device.answer(json.dumps({"type": "puzzle-table", **asked})))
    assert (table["hand"]["turn"], table["hand"]["stock"]) == (0, puzzle.view().stock)
    answered = {"type": "puzzle-verdict", **asked, "move": str(puzzle.answer)}
    assert json.loads(device.answer(json.dumps(answered)))["solved"]
