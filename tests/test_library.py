import subprocess
import sys

import pytest

import knockwood
from knockwood import (
    LEVELS,
    Bot,
    IllegalMoveError,
    KnockwoodError,
    Match,
    Record,
    Rules,
    analyse,
    read_record,
    replay,
    write_record,
)
from knockwood.coach.hints import hint_for
from tests.support.games import HOUSE_RULES, drawn_down_to, played, positions, stacked

TEN = "AS 2S 3S 4S 7H 7D 7C 9C TC JC"


def test_importing_the_engine_loads_nothing_else():
    program = "import sys, knockwood; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {name.split(".")[1] for name in loaded if name.startswith("knockwood.")} == {"game"}
    assert "numpy" not in loaded


def test_every_public_name_is_there_and_no_other():
    assert all(getattr(knockwood, name) and name in dir(knockwood) for name in knockwood.__all__)
    assert not hasattr(knockwood, "rank_moves")


@pytest.mark.parametrize("ask", [analyse, *(Bot(level).choose for level in LEVELS)])
def test_a_view_with_no_move_is_refused(ask):
    match = Match(seed=1)
    with pytest.raises(IllegalMoveError, match="not this seat's turn"):
        ask(match.view(1 - match.turn))


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(KnockwoodError, match="Choose from beginner, casual"):
        Bot("owl")


def test_an_analysis_judges_every_move_in_every_phase_and_agrees_with_the_hint():
    start = stacked("2H 4H 6H 8H TH QH 2D 4D 6D 8D", TEN, last="QC", rules=HOUSE_RULES)
    fiftieth, first_draw = drawn_down_to(2, start), played(start, "pass", "pass")
    matches = [start, first_draw, first_draw.play("draw"), drawn_down_to(20, start), fiftieth]
    views = [match.view(match.turn) for match in (*matches, fiftieth.play("take"))]
    assert len({view.phase for view in views}) == 6
    for view in views:
        analysis = analyse(view)
        assert sorted(str(each.move) for each in analysis.moves) == sorted(map(str, view.legal))
        assert (str(analysis.moves[0].move), analysis.moves[0].cost) == (hint_for(view).move, 0)
        assert all(each.reason and "{" not in each.reason for each in analysis.moves)
        assert sum(analysis.theirs.values()) == pytest.approx(10, abs=1)
        assert not any(analysis.theirs[card] for card in (*view.hand, *view.pile))


def test_a_replay_passes_through_every_position_and_ends_as_the_match_did():
    states = list(positions(Rules(), seed=1, most_hands=2))
    states[-1] = states[-1].resign(0)
    replayed = list(replay(read_record(write_record(Record.of(states[-1])))))
    assert [match.view(0) for match, _ in replayed] == [match.view(0) for match in states]
    assert [move is None for _, move in replayed] == [match.turn is None for match in states]
    assert replayed[-1][0].result == states[-1].result
