import json
import random

import pytest

from knockwood import Rules
from knockwood.game.shuffle import pledge
from knockwood.lab.online.updates import formality_in, view_in
from knockwood.server.live.wire import encode
from knockwood.table.commands import Command
from knockwood.table.table import Setup, Table
from knockwood.table.updates import update_for
from tests.support.games import lively_move

HOUSE = Rules(oklahoma=True, spades_double=True, big_gin=True, fiftieth_card=True)


def opened(rules=Rules(), **terms):
    return Table.open(Setup("match", rules, bytes(32), ("a", "b"), **terms))


def sent(table, seat):
    return json.loads(encode(update_for(table, seat)))


@pytest.mark.parametrize("rules", [Rules(), HOUSE, Rules(hollywood=True, target=40)])
def test_a_bot_online_gets_the_very_view_that_it_gets_in_the_arena(rules):
    chance, table = random.Random(1), opened(rules).apply(Command(None, "timeout"))
    while not table.ending and table.seq < 500:
        if (seat := table.turn) is None:
            table = table.apply(Command(None, "timeout"))
            continue
        view = table.match.view(seat)
        assert view_in(sent(table, seat)) == view
        table = table.apply(Command(seat, str(lively_move(view, chance))))
    assert table.match.hands


def test_a_pledge_from_an_earlier_run_is_waived_only_where_no_timeout_would_deal():
    table = opened(pace="3d")
    for seat in 0, 1:
        table = table.apply(Command(seat, f"pledge {pledge(b'old')}"))
    assert formality_in(sent(table, 0), b"old", slow=True) == f"contribute {b'old'.hex()}"
    assert formality_in(sent(table, 0), b"new", slow=True) == "waive"
    assert formality_in(sent(table, 0), b"new", slow=False) is None
