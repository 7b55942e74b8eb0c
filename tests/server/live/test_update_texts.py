"""An update that is put together from pieces is the one that `update_for` builds."""

import json
import random
from dataclasses import replace

import pytest

from examples.client import next_command
from knockwood.game.rules import PRESETS
from knockwood.server.live.update_texts import UpdateTexts
from knockwood.server.live.wire import encode
from knockwood.table.clock import TimeControl
from knockwood.table.commands import Command
from knockwood.table.table import Setup, Table
from knockwood.table.updates import update_for

SEATS = 0, 1, None
TERMS = {
    "clocked": {"time_control": TimeControl(), "pace": "standard"},
    "unclocked": {},
    "slow": {"pace": "1d"},
    "practice": {"bots": (None, "beginner")},
}


def some_command(table, dice):
    seat = dice.choice(table.awaiting)
    in_play = table.turn is not None
    if in_play and table.clock and not any(table.clock.timeouts) and dice.random() < 0.03:
        return None, dice.choice(["timeout", "extend 5000", "last-hand"])
    if in_play and table.aid.earlier and seat == 0 and dice.random() < 0.2:
        return seat, dice.choice(["undo", "hint"])
    if in_play and dice.random() < 0.3:
        return seat, str(dice.choice(table.match.legal_moves))
    return seat, next_command(json.loads(encode(update_for(table, seat))))


@pytest.mark.parametrize("terms", TERMS)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_seat_gets_the_same_update_either_way(preset, terms):
    dice, texts = random.Random(preset + terms), UpdateTexts()
    rules = replace(PRESETS[preset], fiftieth_card=True)
    table = Table.open(Setup("match", rules, dice.randbytes(32), ("a", "b"), **TERMS[terms]))
    while not table.ending and table.seq < 150:
        at = table.seq * 20_000
        before, table = table, table.apply(Command(*some_command(table, dice), at))
        for seat, text in texts.after(before, table, SEATS, at + 7).items():
            assert json.loads(text) == json.loads(encode(update_for(table, seat, at + 7, before)))
    assert table.match is not None
