import hashlib
import random

import pytest

from knockwood import KnockwoodError, Rules
from knockwood.table.clock import TimeControl
from knockwood.table.commands import Command
from knockwood.table.table import Setup, Table
from knockwood.table.updates import update_for
from tests.support.games import HOUSE_RULES, lively_move

BYTES = "11" * 32, "22" * 32
PLEDGES = [hashlib.sha256(bytes.fromhex(text)).hexdigest() for text in BYTES]
CLOCKS = TimeControl(turn=30, reserve=60, between_hands=20, dealing=0)


def opened(rules=HOUSE_RULES, clocks=CLOCKS, secret=b"secret"):
    return Table.open(Setup("match", rules, secret, ("a", "b"), time_control=clocks))


def handshake(contributions=BYTES):
    pledges = [hashlib.sha256(bytes.fromhex(text)).hexdigest() for text in contributions]
    return [
        *(Command(seat, f"pledge {pledges[seat]}") for seat in (0, 1)),
        *(Command(seat, f"contribute {contributions[seat]}") for seat in (0, 1)),
    ]


def dealt(**options):
    return Table.replay(opened(**options).setup, handshake())


def refusal(table, seat, text, **options):
    with pytest.raises(KnockwoodError) as refused:
        table.apply(Command(seat, text, **options))
    return refused.value.code


def timed_out(table):
    return table.apply(Command(None, "timeout", table.deadline))


def test_bytes_are_accepted_only_after_both_pledges_and_only_as_pledged():
    table = opened().apply(Command(0, f"pledge {PLEDGES[0]}"))
    assert refusal(table, 0, f"contribute {BYTES[0]}") == "shuffle.early"
    assert refusal(table, 0, f"pledge {PLEDGES[1]}") == "shuffle.pledged"
    assert refusal(table, 1, "pledge xyz") == "shuffle.malformed"
    assert refusal(table, 1, "draw") == "table.shuffling"
    table = table.apply(Command(1, f"pledge {PLEDGES[1]}"))
    assert refusal(table, 0, f"contribute {BYTES[1]}") == "shuffle.mismatch"


def test_each_contribution_changes_the_deal():
    setup = opened().setup
    choices = BYTES, ("33" * 32, BYTES[1]), (BYTES[0], "33" * 32)
    hands = {Table.replay(setup, handshake(choice)).match.view(0).hand for choice in choices}
    assert len(hands) == 3


def test_a_deal_without_an_answer_goes_ahead_marked_as_not_verifiable():
    update = update_for(timed_out(opened()), 0)
    assert (update.stage, update.shuffle.verifiable) == ("playing", False)
    assert update_for(dealt(), 0).shuffle.verifiable


def test_a_table_with_no_clock_waits_for_ever():
    assert opened(clocks=None).deadline is None
    assert dealt(clocks=None).deadline is None


def test_a_draw_and_its_discard_share_a_turn_and_then_spend_the_reserve():
    table = dealt()
    seat = table.turn
    table = table.apply(Command(seat, "take", at=25))
    assert table.deadline == 90
    reading = update_for(table, seat, now=40).clock
    assert (reading.turn_left, reading.reserves[seat]) == (0, 50)
    table = table.apply(Command(seat, str(table.match.legal_moves[0]), at=45))
    assert (table.clock.reserves[seat], table.deadline) == (45, 45 + 90)


def test_a_timeout_passes_or_draws_and_discards_that_card():
    before = timed_out(timed_out(dealt()))
    seat, after = before.turn, timed_out(before)
    assert after.match.view(seat).hand == before.match.view(seat).hand
    assert after.last.text == f"timeout draw; discard {after.match.view(seat).pile[-1]}"
    events = update_for(after, 1 - seat, before=before).events
    assert [(event.kind, event.card is None) for event in events] == [
        ("timeout", True),
        ("move", True),
        ("move", False),
    ]


def test_a_timeout_after_a_take_keeps_the_taken_card():
    table = dealt()
    seat, upcard = table.turn, table.match.view(0).upcard
    assert upcard in timed_out(table.apply(Command(seat, "take"))).match.view(seat).hand


def test_only_timeouts_in_a_row_forfeit():
    table = dealt()
    seat = table.turn
    for _ in range(4):
        table = timed_out(table)
    assert timed_out(table).ending == "forfeit"
    drawn = table.apply(Command(seat, "draw"))
    in_time = drawn.apply(Command(seat, str(drawn.match.legal_moves[0])))
    assert in_time.clock.timeouts[seat] == 0


def test_drawing_and_never_discarding_forfeits():
    table = dealt()
    seat = table.turn
    for _ in range(4):
        table = timed_out(table)
    assert timed_out(table.apply(Command(seat, "draw"))).ending == "forfeit"


def test_a_stored_timeout_that_played_on_is_never_replayed_as_a_forfeit():
    table = timed_out(timed_out(dealt()))
    for _ in range(12):
        table = table.apply(Command(table.turn, "draw"))
        drawn = table.match.view(table.turn).history[-1].card
        table = table.apply(Command(None, f"timeout discard {drawn}"))
    assert (table.ending, table.match.view(0).pile[-1]) == (None, drawn)


def test_stored_commands_replay_to_the_same_updates():
    chance, table, stored = random.Random(3), dealt(rules=Rules(target=60)), handshake()
    while not table.ending:
        at = table.waiting_since + chance.randrange(35)
        if chance.random() < 0.1 and table.clock.timeouts == (0, 0):
            table = timed_out(table)
        elif table.turn is None:
            table = table.apply(Command(table.awaiting[0], "ready", at))
        else:
            move = lively_move(table.match.view(table.turn), chance)
            table = table.apply(Command(table.turn, str(move), at))
        stored.append(table.last)
    assert table.ending == "target"
    assert update_for(Table.replay(table.setup, stored), 0) == update_for(table, 0)
    assert refusal(table, 0, "resign") == "match.over"


def test_both_may_say_ready_from_the_same_update():
    table = dealt(rules=Rules(target=500))
    chance = random.Random(4)
    while table.turn is not None:
        move = lively_move(table.match.view(table.turn), chance)
        table = table.apply(Command(table.turn, str(move)))
    seen = table.seq
    assert update_for(table, 0, now=5).clock.next_hand_in == 15
    assert refusal(table, 0, "ready", seen=seen - 1) == "table.stale"
    table = table.apply(Command(0, "ready", seen=seen))
    assert table.stage == "showdown"
    assert table.apply(Command(1, "ready", seen=seen)).match.hand_number == 2
