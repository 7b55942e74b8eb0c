import random

import numpy as np
import pytest

from knockwood import Rules
from knockwood.bots.position import DISCARD, DRAW, KNOCK, NO_CARD, PASS, Terms, position_of
from knockwood.game.cards import DECK, Cards
from knockwood.game.layouts import layouts_within
from knockwood.game.match import match_from
from knockwood.game.melds import least_deadwood
from knockwood.game.rules import PRESETS
from knockwood.game.showdown import showdown
from knockwood.lab.training.table import TABLE, deal, knock_points, outcome, play, position_at
from tests.support.games import Stacked, dense_cards, lively_move

ACTIONS = {"pass": PASS, "draw": DRAW, "discard": DISCARD, "knock": KNOCK}


def table_for(rules, deck):
    table = np.zeros(1, TABLE).view(np.recarray)[0]
    for name in "target", "knock_limit", "gin_bonus", "undercut_bonus", "tie_is_undercut":
        table[name] = getattr(rules, name)
    table.oklahoma, table.dealer, table.deck[:] = rules.oklahoma, 1, deck
    deal(table)
    return table


def play_side_by_side(rules, deck, pick):
    """Play one hand at a training table and in the engine, comparing them at every decision."""
    match, table = match_from(rules, Stacked(deck)), table_for(rules, deck)
    while True:
        seat = match.turn
        assert position_at(table) == position_of(match.view(seat))
        move = pick(match.view(seat))
        match = match.play(move)
        if move.action == "take":
            move = pick(match.view(seat))
            match = match.play(move)
        action, card = ACTIONS[move.action], NO_CARD if move.card is None else int(move.card)
        ends_hand, points = outcome(table, action, card)
        assert ends_hand == (match.turn is None)
        if ends_hand:
            assert points == match.scores[seat] - match.scores[1 - seat]
            return match.hands[0]
        play(table, action, card)
        if match.view(match.turn).phase == "first-draw":
            match = match.play("draw")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_training_table_plays_hands_as_the_engine_does(preset):
    chance = random.Random(preset)
    for _ in range(4):
        deck = chance.sample(DECK, 52)
        play_side_by_side(PRESETS[preset], deck, lambda view: lively_move(view, chance))


def test_thirty_takes_void_a_training_hand_too():
    def always_take(view):
        return view.legal[-1] if len(view.hand) == 10 else view.legal[0]

    assert play_side_by_side(Rules(), list(DECK), always_take).void == "takes"


@pytest.mark.parametrize("tie_is_undercut", [True, False])
def test_knocks_score_as_in_the_engine(tie_is_undercut):
    chance, compared = random.Random(1), 0
    rules, terms = Rules(tie_is_undercut=tie_is_undercut), Terms(10, 25, 25, tie_is_undercut, 1)
    while compared < 300:
        cards = dense_cards(chance, 20)
        knocker, defender = Cards.of(*cards[:10]), Cards.of(*cards[10:])
        if (deadwood := least_deadwood(knocker.mask)) > 10:
            continue
        # Between layouts that tie in every respect, training may pick another than the engine.
        shown = [
            showdown(knocker, defender, layout.melds, rules)
            for layout in layouts_within(knocker.mask, deadwood)
        ]
        points = [-each.points if each.undercut else each.points for each in shown]
        assert knock_points(knocker.mask, defender.mask, 0, terms) in points
        compared += 1
