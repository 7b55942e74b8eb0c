import pytest
from hypothesis import given
from hypothesis import strategies as st

from knockwood import Cards, InvalidCardsError, KnockwoodError, Move, parse_card, parse_cards
from knockwood.game.cards import ALL_CARDS
from knockwood.game.spelling import parse_sequence
from tests.support.games import cases

MORE_SPELLINGS = {
    "10 ♥ J ♥": "TH JH",
    "\ufeff７ｈ\u00a0８ｈ": "7H 8H",
    "['AS', \"2S\"]": "AS 2S",
    "7❤️ 8❤️": "7H 8H",
    "sAs2": "AS 2S",
    "": "",
    "7 of hearts": "7H",
    "The Queen of Spades and the ace of clubs": "QS AC",
    "seven hearts, 10 of ♦, K of c & 2S": "7H TD KC 2S",
    "jack-of-diamonds 9_of_clubs 8hearts 3ofSpades": "JD 9C 8H 3S",
    "hearts 7, spade king": "7H KS",
    "AS 7 ♥ 8 ♥": "AS 7H 8H",
    "3♥-6♥": "3H 6H",
}
SPELLINGS = {case["text"]: case["cards"] for case in cases("spellings") if "cards" in case}


@pytest.mark.parametrize(("text", "cards"), (SPELLINGS | MORE_SPELLINGS).items())
def test_cards_are_read_as_people_type_them(text, cards):
    assert [str(card) for card in parse_sequence(text)] == cards.split()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("7H 7H 8H", "7H is given twice"),
        ("10h TH", "TH is given twice"),
        ("11H 2C", "11H is not a card"),
        ("7 8 9", "The suits are missing"),
        ("7X", "7X is not a card"),
        ("As2x3s", "2x is not a card"),
        ("H11", "H11 is not a card"),
        ("7H 8 9H", "The suit of 8 is missing"),
        ("7, 8 of hearts", "The suit of 7 is missing"),
        ("queen", "The suit of queen is missing"),
        ("7 of harts", "The suit of 7 is missing"),
        ("♥ 7 8 ♠", "The suit of 8 is missing"),
        ("1S", "1S is not a card"),
    ],
)
def test_an_error_names_the_card_at_fault(text, said):
    with pytest.raises(InvalidCardsError, match=f"^{said}"):
        parse_cards(text)


@given(st.integers(0, ALL_CARDS))
def test_printed_cards_read_back(mask):
    assert parse_cards(str(Cards(mask))) == Cards(mask)


@given(st.text() | st.text("knock discard[]10AQhs♥ ß"))
def test_any_text_is_a_move_that_reads_back_or_a_named_error(text):
    try:
        move = Move.parse(text)
    except KnockwoodError as error:
        move = error
    if isinstance(move, Move):
        assert Move.parse(str(move)) == move
    else:
        assert move.message.isprintable()


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (" DRAW\n", "draw"),
        ("Big Gin", "big-gin"),
        ("discard 10♥", "discard TH"),
        ("knock 5h [as 2s 3s][9♥ 9♦ 9♣]", "knock 5H [AS 2S 3S] [9H 9D 9C]"),
    ],
)
def test_moves_are_read_as_people_type_them(text, move):
    assert str(Move.parse(text)) == move


def test_cards_behave_as_a_set():
    hand, ace = parse_cards("AS 2S 7H"), parse_card("AS")
    assert ace
    assert ace in hand
    assert (str(hand - ace), len(hand | parse_cards("7H KC"))) == ("2S 7H", 4)
    assert list(hand & parse_cards("AS KC")) == [ace]
