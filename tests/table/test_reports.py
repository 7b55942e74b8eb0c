"""The figures that a showdown's report gives the table to show."""

import random

from knockwood.game.cards import Cards
from knockwood.game.spelling import parse_card
from knockwood.table.reports import showdown_report
from tests.support.games import dense_cards, played, stacked


def knocked(knocker, defender):
    """The report of a knock on the first turn, or None if those cards cannot knock."""
    match = played(stacked(knocker, defender), "pass", "pass", "draw")
    knock = f"knock {match.view(0).history[-1].card}"
    if knock not in map(str, match.view(0).legal):
        return None
    return showdown_report(match.play(knock).hands[-1])


def test_a_layoff_may_break_the_defenders_own_meld():
    report = knocked("5S 6S 7S 8S 9S KC KD KH AD AC", "2S 3S 4S 2D 2C 8H 9H TH TS 3H")
    assert {layoff.card for layoff in report.layoffs} == {"TS", "4S", "3S"}
    assert (report.layoff_points, report.layouts[1].deadwood) == (17, 3)
    assert report.deadwood_before_layoffs == 17


def test_the_layoffs_and_the_deadwood_add_up_to_the_cards_outside_the_defenders_melds():
    chance, rearranged = random.Random(1), 0
    for _ in range(3000):
        cards = dense_cards(chance, 20)
        report = knocked(str(Cards.of(*cards[:10])), str(Cards.of(*cards[10:])))
        if report is None:
            continue
        layout = report.layouts[1]
        melded = {parse_card(card) for meld in layout.melds for card in meld}
        outside = sum(card.value for card in cards[10:] if card not in melded)
        assert layout.deadwood + report.layoff_points == outside
        rearranged += outside != report.deadwood_before_layoffs
    assert rearranged > 10
