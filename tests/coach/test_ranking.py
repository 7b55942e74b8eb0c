import pytest

from knockwood import Rules
from knockwood.bots.estimates import Estimate
from knockwood.coach import ranking
from knockwood.coach.hints import hint_for
from knockwood.coach.ranking import entry_for, rank_moves
from knockwood.coach.review import moves_to_review, review_of
from knockwood.game.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from knockwood.record.reading import read_record
from tests.support.games import EVERY_KIND_OF_RULES, drawn_down_to, positions, stacked
from tests.support.records import TYPED, random_record

NEARLY_GIN = "AS 2S 3S 7H 7D 7C 9C TC JC KH"
# At South's second turn, `master` would play on for gin, and the first judge would knock.
PLAYED_ON = TYPED.replace("Rules: target=10", "").replace("knock QD", "discard QD")


@pytest.mark.parametrize("rules", EVERY_KIND_OF_RULES)
def test_no_figure_contradicts_the_order(rules):
    for match in list(positions(rules, seed=4, most_hands=2))[::7]:
        view = match.view(match.turn or 0)
        ranked = rank_moves(view)
        assert sorted(str(entry.move) for entry in ranked) == sorted(map(str, view.legal))
        chances, costs = [entry.win_chance for entry in ranked], [entry.cost for entry in ranked]
        assert [1, *chances, 0] == sorted([1, *chances, 0], reverse=True)
        assert costs == sorted(costs)
        assert costs[:1] in ([], [0])
        if view.scores == (0, 0) and rules == Rules():
            points = [round(entry.points, 6) for entry in ranked]
            assert points == sorted(points, reverse=True)


@pytest.mark.parametrize(
    "record",
    [read_record(PLAYED_ON), random_record(Rules(), 3, most_hands=1)],
    ids=["typed", "wild"],
)
def test_a_hint_and_a_review_name_the_same_best_move(record):
    moves, _ = moves_to_review(record)
    hinted = [hint_for(match.view(match.turn)).move for match, _, _ in moves]
    assert hinted == [decision.best for decision in review_of(record).decisions]


def test_where_the_networks_disagree_a_hint_has_the_best_chance_and_neither_move_is_charged():
    *_, (match, _, _) = moves_to_review(read_record(PLAYED_ON))[0]
    view = match.view(0)
    ranked = rank_moves(view)
    assert hint_for(view).move == str(max(ranked, key=lambda entry: entry.win_chance).move)
    assert [entry_for(ranked, Move.parse(m)).cost for m in ("knock QD", "discard 3D")] == [0, 0]


def ranked_with(monkeypatch, *judges, **changes):
    view = stacked(NEARLY_GIN).view(0)._replace(legal=tuple(judges[0]), **changes)
    monkeypatch.setattr(ranking, "estimates_by", lambda *_: judges)
    return rank_moves(view)


def cost_with(monkeypatch, policy, first, second, knocks=False, **changes):
    judges = [
        {TAKE: Estimate(gap, 0.5, policy, knocks), DRAW: Estimate(0, 0.5, 0)}
        for gap in (first, second)
    ]
    ranked = ranked_with(monkeypatch, *judges, **changes)
    assert ranked[0].move == TAKE
    return pytest.approx(ranked[1].cost)


@pytest.mark.parametrize(
    ("gaps", "cost"),
    [((0.5, 0.5, 0.5), 0), ((1, 1, 1), 0.9), ((9, 3, 5), 6), ((9, 7, 6), 8), ((9, 9, -0.1), 0)],
)
def test_a_gap_is_charged_as_far_as_it_is_beyond_doubt(monkeypatch, gaps, cost):
    assert cost_with(monkeypatch, *gaps) == cost


def test_there_is_more_doubt_late_in_a_hand_and_about_a_knock(monkeypatch):
    assert cost_with(monkeypatch, 2, 2, 2) == 2
    assert cost_with(monkeypatch, 2, 2, 2, stock=6) == 0
    assert cost_with(monkeypatch, 2, 2, 2, knocks=True) == 0


@pytest.mark.parametrize(("scores", "best"), [((0, 0), TAKE), ((95, 95), DRAW)])
def test_near_the_end_the_chance_to_win_counts_and_points_do_not(monkeypatch, scores, best):
    judged = {TAKE: Estimate(20, 0.6, 0), DRAW: Estimate(10, 0.8, 0)}
    assert ranked_with(monkeypatch, judged, judged, scores=scores)[0].move == best


@pytest.mark.parametrize("scores", [(0, 0), (499, 0), (0, 499), (499, 499)])
def test_gin_comes_first_and_breaking_a_meld_is_costly_at_any_score(scores):
    match = stacked(NEARLY_GIN, upcard="QC", rules=Rules(target=500)).play("take")
    ranked = rank_moves(match.view(0)._replace(scores=scores))
    assert str(ranked[0].move) == "knock KH"
    assert entry_for(ranked, Move.parse("discard 7H")).cost > 5


@pytest.mark.parametrize("scores", [(0, 0), (99, 99)])
def test_big_gin_comes_before_gin(scores):
    match = stacked("AS 2S 3S 4S 7H 7D 7C 9C TC JC", upcard="QC", rules=Rules(big_gin=True))
    assert rank_moves(match.play("take").view(0)._replace(scores=scores))[0].move == BIG_GIN


def test_gin_with_the_fiftieth_card_beats_a_void_hand():
    rules = Rules(fiftieth_card=True)
    match = stacked("2H 4H 6H 8H TH QH 3D 5D 9D JD", NEARLY_GIN, last="QC", rules=rules)
    take, void = rank_moves(drawn_down_to(2, match).view(1))
    assert (take.move, void.move) == (TAKE, PASS)
    assert void.cost > 15
