import json

import pytest
from typer.testing import CliRunner

from knockwood.cli.main import app

TEN = "4S 5S 6S 7S 9H 9D 9C AH 2D KC"


def run(*arguments):
    return CliRunner().invoke(app, ["analyse", *arguments])


def moves(*arguments):
    return json.loads(run(*arguments, "--json").stdout)["moves"]


def test_the_json_has_every_move_best_first():
    ranked = moves("4S 5S 6S 7S 9H 9D 9C AH 2H 3H KC")
    assert ranked[0]["move"] == "knock KC"
    assert ranked[0]["points"] > 25 > ranked[-1]["points"]
    assert 1 > ranked[0]["win_chance"] > ranked[-1]["win_chance"] > 0
    assert sum(each["move"].startswith("discard") for each in ranked) == 11


def test_cards_are_read_as_solve_reads_them():
    typed = "4♠,5♠,6♠,7♠", "nine of hearts", "9d9c", "[A♥ 2♦]", "kc"
    clean = moves(TEN, "--discards", "QD TH 8S", "--score", "40-62")
    assert moves(*typed, "--discards", "qd 10♥", "--discards", "8s", "--score", "40:62") == clean
    assert [each["move"] for each in clean] == ["take", "draw"]


def test_the_flags_set_the_rest_of_the_position():
    flags = "--discards 5D --picked-up JC --taken 3C --upcard 5D --stock 20 --rules oklahoma"
    text = run(TEN, "3C", *flags.split(), "--score", "120-3").stdout
    assert "Stock: 20. Knock limit: 5." in text
    assert "discard KC" in text
    assert "knock KC" not in text
    assert "discard 3C" not in text
    assert "#/analysis/v1.hand-4S5S6S7S9H9D9CAH2DKC3C.discards-5D.picked-JC.taken-3C" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((TEN, "3H-6H"), "ambiguous"),
        ((TEN, "--discards", "KC"), "KC is given twice"),
        ((TEN, "3C", "--score", "lots"), "such as 40-62"),
        ((TEN, "3C", "--stock", "-1"), "stock of -1"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    assert cause in run(*arguments).exception.message
