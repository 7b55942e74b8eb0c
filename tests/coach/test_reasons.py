"""Positions with a known reason. test_claims.py holds every reason to the cards."""

import re
from pathlib import Path

import pytest

from knockwood import Rules
from knockwood.coach.card_map import card_map
from knockwood.coach.hints import hint_for
from knockwood.coach.insight import Insight
from knockwood.coach.ranking import RankedMove, entry_for, rank_moves
from knockwood.coach.reasons import explain, reasons_for
from knockwood.coach.sentences import in_english
from knockwood.game.deals import match_from_deal
from knockwood.game.moves import Move
from knockwood.record.reading import read_record
from knockwood.record.replay import positions
from tests.coach.claims import Claims
from tests.support.games import drawn_down_to, played, stacked

JUNK = "2H 5H 8S TS JH 3D 6D 2C 5C KS"
THREE_MELDS = "AS 2S 3S 7H 7D 7C 9C TC JC"


def reason(match, best, instead_of=None, ranking=None):
    """Checked against the cards, and in English without its braces."""
    view, best, other = (
        match.view(match.turn),
        Move.parse(best),
        instead_of and Move.parse(instead_of),
    )
    ranking = ranking or ranked(view, best, other, cost=1)
    sentences = explain(Insight(view, None, ranking), best, other)
    for sentence in sentences:
        Claims(match, card_map(view), ranking, best, other).check(sentence)
    return re.sub("[{}]", "", in_english(sentences))


def ranked(view, best, other, cost):
    """A judge's verdict to order, so that these tests are of the words alone."""
    moves = sorted(view.legal, key=lambda move: (move != best, move != other))
    return [RankedMove(move, 0, 0.5, 0 if move == best else cost) for move in moves]


def after_drawing(hand, card, scores=(0, 0), upcard="KD", theirs=JUNK, rules=Rules()):
    match = match_from_deal((hand, theirs), upcard, card, scores=scores, rules=rules, seed=1)
    return played(match, "pass", "pass", "draw")


def recorded(name, step):
    text = (Path(__file__).parents[1] / "cases" / f"{name}.gin").read_text(encoding="utf-8")
    return positions(read_record(text))[0][step]


def test_a_hint_to_take_names_the_meld_and_what_it_saves():
    hint = hint_for(stacked("AS 2S 3S 7H 7D 9C JH 4D QD KH", upcard="7C").view(0))
    assert hint.move == "take"
    assert hint.reason == "{7C} melds with {7H} and {7D}, and cuts your deadwood from 57 to 33."


def test_a_pass_is_explained_by_the_upcard_and_the_outs():
    assert reason(stacked("AS 2S 3S 7H 7D 9C JH 4D QD 2H", upcard="KC"), "pass") == (
        "KC makes no meld, and would save no deadwood. "
        "Show them nothing, and wait for your 3 live outs (4S, 7S and 7C)."
    )


def test_what_they_picked_up_is_a_reason():
    match = stacked("AS 2S 3S 7H 7D 7C 9C 4D QD KH", JUNK, "QS", "QH 4C")
    match = played(match, "pass", "take", "discard KS", "draw")
    assert "They picked up QS, so QD melds for them about" in reason(
        match, "discard KH", "discard QD"
    )
    match = played(match, "discard QH", "take", "discard 2H", "draw")
    assert reason(match, "discard KH", "discard QD").startswith(
        "They picked up QS and QH, so QD is sure to meld for them."
    )


def test_dead_cards_are_a_reason():
    match = stacked("AS 2S 3S KH KC 9S 9H 4D 6C AH", JUNK, "KD", "JD QC 2D")
    match = played(match, "pass", "pass", "draw", "discard JD", "draw", "discard KS", "draw")
    assert reason(match, "discard KH", "discard 9H").startswith(
        "Throwing 9H gives up 2 live outs (9D and 9C), while KH gives up none. "
        "KH has no live out, with KS and KD dead."
    )


def test_a_layoff_fits_one_meld_as_it_lies():
    """3S would join 4S 5S 6S 7S, but 4S is in the set."""
    match = recorded("impossible-layoff", 42)
    assert re.match(
        r"A knock with 9 is undercut about \d+% of the time, and they may lay off 4D\.",
        reason(match, "discard JC", "knock JC"),
    )


def test_a_card_that_the_table_shows_loose_is_not_called_melded():
    """The table shows the threes as a set, and not 2H 3H 4H."""
    match = recorded("loose-card", 25)
    assert "is melded" not in reason(match, "discard 7D", "discard 4H")
    assert "3H is melded with 3S and 3C" in reason(match, "discard 7D", "discard 3H")


