"""The analysis board at the table: opened from a replay, and played on."""

import random
from statistics import fmean

from knockwood import deadwood
from knockwood.coach.board.analysis import analyse_position
from knockwood.coach.board.position import read_position
from knockwood.coach.board.views import view_from
from knockwood.coach.hints import hint_for
from knockwood.coach.review import decisions_at, moves_to_review
from knockwood.table.play_on import likely_hidden_cards, play_on
from knockwood.table.replays import frames_of
from tests.support.records import proven_record

LATE = "v1.hand-AS2S3S7H7D7C9D4C2HKH.discards-8D.picked-JC.stock-14.score-40-62"


def test_the_board_the_hint_and_the_review_agree_at_each_step_of_a_replay():
    record = proven_record()
    moves = moves_to_review(record)[0][:40]
    frames = {hand: frames_of(record, hand, 0) for hand in {each[0].hand_number for each in moves}}
    assert {match.turn for match, _, _ in moves} == {0, 1}
    for (match, step, _), decision in zip(moves, decisions_at(moves), strict=True):
        analysis = analyse_position(read_position(frames[decision.hand][step].position))
        best, hint = analysis.moves[0], hint_for(match.view(match.turn))
        assert best.move == hint.move == decision.best
        assert best.reason == hint.reason
        played = next(each for each in analysis.moves if decision.played.startswith(each.move))
        assert played.cost == decision.cost


def test_the_end_of_a_hand_opens_its_last_decision():
    *_, last_decision, end = frames_of(proven_record(), 1, 0)
    assert end.update.showdown
    assert end.position == last_decision.position


def test_a_position_is_played_to_the_end_of_its_hand():
    answer = play_on(LATE, 7, [])
    start = answer.updates[0]
    assert (start.hand.stock, start.hand.pile[-1], start.scores) == (14, "8D", (40, 62))
    while (update := answer.updates[-1]).hand.turn is not None:
        own = update.own
        move = own.actions[0] if own.actions else f"discard {own.drawn}"
        answer = play_on(LATE, 7, [*answer.moves, move])
    assert update.hand.phase == "over"
    assert len(answer.moves) >= 3


def test_each_seed_deals_other_cards():
    drawn = {play_on(LATE, seed, ["draw"]).updates[-1].own.drawn for seed in range(5)}
    assert len(drawn) > 1


def test_late_in_a_hand_the_bot_is_given_melds():
    view = view_from(read_position(LATE)).view
    hands = [likely_hidden_cards(view, random.Random(seed)) for seed in range(10)]
    counts = [deadwood([*hand, *read_position(LATE).picked]) for hand in hands]
    # Ten cards at random count nearly 60.
    assert min(counts) > 0
    assert fmean(counts) < 35
