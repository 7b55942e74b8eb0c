"""A tournament's host calls time on a match, awards it or calls it off."""

import random

import pytest

from knockwood import Record, Rules, ScoreSheet
from knockwood.game.sheet import leader
from knockwood.record.lines import RecordError
from knockwood.record.reading import read_record
from knockwood.record.writing import write_record
from knockwood.table.commands import Command
from knockwood.table.outline import outline_of
from knockwood.table.recording import record_of
from knockwood.table.rulings import absentees
from knockwood.table.table import Setup, Table
from knockwood.table.updates import update_for
from tests.support.games import HOLLYWOOD, HOLLYWOOD_EXAMPLE, lively_move

LAST_HAND = Command(None, "last-hand")


class Sitting:
    def __init__(self, rules=Rules(target=500), seed=0):
        self.chance, self.commands = random.Random(seed), []
        self.table = Table.open(Setup("match", rules, bytes([seed]) * 32, ("a", "b")))
        self.send(Command(None, "timeout"))

    def send(self, command):
        self.before, self.table = self.table, self.table.apply(command)
        self.commands.append(self.table.last)

    def finish_hand(self):
        if self.table.turn is None:
            self.send(Command(None, "timeout"))
        while (seat := self.table.turn) is not None:
            self.send(Command(seat, str(lively_move(self.table.match.view(seat), self.chance))))

    def record(self):
        return write_record(record_of(self.table.setup, self.commands, ("A", "B"), with_proof=True))


@pytest.mark.parametrize("hollywood", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_after_time_the_hand_is_finished_and_the_record_gives_the_same_result(hollywood, seed):
    sitting = Sitting(Rules(target=500, hollywood=hollywood), seed)
    sitting.send(LAST_HAND)
    assert update_for(sitting.table, 0).last_hand
    while not sitting.table.ending:
        assert sitting.table.match.scores == (0, 0)
        sitting.finish_hand()
    result, points = update_for(sitting.table, 0).result, sitting.table.match.sheet.points
    assert result.ending == "time"
    assert points[result.winner] > points[1 - result.winner]
    assert [total.total for total in result.totals] == list(points)
    assert Table.replay(sitting.table.setup, sitting.commands).match.sheet.points == points
    assert outline_of(read_record(sitting.record())).result == result
    assert outline_of(Record.of(sitting.table.match)).result == result


def test_time_called_between_hands_ends_the_match_unless_it_is_level():
    sitting = Sitting()
    while sitting.table.match.scores == (0, 0):
        sitting.finish_hand()
    sitting.send(LAST_HAND)
    events = update_for(sitting.table, 0, before=sitting.before).events
    assert (sitting.table.ending, [event.kind for event in events]) == ("time", ["match-over"])
    assert leader(ScoreSheet().add(0, 20).add(1, 20)) is None


def test_in_hollywood_whoever_has_won_or_leads_more_games_is_ahead():
    sheet, leaders = ScoreSheet(HOLLYWOOD), []
    for seat, points in HOLLYWOOD_EXAMPLE:
        sheet = sheet.add(seat, points)
        leaders.append(leader(sheet))
    assert leaders == [0] * 6
    one_each = ScoreSheet(HOLLYWOOD).add(0, 100).add(1, 5)
    assert (leader(one_each), leader(one_each.add(1, 5))) == (None, 1)


def test_a_record_cannot_end_on_time_in_the_middle_of_a_hand():
    sitting = Sitting()
    sitting.send(Command(None, "award 1"))
    unfinished = sitting.record().partition("South: forfeit")[0]
    with pytest.raises(RecordError, match="has not ended"):
        read_record(f"{unfinished}\nEnded: time")


def test_whoever_misses_a_turn_of_a_slow_shuffle_is_absent():
    slow = Table.open(Setup("match", Rules(), b"secret", ("a", "b"), pace="1d"))
    pledged = slow.apply(Command(0, f"pledge {'0' * 64}"))
    timed_out = [table.apply(Command(None, "timeout")) for table in (slow, pledged)]
    assert list(map(absentees, timed_out)) == [[0, 1], [1]]


def test_an_awarded_match_keeps_its_record_and_one_called_off_has_no_winner():
    awarded, called_off = Sitting(), Sitting()
    awarded.send(Command(None, "award 1"))
    called_off.send(Command(None, "call-off"))
    assert outline_of(read_record(awarded.record())).result.winner == 1
    result = update_for(called_off.table, 0, before=called_off.before).result
    assert (result.ending, result.winner) == ("aborted", None)
