import pytest

from knockwood import KnockwoodError
from knockwood.record.reading import read_record
from knockwood.table.commands import Command
from knockwood.table.practice import PLAYER
from knockwood.table.recording import record_of
from knockwood.table.replays import frames_of, retry
from tests.support.practice import played_until
from tests.support.records import TYPED

RECORD = read_record(TYPED)


def cards(arrangement):
    return {card for group in (*arrangement.melds, arrangement.unmelded) for card in group}


def recorded(practice):
    return record_of(practice.table.setup, practice.commands, ("Ada", "Bot"), with_proof=False)


def test_a_replay_has_each_position_from_either_seat_with_the_other_hand():
    south, north = frames_of(RECORD, 1, 0), frames_of(RECORD, 1, 1)
    assert len(south) == 7
    for mine, theirs in zip(south, north, strict=True):
        assert cards(mine.other) == cards(theirs.update.own.arrangement)
    assert [event.card for event in south[3].update.events] == [None]
    assert [event.card for event in north[3].update.events] == ["2C"]
    assert south[-1].update.showdown.points == 46


def test_a_retry_starts_at_the_position_and_the_bot_answers_each_turn():
    (start,) = retry(RECORD, 1, 1, []).updates
    assert (start.seat, start.own.drawn) == (0, "JC")
    answered = retry(RECORD, 1, 1, ["discard QD"])
    assert len(answered.moves) == len(answered.updates) == 3
    assert answered.updates[-1].hand.turn == 0
    (drawn,) = retry(RECORD, 1, 1, [*answered.moves, "draw"]).updates
    assert drawn.own.drawn in ("2C", "3D")


@pytest.mark.parametrize(("hand", "step"), [(2, 0), (0, 0), (1, 6), (1, 7), (1, -1)])
def test_a_retry_needs_a_position_with_a_move_to_make(hand, step):
    with pytest.raises(KnockwoodError, match=r"no hand|Nobody is to move"):
        retry(RECORD, hand, step, [])


def test_a_match_in_play_has_no_record():
    with pytest.raises(KnockwoodError, match="still being played"):
        recorded(played_until(lambda table: table.turn == PLAYER))


def test_a_record_counts_hints_and_undos_and_leaves_out_what_was_undone():
    practice = played_until(lambda table: table.turn == PLAYER)
    before = len(practice.table.match.view(PLAYER).history)
    for text in "hint", "take", "undo", "hint", "resign":
        practice = practice.apply(Command(PLAYER, text))
    record = recorded(practice)
    assert (record.players[0].hints, record.players[0].undos) == (2, 1)
    assert len(record.hands[0].moves) == before
    assert record.concession == (PLAYER, "resign")