def test_a_discard_that_regroups_the_hand_says_so():
    match = after_drawing("4S 5S 6S 6H 3D 4D 5D 6D 3C 4C", "5C", theirs="")
    assert "Throwing 6H lets you meld 3D, 4D, 5D and 6D instead, which leaves 0 deadwood" in reason(
        match, "discard 6H", "discard 3D"
    )


def test_an_early_knock_is_given_with_its_odds_and_those_of_gin():
    match = stacked("AS 2S 3S 7H 7D 7C 9C TC QD KH", "4H 5H 6H 2D 8S 8D 9S JD QS KS", "JC", "2C 3D")
    match = played(match, "take", "discard KH", "draw", "discard KS", "draw")
    assert re.fullmatch(
        r"A knock with 3 wins about 9\d% of the time: they probably hold about \d+ deadwood\. "
        r"Throwing QD and playing on leaves 4 live outs for gin: only about 1?\d% a draw\.",
        reason(match, "knock QD", "discard QD"),
    )
    assert re.match(
        r"Throwing QD and playing on keeps 4 live outs for gin \(4S, 7S, 8C and QC\): about 1?\d%",
        reason(match, "discard QD", "knock QD"),
    )


def test_playing_on_far_from_gin_names_the_outs_and_the_time():
    assert re.fullmatch(
        r"Throwing QS and playing on keeps \d live outs \(.*\)\. They probably still hold .*",
        reason(after_drawing("AS 2S 3S 7H 7D 7C AH 2D 3C 4H", "QS"), "discard QS", "knock QS"),
    )


def test_88_to_97_does_not_read_like_0_to_0():
    level, close = (after_drawing(f"{THREE_MELDS} 9D", "QS", at) for at in ((0, 0), (88, 97)))
    assert "reach" not in reason(level, "knock QS")
    assert reason(close, "knock QS").startswith("You need 12 to reach 100, and a knock with 9 gets")
    late = drawn_down_to(7, match_from_deal((f"{THREE_MELDS} 9D", JUNK), scores=(88, 97), seed=1))
    late = late.play("draw")
    drawn = late.view(0).history[-1].card
    assert re.fullmatch(
        r"A knock with 9 is undercut about .* They need only 3 to reach 100, and an undercut .*",
        reason(late, f"discard {drawn}", f"knock {drawn}"),
    )


def test_the_score_leads_where_the_move_that_wins_most_often_earns_fewer_points():
    match = after_drawing(f"{THREE_MELDS} 9D", "QS", (88, 97))
    knock, discard = Move.parse("knock QS"), Move.parse("discard QS")
    ranking = [RankedMove(knock, 12, 0.9, 0), RankedMove(discard, 15, 0.8, 4)]
    assert reason(match, "knock QS", "discard QS", ranking).startswith(
        "At 88–97 the score decides: the better move earns fewer points, but its chance to win is "
        "90%, not 80%."
    )


def test_a_blunder_is_not_put_down_to_a_point_of_deadwood():
    match = stacked("AS 4S 7H 9D JC KH 2D 5C 3H QS", upcard="9S")
    view = match.view(0)
    ranking = ranked(view, Move.parse("take"), Move.parse("pass"), cost=25)
    assert reason(match, "take", "pass", ranking).startswith("No one thing decides it")


def test_gin_gives_its_bonus_as_it_will_be_scored():
    rules = Rules(big_gin=True, spades_double=True)
    match = after_drawing(f"{THREE_MELDS} QC", "4S", upcard="QS", rules=rules)
    assert "big gin earns a bonus of 62" in reason(match, "big-gin")
    assert "is gin: a bonus of 50" in reason(match, "knock 4S", "discard 4S")
    assert "Throwing 4S or QC leaves you gin" in reason(match, "knock 4S", "knock QC")


def test_of_two_knocks_the_one_with_more_layoffs_has_them_named():
    match = after_drawing("6S 6H 6D 8H 9H TH 8D 9D TD TS", "TC", theirs="")
    assert reason(match, "knock 9H", "knock TS").endswith("would let them lay off 7H or JH.")


def test_the_fiftieth_card_is_judged_and_explained():
    rules = Rules(fiftieth_card=True)
    match = drawn_down_to(2, stacked(JUNK, f"{THREE_MELDS} 9D", last="7S", rules=rules))
    hint = hint_for(match.view(1))
    assert (hint.move, hint.reason) == ("take", "Taking {7S} and throwing {9D} gives you gin.")
    assert entry_for(rank_moves(match.view(1)), Move.parse("pass")).cost > 5


@pytest.mark.parametrize("guessed", [False, True])
def test_every_legal_move_has_a_reason_and_a_guessed_history_is_not_quoted(guessed):
    view = recorded("loose-card", 25).view(0)
    reasons = reasons_for(view, guessed=guessed)
    assert list(reasons) == [entry.move for entry in rank_moves(view)]
    assert all(reasons.values())
    assert any("They did not want" in in_english(each) for each in reasons.values()) != guessed
