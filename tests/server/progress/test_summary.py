import random

from knockwood.server.progress.summary import Figures, progress_of


def match(draw=0.0, discard=0.0, knock=0.0, luck=0.0, hands=2):
    return Figures(hands, 20, {"draw": draw, "discard": discard, "knock": knock}, -4.0, luck)


def progress(matches):
    return progress_of(list(enumerate(matches)), 0)


def test_points_are_lost_by_the_hand_and_the_leak_is_named_from_the_fifth_match():
    matches = [match(draw=1, knock=6, hands=1), *[match(draw=2, discard=1)] * 3]
    assert progress(matches).lost == {"draw": 1.0, "discard": 0.43, "knock": 0.86}
    assert progress(matches).leak is None
    assert progress([*matches, match(knock=3)]).leak == "knock"
    assert progress([match(draw=0.2)] * 5).leak is None


def test_with_no_matches_or_few_it_claims_nothing():
    assert (progress([]).accuracy, progress([]).history) == (None, [])
    nine = progress([match(draw=20 - 2 * number, luck=50 + number) for number in range(9)])
    assert (nine.accuracy_direction, nine.luck_direction) == (None, None)


def test_a_real_change_is_told_in_its_direction():
    matches = [match(draw=20 - 2 * number, luck=-50 + number) for number in range(10)]
    assert progress(matches).accuracy_direction == "up"
    assert progress(matches[::-1]).accuracy_direction == "down"
    assert (progress(matches).luck_direction, progress(matches).luck) == ("down", -45.5)


def test_chance_alone_is_seldom_told_as_a_change_or_a_run_of_luck():
    dice = random.Random(1)
    told = [
        progress([match(draw=dice.uniform(0, 20), luck=dice.gauss(0, 60)) for _ in range(10)])
        for _ in range(400)
    ]
    assert sum(each.accuracy_direction != "unclear" for each in told) < 30
    assert sum(each.luck_direction != "unclear" for each in told) < 30
    assert progress([match(luck=9)] * 200).luck_direction == "unclear"
