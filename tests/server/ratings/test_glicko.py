import pytest

from knockwood.server.ratings.glicko import Rating


def test_the_papers_example():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = Rating(1500, 200).after(results)
    assert after.rating == pytest.approx(1464.06, abs=0.01)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_run_of_upsets_raises_the_volatility():
    settled = Rating(1500, 50)
    upset = settled.after([(Rating(2000, 50), 1)] * 10)
    expected = settled.after([(Rating(1000, 50), 1)] * 10)
    assert expected.volatility < settled.volatility < 0.061 < upset.volatility < 0.1
    assert upset.rating > expected.rating > settled.rating


def test_the_volatility_does_not_depend_on_where_the_scale_starts():
    low = Rating(1500, 60).after([(Rating(1900, 60), 1)] * 5)
    high = Rating(2300, 60).after([(Rating(2700, 60), 1)] * 5)
    assert low.volatility == pytest.approx(high.volatility)


def test_a_rating_is_provisional_from_a_deviation_of_110():
    assert Rating(deviation=110).provisional
    assert not Rating(deviation=109.9).provisional
    assert Rating(deviation=100).after_idling(52).provisional
    assert Rating(deviation=100).after_idling(10_000).deviation == 350
