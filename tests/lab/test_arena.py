import shlex
import sys

import pytest

from knockwood import Rules
from knockwood.lab.arena import Contest, play_pairs
from knockwood.lab.players import PlayerError
from knockwood.lab.tally import Tally

ONE_HAND = Rules(target=1)


def summary(a, b, pairs=1, jobs=1, rules=ONE_HAND, **settings):
    return Tally.of(play_pairs(Contest((a, b), rules, **settings), pairs, jobs)).summary((a, b))


def program(source):
    return "exec:" + shlex.join([sys.executable, "-IS", "-c", source])


def test_a_bot_ties_with_itself_on_swapped_seats():
    assert summary("simple", "simple", pairs=10)["win_rate"] == 0.5


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    def points(**settings):
        players = summary("club", "simple", pairs=6, **settings)["players"]
        return [player["points_per_hand"] for player in players]

    assert points(jobs=2) == points(jobs=1) != points(seed=1)


def test_the_stronger_bot_wins():
    assert summary("club", "beginner", pairs=25, rules=Rules())["interval"][0] > 0.5


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("raise SystemExit('out of ideas')", "crashed with exit status 1: out of ideas"),
        ("input(); print('fold')", "answered “fold”, which is not a move"),
        ("input(); print('discard AS')", "played an illegal discard: "),
        ("input(); print('x' * 10**6)", "answered “xxx"),
    ],
)
def test_a_misbehaving_program_forfeits_and_the_report_says_why(source, reason):
    report = summary("simple", program(source))
    assert report["win_rate"] == 1
    forfeits = report["players"][1]["forfeits"]
    assert sum(forfeits.values()) == 2
    assert all(given.startswith(reason) for given in forfeits)


def test_a_stalled_program_forfeits():
    report = summary(program("import time; time.sleep(60)"), "simple", move_seconds=0.05)
    assert report["players"][0]["forfeits"] == {"stalled: no answer within 0.05 s": 2}


def test_a_python_strategy_may_print_and_forfeits_if_it_raises(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(
        "from knockwood.bots.simple import Simple\n"
        "class Chatty(Simple):\n"
        "    def choose(self, view): print('hmm'); return super().choose(view)\n"
        "class Broken:\n"
        "    def choose(self, view): return 1 / 0\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    chatty, broken = summary("my_bots:Chatty", "my_bots:Broken")["players"]
    assert chatty["forfeits"] == {}
    assert broken["forfeits"] == {
        "crashed with exit status 1: ZeroDivisionError: division by zero": 2
    }


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("wizard", "no player called wizard"),
        ("exec:", "needs a command"),
        ("exec:./no-such-bot --fast", "no program called ./no-such-bot"),
        ("exec:bot 'unclosed", "No closing quotation"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("json:Bot", "has no attribute 'Bot'"),
        ("json:JSONDecoder", "has no choose"),
    ],
)
def test_a_player_that_cannot_play_is_refused_before_any_match(name, message):
    with pytest.raises(PlayerError, match=message):
        play_pairs(Contest(("simple", name)), pairs=1)
