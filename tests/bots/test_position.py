from knockwood.bots.position import NO_CARD, gather_evidence, position_of
from knockwood.game.cards import ALL_CARDS, Cards
from knockwood.game.match import hand_in
from knockwood.game.rules import STANDARD
from knockwood.game.spelling import parse_card, parse_cards
from tests.support.games import played, positions, stacked


def test_evidence_remembers_what_they_took_threw_and_refused():
    match = stacked("2S 3S 4S 7H 7D 9C TC QD KH KS", "5H 6H 8D 8C JS JH 2D 3C 9S QC", "AS", "4D AC")
    moves = "take", "discard KH", "draw", "discard QC", "draw", "discard 7H", "take", "discard 9S"
    evidence = gather_evidence(position_of(played(match, *moves).view(0)))
    assert Cards(evidence.shown) == parse_cards("AS")
    assert Cards(evidence.theirs) == parse_cards("7H")
    assert Cards(evidence.refused) == parse_cards("KH")
    assert Cards(evidence.discarded) == parse_cards("QC 9S")
    assert evidence.top == parse_card("9S")


def test_the_unseen_cards_are_the_stock_and_what_they_never_showed():
    for match in positions(STANDARD, seed=3):
        if match.turn is None:
            continue
        view, hand = match.view(match.turn), hand_in(match)
        evidence = gather_evidence(position_of(view))
        known = view.hand.mask | Cards.of(*view.pile).mask | evidence.theirs
        assert evidence.unseen == ALL_CARDS & ~known
        assert not evidence.theirs & ~hand.held[1 - view.seat]
        assert evidence.top == (view.pile[-1] if len(view.hand) == 10 else NO_CARD)
