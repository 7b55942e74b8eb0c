import re
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from knockwood.bots.levels import LEVELS
from knockwood.cli.main import app

PLAY = [sys.executable, "-m", "knockwood", "play"]
# With this seed the player moves first, and holds 3C 4C 5C AH 5S 6S 6D 7C QS KS. The upcard is 9H.
SEEDED = ["play", "--seed", "4"]


def typing(*lines, options=()):
    result = CliRunner().invoke(app, [*SEEDED, *options], input="\n".join(lines) + "\n")
    assert result.exit_code == 0, result.exception
    return " ".join(result.stdout.split())


@pytest.fixture
def play_to_the_end(monkeypatch, capsys):
    """Answers from what the screen says. Gives the first screen and the last."""
    shown = []

    def answer(_prompt):
        shown.append(capsys.readouterr().out)
        asked = shown[-1].rpartition("Your hand")[2]
        for offer, line in ("next hand", ""), ("k to", "k"), ("k for", "gin"), ("p to", "p"):
            if offer in asked:
                return line
        return "d" if "d to draw" in asked else re.findall(r"You drew (\S+)\.", shown[-1])[0]

    def play(*options):
        monkeypatch.setattr("builtins.input", answer)
        app(["play", *options], standalone_mode=False)
        return shown[0], capsys.readouterr().out

    return play


@pytest.mark.parametrize("level", LEVELS)
def test_a_match_is_played_to_its_end_from_what_the_screen_says(level, play_to_the_end):
    opening, ending = play_to_the_end("--bot", level, "--preset", "sprint", "--target", "40")
    assert f"You against {LEVELS[level].name}, to 40 points." in opening
    assert re.search(r"scored \d+.*won the match.*Total", ending, re.DOTALL)


def test_hollywood_shows_three_games_and_where_the_points_went(play_to_the_end):
    opening, ending = play_to_the_end("--preset", "sprint", "--hollywood", "--seed", "4")
    assert "in three games at once to 51 points" in opening
    points = re.findall(r"scored (\d+)", ending)[-1]
    assert re.search(rf"Game 3: you \d+, Badger \d+ \(\+{points}\)\. Badger won it\.", ending)
    assert re.search(r"Badger won the match.*Game 1 .*Total .*Games won +0 +3", ending, re.DOTALL)


@pytest.mark.parametrize("line", ["qs", " Q♠ ", "♠Q", "s q", "ＱＳ", "discard QS", "d qs", "Qs\r"])
def test_a_card_is_discarded_in_any_spelling(line):
    assert "You discarded Q♠." in typing("take 9h", line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("7x", "7x is not a card"),
        ("7", "The suit of 7 is missing"),
        ("2h", "You do not hold 2H"),
        ("9h", "You just took 9H"),
        ("qs ks", "Expected one card"),
        ("draw", "You have drawn, so discard"),
        ("k", "That leaves 44 deadwood: a knock allows at most 10"),
        ("gin", "every card must be melded"),
        ("shuffle", "“shuffle” is not a move or a card"),
    ],
)
def test_a_mistake_is_explained_and_costs_nothing(line, cause):
    output = typing("t", line, "ks")
    assert cause in output
    assert "You discarded K♠." in output


def test_resigning_loses_the_match():
    assert "You resigned. Owl won the match." in typing("resign", options=["--bot", "OWL"])


def test_the_end_of_input_leaves_the_match():
    assert typing("help").endswith("You left the match. Score: you 0, Badger 0.")


def test_ctrl_c_leaves_the_match_without_a_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        # On some deals the bot knocks at once, and the player is never asked to move.
        [*PLAY, "--seed", "4"],
        text=True,
        # A test run started in the background would pass on its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as game:
        next(line for line in game.stdout if line.startswith("Type "))
        game.send_signal(signal.SIGINT)
        assert game.wait(timeout=60) == 130
        assert "You left the match." in game.stdout.read()
        assert game.stderr.read() == ""


def test_suits_are_coloured_and_fall_back_to_letters(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "PYTHONIOENCODING": "ascii"}.items():
        monkeypatch.setenv(name, value)
    game = subprocess.run([*PLAY, "--seed", "4"], input="", capture_output=True, text=True)
    assert "\x1b[1;31m9H" in game.stdout


def test_an_unknown_bot_is_refused_with_the_choices():
    game = subprocess.run([*PLAY, "--bot", "hal"], capture_output=True, text=True)
    assert game.returncode == 2
    assert ", ".join(LEVELS) in game.stderr
