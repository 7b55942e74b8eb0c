import random

import pytest

from knockwood.coach.puzzle_positions import position_id, position_text, read_position
from knockwood.game.errors import KnockwoodError
from knockwood.game.rules import Rules
from knockwood.game.steps import Step
from tests.support.games import DEALER, EVERY_KIND_OF_RULES, drawn_down_to, positions, stacked

HAND = "AS 2S 3S 7H 8H 9H 4D KD 4C QC"
POSITION = f"35 12;1;{HAND};5C;p p dJS JS d 4H"


def from_seat_0(view):
    history = tuple(Step(step.seat ^ view.seat, step.action, step.card) for step in view.history)
    return view._replace(seat=0, dealer=view.dealer ^ view.seat, history=history)


def test_a_position_reads_as_the_solvers_view():
    view = read_position(POSITION)
    assert str(view) == "AS 2S 3S 7H 8H 9H 4D KD 4C QC | top discard 4H | stock 29 | score 35-12"
    assert [str(move) for move in view.legal] == ["draw", "take"]


def test_an_id_never_changes():
    assert position_id(POSITION) == "x2ss26"


def test_every_turn_of_either_seat_comes_back_whole_under_any_rules():
    phases = set()
    for seed, rules in enumerate(EVERY_KIND_OF_RULES):
        for match in positions(rules, seed, most_hands=2):
            if match.turn is not None:
                view = match.view(match.turn)
                assert read_position(position_text(view), rules) == from_seat_0(view)
                phases.add(view.phase)
    assert phases >= {"upcard", "first-draw", "draw", "discard"}


def test_the_fiftieth_card_and_the_knock_after_it_come_back_whole():
    rules = Rules(fiftieth_card=True)
    deal = stacked(HAND, "AH 2H 3H 7S 8S 9S 4S 5S 6S KH", last="2D", rules=rules)
    offered = drawn_down_to(2, deal)
    views = offered.view(DEALER), offered.play("take").view(DEALER)
    assert [view.phase for view in views] == ["fiftieth-card", "last-knock"]
    for view in views:
        assert read_position(position_text(view), rules) == from_seat_0(view)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("35 12;", "", "two scores"),
        ("35", "100", "a move to make|No match agrees"),
        (" QC", "", "not 9"),
        ("QC", "QX", "QX is not a card"),
        (" d 4H", "", "No match agrees"),
        ("4H", "7H", "No match agrees"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(KnockwoodError, match=cause):
        read_position(POSITION.replace(old, new))


def test_any_history_is_read_or_refused():
    dice, read = random.Random(1), 0
    start, _, history = POSITION.rpartition(";")
    for _ in range(1000):
        words = history.split()[: dice.randrange(7)]
        words += dice.choices(["p", "t", "d", "d2H", "dKD", "2H", "KD", "6D"], k=dice.randrange(5))
        text = f"{start};{' '.join(words)}"
        try:
            view = read_position(text)
        except KnockwoodError:
            continue
        assert position_text(view) == text
        read += 1
    assert 0 < read < 1000
