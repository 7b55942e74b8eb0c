import json

import pytest

from knockwood import KnockwoodError
from knockwood.bots.levels import LEVELS
from knockwood.table.saved_match import FORMAT, restored, saved
from knockwood.table.updates import update_for
from tests.support.practice import finished, played_until, saved_in_format_1


def refusal(document):
    with pytest.raises(KnockwoodError) as raised:
        restored(document)
    return raised.value


def test_a_match_saved_by_the_first_release_still_opens():
    table = restored(saved_in_format_1()).table
    assert (table.ending, table.match.scores) == ("target", (63, 5))
    assert [hand.winner for hand in table.match.hands] == [1, 0]


@pytest.mark.parametrize("level", LEVELS)
def test_a_match_against_any_bot_comes_back_as_it_was(level):
    practice = finished(level=level, oklahoma=True, big_gin=True)
    again = restored(json.loads(json.dumps(saved(practice))))
    assert update_for(again.table, 0) == update_for(practice.table, 0)
    assert saved(again) == saved(practice)


def test_a_match_saved_on_the_bots_turn_goes_on_with_the_bot():
    practice = restored(saved(played_until(lambda table: table.turn == 1)))
    assert practice.bot_to_move
    assert practice.after_bot_move().commands[-1].seat == 1


def test_a_later_format_is_not_mistaken_for_damage():
    assert refusal({"format": FORMAT + 1}).code == "saved.newer"


@pytest.mark.parametrize("field", saved_in_format_1())
@pytest.mark.parametrize("value", [None, True, -1, 1.5, "", "\0", [[]], {"x": 1}])
def test_a_wrong_value_in_any_field_is_damage(field, value):
    assert refusal(saved_in_format_1() | {field: value}).code == "saved.damaged"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ([0, "discard 1X", 0], "1X is not a card"),
        ([0, "ready", 0], "still being played"),
        ([None, "timeout", 0], "a seat, its text and a time"),
        ([2, "pass", 0], "a seat, its text and a time"),
        ([0, "pass", 2**63], "a seat, its text and a time"),
        ("pass", "a seat, its text and a time"),
    ],
)
def test_damage_names_the_command_and_the_cause(entry, cause):
    document = saved_in_format_1()
    document["commands"][2] = entry
    message = refusal(document).message
    assert "command 3 is refused" in message
    assert cause in message


def test_the_moves_do_not_fit_another_deck():
    assert refusal(saved_in_format_1() | {"secret": "00" * 32}).code == "saved.damaged"
