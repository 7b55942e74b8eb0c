from knockwood.bots.simple import Simple
from tests.support.games import played, stacked

HAND = "AS 2S 3S 7H 7D 9C TC QD KH KS"


def choices(match):
    return {str(Simple(seed).choose(match.view(match.turn))) for seed in range(30)}


def test_it_takes_only_a_card_that_melds():
    assert choices(stacked(HAND, upcard="7C")) == {"take"}
    assert choices(stacked(HAND, upcard="AH")) == {"pass"}


def test_it_discards_at_random_among_the_least_deadwood():
    match = played(stacked(HAND, upcard="7C"), "take")
    assert choices(match) == {"discard TC", "discard QD", "discard KH", "discard KS"}


def test_it_knocks_as_soon_as_it_can():
    match = played(stacked("AS 2S 3S 7H 7D 9C TC JC QD KH", upcard="7C"), "take")
    assert choices(match) == {"knock QD", "knock KH"}


def test_it_never_repeats_a_drawn_and_discarded_pair():
    match = stacked(HAND, "2H 3H 4H 5D 6D 8S 9S JH QH 2C", "7C")
    swaps = "take", "discard KH", "take", "discard QH", "take", "discard 7C", "take", "discard KH"
    again = "take", "discard QH", "take", "discard 7C", "take"
    assert choices(played(match, *swaps, *again)) == {"discard TC", "discard QD", "discard KS"}
