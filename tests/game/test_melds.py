import random

import pytest

from knockwood import InvalidCardsError, arrange, deadwood, parse_cards
from knockwood.game.cards import DECK, Cards
from knockwood.game.layouts import best_layout, layouts_within
from tests.game import brute_force
from tests.support.games import dense_hand


def test_the_solver_agrees_with_brute_force():
    chance = random.Random(1)
    hands = [dense_hand(chance, chance.choice([10, 11])) for _ in range(1500)]
    hands += [Cards.of(*chance.sample(DECK, 10)) for _ in range(500)]
    for hand in hands:
        layout = arrange(hand)
        melds = [brute_force.names(meld) for meld in layout.melds]
        assert deadwood(hand) == layout.deadwood == brute_force.deadwood(brute_force.names(hand))
        assert all(map(brute_force.is_meld, melds))
        assert sorted(card for part in (*layout.melds, layout.unmelded) for card in part) == [*hand]
        assert brute_force.count(brute_force.names(layout.unmelded)) == layout.deadwood


def test_runs_do_not_wrap_or_cross_suits():
    assert deadwood("QS KS AS") == deadwood("QS KS AH") == 21
    assert arrange(parse_cards("JS QS KS AH 2H")).melds == (parse_cards("JS QS KS"),)


def test_among_equal_layouts_the_default_is_the_hardest_to_extend():
    # The five of hearts can join the run or the set. Either way the deadwood is the same.
    hand = parse_cards("2H 3H 4H 5H 5S 5D 5C JC QC KC")
    assert parse_cards("5S 5H 5D 5C") in best_layout(hand.mask).melds
    # With 6H in the pile, the longer run is safe too, and the fixed order decides.
    tied = layouts_within(hand.mask, 0, parse_cards("6H").mask)
    assert {str(layout) for layout in tied} == {
        "[2H 3H 4H] [5S 5H 5D 5C] [JC QC KC]",
        "[2H 3H 4H 5H] [5S 5D 5C] [JC QC KC]",
    }


def test_cards_in_the_pile_cannot_extend_a_layout():
    hand = parse_cards("2H 3H 4H 3S 3D JC QC KC TC AS")
    run, three = parse_cards("2H 3H 4H"), parse_cards("3S 3H 3D")
    assert three in best_layout(hand.mask).melds
    assert run in best_layout(hand.mask, parse_cards("AH 5H").mask).melds


def test_a_long_run_is_not_offered_cut_in_two():
    layouts = layouts_within(parse_cards("4S 5S 6S 7S 8S 9S KH KD KC AH").mask, 5)
    assert [layout.deadwood for layout in layouts] == [1, 5]


@pytest.mark.parametrize("solve", [deadwood, arrange])
def test_any_collection_of_up_to_twenty_cards_is_solved_and_more_is_refused(solve):
    five_ranks = [card for card in DECK if card.rank < 5]
    assert solve(five_ranks) == solve(Cards.of(*five_ranks))
    with pytest.raises(InvalidCardsError, match="At most 20"):
        solve(Cards.of(*DECK))
