import random
from collections import Counter

import pytest

from knockwood import KnockwoodError, Match, Rules, match_from_deal, parse_cards, sample_match
from knockwood.record.reading import read_record
from knockwood.record.record import Record
from knockwood.record.replay import ending_of
from knockwood.record.writing import write_record
from tests.support.games import (
    EVERY_KIND_OF_RULES,
    HOLLYWOOD,
    drawn_down_to,
    lively_move,
    played,
    positions,
    stacked,
)

TEN = "AS 2S 3S 4S 7H 7D 7C 9C TC JC"


def agrees(match, seat, **options):
    return sample_match(match.view(seat), **options).view(seat) == match.view(seat)


def finished(match):
    chance = random.Random(1)
    while not match.is_over:
        seat = match.turn
        match = (
            match.next_hand() if seat is None else match.play(lively_move(match.view(seat), chance))
        )
    return match


@pytest.mark.parametrize("rules", EVERY_KIND_OF_RULES, ids=range(len(EVERY_KIND_OF_RULES)))
def test_a_sample_shows_the_same_view_at_every_point_of_a_match(rules):
    for seed, match in enumerate(positions(rules, seed=3, most_hands=3)):
        assert agrees(match, seed % 3 % 2, seed=seed)
        assert match.turn is not None or (agrees(match, 0, seed=1) and agrees(match, 1, seed=1))


@pytest.mark.parametrize("rules", [Rules(target=20), Rules(target=20, hollywood=True)])
def test_a_sample_of_a_finished_or_resigned_match_is_over(rules):
    for match in (finished(Match(rules, seed=1)), Match(rules, seed=1).resign(0)):
        view = match.view(1 - match.view(0).dealer)
        sampled = sample_match(view, seed=1)
        assert (sampled.view(view.seat), sampled.is_over) == (view, True)


def test_an_opponent_who_took_the_fiftieth_card_can_knock():
    rules = Rules(fiftieth_card=True, knock_limit=0)
    match = drawn_down_to(2, stacked("2H 4H 6H 8H TH QH 2D 4D 6D 8D", TEN, last="QC", rules=rules))
    assert all(agrees(match, seat, seed=1) for seat in (0, 1))
    view = match.play("take").view(0)
    for seed in range(20):
        assert sample_match(view, seed=seed).legal_moves[0].action == "knock"


@pytest.mark.parametrize("ending", ["big-gin", "knock AS"])
def test_an_opponent_who_went_gin_holds_a_gin(ending):
    rules = Rules(big_gin=True, knock_limit=0)
    view = played(stacked(TEN, upcard="QC", rules=rules), "take", ending).view(1)
    for seed in range(20):
        sampled = sample_match(view, seed=seed)
        assert (sampled.view(1), sampled.hands[0].showdown.knocker_deadwood) == (view, 0)


def test_every_unseen_card_is_as_likely_to_be_held_and_a_pickup_is_certain():
    match = played(stacked(TEN, upcard="QC"), "pass", "take")
    match = played(match, match.legal_moves[0], "draw", "discard AS", "draw")
    view = match.view(0)
    held = Counter(
        card for seed in range(600) for card in sample_match(view, seed=seed).view(1).hand
    )
    assert held.pop(view.upcard) == 600
    # Ten of 39 unseen cards: 154 times each, with a standard deviation of 11.
    assert (len(held), min(held.values()) > 110, max(held.values()) < 198) == (39, True, True)


def test_the_true_hidden_cards_do_not_sway_a_sample():
    one, other = (match_from_deal((TEN, ""), "KD", seed=seed) for seed in (1, 2))
    assert one.view(1) != other.view(1)
    assert Record.of(sample_match(one.view(0), seed=7)) == Record.of(
        sample_match(other.view(0), seed=7)
    )


def test_the_caller_may_choose_the_opponents_cards_and_give_the_sheet():
    match = next(each for each in positions(HOLLYWOOD, 1) if each.turn == 0 and any(each.scores))
    theirs = match.view(1).hand
    sampled = sample_match(match.view(0), theirs=theirs, sheet=match.sheet)
    assert (sampled.view(1).hand, sampled.sheet) == (theirs, match.sheet)


def test_a_sample_plays_on_to_the_end_and_is_written_as_a_record():
    match = drawn_down_to(24, Match(Rules(target=40), seed=1))
    ended = finished(sample_match(match.view(1), seed=1))
    assert ending_of(read_record(write_record(Record.of(ended)))).result == ended.result


def test_a_match_that_began_with_points_has_no_record():
    with pytest.raises(KnockwoodError, match="begins at 0-0"):
        Record.of(match_from_deal(("", ""), scores=(5, 0)))


def test_a_view_that_no_match_gives_is_refused_with_the_cause():
    match = played(stacked(TEN, upcard="QC"), "take", "discard AS")
    view = match.view(0)
    for impossible, options, cause in [
        (match.spectator_view(), {}, "not dealt ten cards"),
        (view._replace(stock=5), {}, "`stock` does not follow"),
        (view._replace(history=view.history[::-1]), {}, "does not replay"),
        (view, {"theirs": "2S"}, "cannot hold 2S"),
        (view, {"theirs": match.view(1).hand | parse_cards("2H")}, "holds 10 unseen cards"),
    ]:
        with pytest.raises(KnockwoodError, match=cause):
            sample_match(impossible, **options)
