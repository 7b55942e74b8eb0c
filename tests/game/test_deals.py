import pytest

from knockwood import KnockwoodError, Rules, ScoreSheet, match_from_deal, parse_cards
from knockwood.game.cards import DECK
from knockwood.game.match import hand_in
from tests.support.games import HOLLYWOOD, played

SOUTH, NORTH = "AS 2S 3S 7H 7D 7C 9C TC QD KH", "4H 5H 6H 2D 8S 8D 9S JD QS KS"


@pytest.mark.parametrize("dealer", [0, 1])
def test_each_seat_gets_its_cards_whoever_deals(dealer):
    match = match_from_deal((SOUTH, parse_cards(NORTH)), "J♣", ["2c", "3d"], dealer=dealer)
    assert [match.view(seat).hand for seat in (0, 1)] == [parse_cards(SOUTH), parse_cards(NORTH)]
    assert (match.turn, str(match.view(0).upcard)) == (1 - dealer, "JC")
    match = played(match, "pass", "pass", "draw", "discard 2C", "draw")
    assert str(match.view(dealer).history[-1].card) == "3D"


def test_what_is_left_out_follows_from_the_seed():
    one, same, other = (hand_in(match_from_deal(("AS", ""), seed=seed)) for seed in (1, 1, 2))
    assert one == same != other
    assert one.held[0] & other.held[0] & 1


def test_play_goes_on_from_the_given_score():
    match = match_from_deal((SOUTH, NORTH), "JC", "2C 3D", scores=(10, 95), seed=1)
    match = played(match, "take", "discard KH", "draw", "discard KS", "draw", "knock QD")
    assert match.scores == (56, 95)
    assert match.next_hand().view(1).scores == (95, 56)


def test_a_sheet_keeps_hollywoods_other_games():
    sheet = ScoreSheet(HOLLYWOOD).add(0, 40).add(0, 65)
    assert match_from_deal(("", ""), rules=HOLLYWOOD, scores=sheet).sheet == sheet


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"hands": (SOUTH, "AS")}, "AS is given twice"),
        ({"hands": SOUTH}, "Give two hands"),
        ({"upcard": "KH"}, "KH is given twice"),
        ({"hands": (f"{SOUTH} 2C", "")}, "ten cards, not 11"),
        ({"hands": ("", ""), "stock": DECK[:32]}, "31 cards, not 32"),
        ({"dealer": 2}, "seats are 0 and 1"),
        ({"scores": (100, 3)}, "a match to 100 is over"),
        ({"scores": (-1, 3)}, "from 0 up"),
        ({"scores": ScoreSheet(Rules(target=5))}, "other rules"),
    ],
)
def test_a_deal_that_cannot_be_is_refused_with_its_cause(given, cause):
    with pytest.raises(KnockwoodError, match=cause):
        match_from_deal(**{"hands": (SOUTH, NORTH), **given})
