"""What the coach can say, its English and the client's catalogue are one list."""

import ast
import inspect
import re
from pathlib import Path

import pytest

from knockwood import coach
from knockwood.coach.english import ENGLISH
from knockwood.coach.sentences import in_english, percent, say
from tests.coach.claims import Claims
from tests.test_catalogues import messages_under, parameters_of


def test_the_sentences_in_the_source_are_those_that_have_english():
    said = {
        ast.literal_eval(call.args[0])
        for path in Path(coach.__file__).parent.glob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "say"
    }
    assert said == ENGLISH.keys()


def test_each_sentence_has_a_check_that_takes_its_parameters():
    for key, text in ENGLISH.items():
        check = inspect.signature(getattr(Claims, key))
        check.bind(None, **dict.fromkeys(parameters_of(text)))


def test_the_clients_english_is_the_coachs():
    messages = messages_under("reason.")
    assert {key: re.sub("</?card>", "", text) for key, text in messages.items()} == ENGLISH


def test_a_long_list_of_cards_is_cut_short_in_english():
    sentence = say("wait_for_outs", count=6, all_of=["AS", "2S", "3S", "4S", "5S", "6S"])
    assert in_english([sentence]).endswith("6 live outs ({AS}, {2S}, {3S}, {4S} and 2 others).")


@pytest.mark.parametrize(
    ("count", "text"), [(0, "no live out"), (1, "only 1 live out"), (2, "only 2 live outs")]
)
def test_english_has_its_plurals(count, text):
    sentence = say("dead_outs", card="KH", count=count, all_of=["KS"])
    assert in_english([sentence]) == f"{{KH}} has {text}, with {{KS}} dead."


def test_only_what_is_certain_is_0_or_100_percent():
    assert [percent(chance) for chance in (0, 0.001, 0.254, 0.999, 1)] == [0, 1, 25, 99, 100]
