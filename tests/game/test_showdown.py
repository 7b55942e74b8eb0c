import random
from collections import Counter

import pytest

from knockwood import Cards, KnockwoodError, Rules, parse_card, parse_cards, showdown
from knockwood.game.layouts import layouts_within
from tests.game import brute_force
from tests.support.games import dense_cards

KNOCKER = parse_cards("4H 5H 6H TS JS QS KC KD KH 5C")
LEVEL_WITH_IT = parse_cards("8H 8S 8D 9C 9D 9H 2S 2D 2C 5D")


def dense_knocks(count):
    chance = random.Random(2)
    while count:
        cards = dense_cards(chance, 20)
        knocker, defender = Cards.of(*cards[:10]), Cards.of(*cards[10:])
        if layouts := layouts_within(knocker.mask, 10):
            count -= 1
            yield knocker, defender, chance.choice(layouts).melds


def test_the_showdown_agrees_with_brute_force():
    outcomes = Counter()
    for knocker, defender, melds in dense_knocks(400):
        shown = showdown(knocker, defender, melds)
        grown = [brute_force.names(meld) for meld in shown.knocker.melds]
        own = brute_force.count(brute_force.names(knocker).difference(*grown))
        other = brute_force.defender_deadwood(brute_force.names(defender), grown if own else [])
        points = 25 + other if not own else other - own if other > own else 25 + own - other
        assert (shown.knocker_deadwood, shown.defender_deadwood) == (own, other)
        assert (shown.undercut, shown.points) == (0 < own >= other, points)

        for layoff in shown.layoffs:
            grown[layoff.meld] |= {str(layoff.card)}
            assert brute_force.is_meld(grown[layoff.meld])
        kept = [card for part in (*shown.defender.melds, shown.defender.unmelded) for card in part]
        assert sorted([*kept, *(layoff.card for layoff in shown.layoffs)]) == list(defender)
        outcomes[shown.outcome] += 1
        outcomes["chain"] += len(shown.layoffs) > 2
    assert min(outcomes[kind] for kind in ("knock", "undercut", "gin", "chain")) >= 3


def test_a_card_that_fits_a_set_and_a_run_goes_where_the_chain_continues():
    knocker = parse_cards("7S 7H 7D 4C 5C 6C JH QH KH AS")
    shown = showdown(knocker, parse_cards("7C 8C 2S 2H 2D TS TH TD KS KD"))
    run = shown.knocker.melds.index(parse_cards("4C 5C 6C"))
    assert [(str(laid.card), laid.meld) for laid in shown.layoffs] == [("7C", run), ("8C", run)]


@pytest.mark.parametrize(
    ("preset", "undercut", "points"),
    [("standard", True, 25), ("classic", True, 10), ("sprint", False, 0)],
)
def test_equal_deadwood(preset, undercut, points):
    shown = showdown(KNOCKER, LEVEL_WITH_IT, rules=Rules.preset(preset))
    assert (shown.undercut, shown.points) == (undercut, points)


def test_in_oklahoma_a_spade_doubles_the_points_with_their_bonus():
    oklahoma = Rules.preset("oklahoma")
    assert showdown(KNOCKER, LEVEL_WITH_IT, rules=oklahoma, upcard=parse_card("7S")).points == 50
    assert showdown(KNOCKER, LEVEL_WITH_IT, rules=oklahoma, upcard=parse_card("7D")).points == 25


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"melds": []}, "move.over_limit"),
        ({"rules": Rules.preset("straight")}, "move.over_limit"),
        ({"rules": Rules.preset("oklahoma"), "upcard": parse_card("4D")}, "move.over_limit"),
        ({"rules": Rules.preset("oklahoma")}, "cards.no_upcard"),
        ({"melds": [parse_cards("4H 5H")]}, "layout.not_a_meld"),
        ({"melds": [parse_cards("")]}, "layout.not_a_meld"),
        ({"melds": [parse_cards("3H 4H 5H")]}, "layout.not_held"),
        ({"melds": [parse_cards("4H 5H 6H")] * 2}, "layout.overlap"),
        ({"defender": KNOCKER}, "cards.duplicate"),
        ({"defender": parse_cards("AS")}, "cards.count"),
        ({"knocker": KNOCKER | parse_card("7H")}, "cards.count"),
    ],
)
def test_an_impossible_knock_is_refused(changes, code):
    with pytest.raises(KnockwoodError) as refusal:
        showdown(**{"knocker": KNOCKER, "defender": LEVEL_WITH_IT, **changes})
    assert refusal.value.code == code
