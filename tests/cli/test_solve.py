import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from knockwood.cli.main import app
from tests.support.games import cases

ELEVEN = "4S 5S 6S 7S 9H 9D 9C AH 2D 3C 4H"


def solve(*arguments):
    result = CliRunner().invoke(app, ["solve", *arguments])
    assert result.exit_code == 0, result.exception
    return result.stdout


def test_the_best_arrangement_is_shown():
    assert solve("7s 7h 7d 7c", "8c", "9c", "as") == "[7S 7H 7D] [7C 8C 9C] AS\nDeadwood: 1\n"


def test_eleven_cards_list_each_discard_best_first():
    answer = json.loads(solve(ELEVEN, "--json"))
    assert (answer["deadwood"], len(answer["discards"])) == (10, 11)
    knocks = {row["card"]: row["deadwood"] for row in answer["discards"] if row["can_knock"]}
    assert knocks == {"4H": 6, "3C": 7, "2D": 8, "AH": 9, "4S": 10, "7S": 10}
    assert solve(ELEVEN).splitlines()[4].split()[:3] == ["4H", "6", "knock"]


def test_every_spelling_gives_the_same_answer():
    for case in cases("spellings"):
        if "cards" in case:
            assert solve(case["text"], "--json") == solve(case["cards"], "--json")


@pytest.mark.parametrize(
    "typed",
    ["3♥-6♥", "AS 3h - 6h KD", "6H–3H", "3H..6H", "3H…6H", "AS-2S-3S 3H-6H", "three hearts-6H"],
)
def test_what_may_be_a_run_or_two_cards_is_refused(typed):
    refusal = CliRunner().invoke(app, ["solve", typed]).exception
    assert refusal.code == "cards.ambiguous"
    assert refusal.message.endswith("Write 3H 6H for two cards, or 3H 4H 5H 6H for the run.")


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("3♥-4♥", "3H 4H"),
        ("3♥-6♠", "3H 6S"),
        ("3♥-6♥-9♥", "3H 6H 9H"),
        ("KS-3♥-6♥", "KS 3H 6H"),
        ("3-H 6-H", "3H 6H"),
        ("3H\n- 6H", "3H 6H"),
        ("3-of-hearts 6-of-hearts", "3H 6H"),
    ],
)
def test_any_other_dash_separates(typed, cards):
    assert solve(typed) == solve(cards)


def test_an_error_names_the_card_and_has_no_traceback():
    command = [sys.executable, "-m", "knockwood", "solve", "11H 2C"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Error: 11H is not a card.")
