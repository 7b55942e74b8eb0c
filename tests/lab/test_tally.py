import random

from knockwood.lab.referee import Played
from knockwood.lab.tally import Tally


def tally_of(pairs):
    """Each pair says whether the first player won from seat 0, then from seat 1."""
    return Tally.of((won_by(int(not first)), won_by(int(second))) for first, second in pairs)


def won_by(seat):
    return Played(seat, (), (0, 0), (0.0, 0.0), None)


def test_the_interval_covers_the_truth_about_95_times_in_100():
    chance, covered = random.Random(1), 0
    for _ in range(300):
        pairs = [(chance.random() < 0.6, chance.random() < 0.6) for _ in range(100)]
        low, high = tally_of(pairs).interval
        covered += low <= 0.6 <= high
    assert 275 <= covered <= 295


def test_luck_that_cancels_within_pairs_narrows_the_interval():
    cancelled = tally_of([(True, False)] * 100)
    streaky = tally_of([(True, True), (False, False)] * 50)
    assert cancelled.win_rate == streaky.win_rate == 0.5
    assert streaky.interval[0] < 0.41 < 0.48 < cancelled.interval[0]


def test_one_pair_proves_nothing():
    assert tally_of([(True, True)]).interval == (0, 1)
