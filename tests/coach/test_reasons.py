import re

import pytest

from knockwood import Rules
from knockwood.coach.hints import hint_for
from knockwood.coach.ranking import entry_for, rank_moves
from knockwood.coach.reasons import reason_for
from knockwood.coach.sentences import in_english
from knockwood.game.moves import Move
from tests.support.games import HOUSE_RULES, drawn_down_to, played, positions, stacked


def reason(match, best, instead_of=None):
    other = instead_of and Move.parse(instead_of)
    return in_english(reason_for(match.view(0), Move.parse(best), other))


def test_a_hint_to_take_names_the_meld():
    hint = hint_for(stacked("AS 2S 3S 7H 7D 9C JH 4D QD KH", upcard="7C").view(0))
    assert hint.move == "take"
    assert hint.reason.startswith("{7C} melds with {7H} and {7D}.")


def test_a_hint_to_pass_names_the_cards_that_would_improve_the_hand():
    hint = hint_for(stacked("AS 2S 3S 7H 7D 9C JH 4D QD 2H", upcard="KC").view(0))
    assert hint.move == "pass"
    assert "{4S}, {7S} or {7C} would improve your hand" in hint.reason


def test_what_the_opponent_picked_up_is_a_reason():
    match = stacked("AS 2S 3S 7H 7D 7C 9C 4D QD KH", "2H 5H 8S TS JH 3D 6D 2C 5C KS", "QS", "QH")
    match = played(match, "pass", "take", "discard KS", "draw")
    assert "They picked up {QS}, so they may well want {QD}" in reason(
        match, "discard KH", "discard QD"
    )


def test_the_risk_of_an_undercut_is_a_reason_late_in_a_hand():
    match = drawn_down_to(7, stacked("AS 2S 3S 7H 7D 7C 9C TC JC 9D")).play("draw")
    drawn = match.view(0).history[-1].card
    assert "A knock with 9 risks an undercut" in reason(match, f"discard {drawn}", f"knock {drawn}")


def test_the_fiftieth_card_is_judged_and_explained():
    hand, rules = "AS 2S 3S 7H 7D 7C 9C TC JC 9D", Rules(fiftieth_card=True)
    match = drawn_down_to(2, stacked("2H 5H 8S TS JH 3D 6D 2C 5C KS", hand, last="7S", rules=rules))
    view = match.view(1)
    assert hint_for(view).move == "take"
    assert entry_for(rank_moves(view), Move.parse("pass")).cost > 5


@pytest.mark.parametrize("rules", [Rules(), HOUSE_RULES])
def test_any_move_can_be_argued_for_in_whole_sentences(rules):
    views = [match.view(match.turn) for match in positions(rules, 3, 2) if match.turn is not None]
    for view in views:
        for best in view.legal[0], view.legal[-1]:
            text = in_english(reason_for(view, best))
            assert re.fullmatch(r"[A-Z{].*\.", text), (str(view), best, text)
