import sys
from statistics import fmean

import numpy as np
import pytest
from typer.testing import CliRunner

from knockwood.bots.appraisal import appraise
from knockwood.bots.levels import create_bot
from knockwood.bots.master import score_candidates
from knockwood.bots.position import DISCARD, KNOCK, position_of
from knockwood.cli.main import app
from knockwood.coach.puzzle_positions import position_id, position_text, read_position
from knockwood.coach.puzzles import read_puzzles
from knockwood.game.cards import DECK, mask_of
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import Move
from knockwood.game.spelling import parse_card
from knockwood.lab.puzzles import mining, prospects, rollouts
from knockwood.lab.puzzles.hands import likely_hands
from knockwood.lab.puzzles.labels import starting_rating, themes_of
from knockwood.lab.puzzles.prospects import Prospect, find_prospects
from knockwood.lab.puzzles.rollouts import try_answer
from knockwood.lab.training.table import position_at
from tests.support.games import drawn_down_to, stacked

LAST_TURN = (
    drawn_down_to(3, stacked("AS 2S 3S 7H 8H 9H 4D 5D 6D 4S", last="KS")).play("draw").view(0)
)
"""A knock is gin, and a discard makes the hand void."""
KNOCKING, WAITING = (KNOCK, parse_card("KS")), (DISCARD, parse_card("KS"))
MIDGAME = read_position(
    "38 70;0;4S QS 2H 6H AD 6D JD QD KD 4C 6C;7C;"
    "t KH dKS KS d TS d9S 9S d 6H t TC d 9H d5S 5S d JH dQS"
)


@pytest.fixture(autouse=True)
def training(monkeypatch):
    """Runs the kernels as the plain Python that they are, which for a tiny run is quicker."""
    monkeypatch.setattr("knockwood.lab.training.jit._compile", lambda function, is_entry: function)
    monkeypatch.setattr("knockwood.lab.puzzles.hands._NUDGES_TO_SETTLE", 300)
    monkeypatch.setattr(rollouts, "LOOKS", (32,))


def test_their_likely_hands_agree_with_the_history_and_are_as_well_melded_as_the_reader_says():
    position = position_of(MIDGAME)
    _, evidence, odds, *_ = appraise(position, every_move=False)
    hands = likely_hands(position, 80, np.random.default_rng(1)).tolist()
    assert evidence.theirs
    assert len(set(hands)) > 60
    for hand in hands:
        assert hand.bit_count() == 10
        assert hand & ~evidence.unseen == evidence.theirs
    expected = sum(odds.loose[card] * card.value for card in DECK)
    assert fmean(map(least_deadwood, hands)) == pytest.approx(expected, abs=3)


def test_a_rollout_starts_from_what_the_solver_sees_and_deals_every_card_once():
    rng, position = np.random.default_rng(1), position_of(MIDGAME)
    for table in rollouts._tables_for(MIDGAME, likely_hands(position, 3, rng), rng):
        assert position_at(table) == position
        stock = mask_of(table.deck[52 - table.stock :].tolist())
        assert sum(map(int, [*table.held, table.pile, stock])) == mask_of(DECK)


def test_rollouts_confirm_a_move_that_is_better_and_no_other():
    def gap(*moves):
        return try_answer(LAST_TURN, moves, np.random.default_rng(1)).gap

    assert gap(KNOCKING, WAITING) > 20
    assert gap(WAITING, KNOCKING) is None
    assert gap(KNOCKING, WAITING, KNOCKING) is None


def test_a_prospect_is_a_real_position_where_master_is_right_and_a_weaker_bot_is_not(monkeypatch):
    monkeypatch.setattr(prospects, "_LEAST_LEAD", 0.1)
    found = find_prospects(3, np.random.default_rng(1))
    assert found
    for prospect in found:
        view = read_position(position_text(prospect.view))
        assert create_bot("master").choose(view) == prospect.answer != prospect.mistake
        assert prospect.mistake in {create_bot(bot, 0).choose(view) for bot in ("club", "casual")}


def test_a_knock_that_only_the_score_calls_for_is_a_prospect_though_the_amateurs_find_it():
    view = read_position(
        "91 44;0;AS 2S 3S 6S 2H 2C 3C 4C 6C 7C 8C;TS;"
        "p p d 3C t KD d 5S d2C 6D t 9H d6S 9D d 9S dTD TD d 8D dAS"
    )
    scored = sorted(score_candidates(position_of(view)), reverse=True)
    blind_move = create_bot("master").choose(view._replace(scores=(0, 0)))
    prospect = prospects._prospect_from(prospects._Choice(0, view, scored), blind_move)
    assert (prospect.answer.action, prospect.mistake.action) == ("knock", "discard")
    assert "score" in themes_of(prospect, appraise(position_of(view), every_move=True))
    assert prospects._prospect_from(prospects._Choice(0, view, scored), None) is None


def test_safety_is_a_theme_only_where_the_answer_is_the_safer_card():
    appraisal = appraise(position_of(MIDGAME), every_move=True)
    safe, risky = Move.parse("discard QS"), Move.parse("discard 2H")
    prospect = Prospect("", 0, MIDGAME, safe, risky, 1, [])
    assert themes_of(prospect, appraisal) == ("discard", "safety")
    assert "safety" not in themes_of(prospect._replace(answer=risky, mistake=safe), appraisal)


def test_a_puzzle_starts_higher_if_the_bots_miss_it_or_the_answer_leads_by_less():
    easy = starting_rating(LAST_TURN, Move.parse("knock KS"), lead=2)
    assert easy < starting_rating(LAST_TURN, Move.parse("knock KS"), lead=0.5)
    assert easy < starting_rating(LAST_TURN, Move.parse("discard KS"), lead=2)


def mine(folder):
    return CliRunner().invoke(app, ["mine", str(folder), "--batches", "1"])


def test_a_second_run_gives_the_same_puzzles_without_rolling_out_again(tmp_path, monkeypatch):
    text, knock = position_text(LAST_TURN), Move.parse("knock KS")
    wait = Move.parse("discard KS")
    prospect = Prospect(position_id(text), 0, LAST_TURN, knock, wait, 1, [KNOCKING, WAITING])
    monkeypatch.setattr(mining, "find_prospects", lambda hands, rng: [prospect])
    assert mine(tmp_path).exit_code == 0
    first = (tmp_path / "puzzles.txt").read_text()
    [puzzle] = read_puzzles(first).values()
    assert (puzzle.view(), puzzle.answer, puzzle.question) == (LAST_TURN, knock, "knock")

    (tmp_path / "puzzles.txt").unlink()
    monkeypatch.delattr(mining, "try_answer")
    assert mine(tmp_path).exit_code == 0
    assert (tmp_path / "puzzles.txt").read_text() == first


def test_damaged_trials_are_refused_and_left_alone(tmp_path):
    (tmp_path / "trials.json").write_text("[")
    assert "trials.json is damaged" in str(mine(tmp_path).exception)
    assert (tmp_path / "trials.json").read_text() == "["
    assert "Could not use" in str(mine(tmp_path / "trials.json").exception)


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "knockwood.lab.puzzles.mining", None)
    assert "install Knockwood's `train` extra" in mine(tmp_path).stderr
