import random
from dataclasses import replace

import pytest

from knockwood import KnockwoodError, Rules
from knockwood.bots.levels import create_bot
from knockwood.coach.review import MOST_MOVES, review_of
from knockwood.game.cards import Cards
from knockwood.game.match import Match
from knockwood.lab.referee import play_match
from knockwood.record.reading import read_record
from knockwood.record.replay import positions
from tests.support.games import EVERY_KIND_OF_RULES
from tests.support.records import TYPED, random_record


def with_hidden_cards_changed(record, seat, chance):
    """The first hand short of its end, with all that `seat` never saw shuffled."""
    hand = record.hands[0]
    moves = hand.moves[:-1]
    view = positions(record)[0][len(moves)].view(seat)
    seen = view.hand | Cards.of(view.upcard, *(step.card for step in view.history if step.card))
    hidden = [card for card in hand.deal.deck() if card not in seen]
    other = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    held = tuple(Cards.of(*(other.get(c, c) for c in cards)) for cards in hand.deal.held)
    deal = replace(hand.deal, held=held, stock=tuple(other.get(c, c) for c in hand.deal.stock))
    return replace(record, hands=(replace(hand, deal=deal, moves=moves),))


@pytest.mark.parametrize("seed", range(4))
def test_changing_hidden_cards_never_changes_a_cost(seed):
    record, seat, chance = random_record(Rules(), seed, most_hands=1), seed % 2, random.Random(seed)
    first, second = (with_hidden_cards_changed(record, seat, chance) for _ in range(2))
    assert first.hands[0].deal.held[1 - seat] != second.hands[0].deal.held[1 - seat]
    judged = [[d for d in review_of(each).decisions if d.seat == seat] for each in (first, second)]
    assert judged[0] == judged[1]
    assert any(decision.cost for decision in judged[0])


@pytest.fixture(scope="module")
def mismatch():
    bots = create_bot("master"), create_bot("beginner", 1)
    return play_match(Match(Rules(target=60), seed=4), bots, ("master", "beginner")).record


def test_master_makes_no_mistakes_and_a_beginner_does(mismatch):
    master, beginner = review_of(mismatch).seats
    assert master.accuracy > 99
    assert master.worst == []
    assert beginner.accuracy < 90
    assert [d.cost for d in beginner.worst] == sorted(d.cost for d in beginner.worst)[::-1]
    assert len(beginner.worst) == 3
    assert master.skill == -beginner.skill > 0


def test_luck_and_skill_add_up_to_the_margin(mismatch):
    mine, theirs = positions(mismatch)[-1][-1].scores
    performance = review_of(mismatch).seats[0]
    assert performance.luck + performance.skill == pytest.approx(mine - theirs)


def test_a_close_call_is_not_a_mistake(mismatch):
    differing = [d for d in review_of(mismatch).decisions if d.played != d.best]
    close = [decision for decision in differing if decision.cost < 1]
    assert close
    assert {(decision.grade, decision.reason) for decision in close} == {("close", None)}
    assert all(decision.reason for decision in differing if decision not in close)


@pytest.mark.parametrize("played", ["knock QD", "discard 7H"])
def test_a_knock_is_a_kind_of_decision_whether_made_or_missed(played):
    decisions = review_of(read_record(TYPED.replace("knock QD", played))).decisions
    assert [each.kind for each in decisions[-4:]] == ["draw", "discard", "draw", "knock"]


def test_breaking_a_meld_is_a_blunder():
    (worst, *_) = review_of(read_record(TYPED.replace("knock QD", "discard 7H"))).seats[0].worst
    assert (worst.played, worst.grade, worst.best[-2:]) == ("discard 7H", "blunder", "QD")


@pytest.mark.parametrize("rules", EVERY_KIND_OF_RULES)
def test_wild_play_is_reviewed_under_any_rules(rules):
    decisions = review_of(random_record(rules, 7, most_hands=1)).decisions
    assert decisions
    assert all(each.cost >= 0 and 0 <= each.win_chance <= 1 for each in decisions)


def test_an_endless_match_is_refused():
    record = read_record(TYPED)
    with pytest.raises(KnockwoodError, match="3,000 moves at most"):
        review_of(replace(record, hands=record.hands * MOST_MOVES))
