"""Over thousands of positions, every sentence is true of the cards and of the layout on show."""

import random
import re
from collections import Counter

import pytest

from knockwood import Rules, deadwood
from knockwood.batch.appraiser import appraise_batch
from knockwood.coach.card_map import card_map
from knockwood.coach.english import ENGLISH
from knockwood.coach.insight import Insight
from knockwood.coach.ranking import appraise_views, rank_moves
from knockwood.coach.reasons import explain
from knockwood.coach.sentences import in_english
from knockwood.game.deals import match_from_deal
from knockwood.game.rules import PRESETS
from tests.coach.claims import Claims
from tests.support.games import HOUSE_RULES, dense_cards

RULES = [
    Rules(),
    Rules(big_gin=True, fiftieth_card=True),
    HOUSE_RULES,
    *(PRESETS[name] for name in ("sprint", "oklahoma", "straight", "hollywood")),
]
POSITIONS = 2000


def patient_move(view, dice, haste):
    """Plays for melds and is slow to knock, so that many hands reach the end of the stock."""
    moves = {action: [] for action in ("knock", "discard", "take", "draw", "pass", "big-gin")}
    for move in view.legal:
        moves[move.action].append(move)
    if moves["knock"] and (dice.random() < haste or not moves["discard"]):
        return dice.choice(moves["knock"])
    if moves["discard"]:
        return min(moves["discard"], key=lambda m: deadwood(view.hand - m.card) + 6 * dice.random())
    if moves["take"] and deadwood(view.hand | view.pile[-1]) <= deadwood(view.hand):
        return moves["take"][0]
    return view.legal[0]


def sampled_positions(dice):
    """At any score, and some from a deal whose melds overlap."""
    while True:
        rules, haste = dice.choice(RULES), dice.choice([0, 0.3])
        scores = dice.randrange(rules.target), dice.randrange(rules.target)
        hand = dense_cards(dice, dice.choice([0, 0, 8, 10]))
        match = match_from_deal((hand, ()), rules=rules, scores=scores, seed=dice.getrandbits(32))
        while match.turn is not None:
            view = match.view(match.turn)
            if dice.random() < (0.5 if view.stock < 4 or len(view.history) < 2 else 0.2):
                yield match
            match = match.play(patient_move(view, dice, haste))


@pytest.fixture(scope="module")
def reasons():
    """In each position, the hint or else why one move is better than another."""
    dice = random.Random(1)
    positions = sampled_positions(dice)
    matches = [next(positions) for _ in range(POSITIONS)]
    views = [match.view(match.turn) for match in matches]
    found = []
    for match, view, appraisal in zip(
        matches, views, appraise_views(views, appraise_batch), strict=True
    ):
        ranking = rank_moves(view, appraisal)
        best, other = ranking[0].move, None
        if len(ranking) > 1 and dice.random() < 0.6:
            places = dice.sample(range(min(len(ranking), dice.choice([3, 6, 30]))), 2)
            best, other = (ranking[place].move for place in sorted(places))
        claims = Claims(match, card_map(view, appraisal), ranking, best, other)
        found.append((claims, explain(Insight(view, appraisal, ranking), best, other)))
    return found


def test_every_claim_is_true(reasons):
    for claims, sentences in reasons:
        for sentence in sentences:
            claims.check(sentence)


def test_the_positions_call_for_nearly_every_sentence(reasons):
    said = {sentence.key for _, sentences in reasons for sentence in sentences}
    # The rarest have positions of their own in test_reasons.py.
    assert len(said) >= 0.85 * len(ENGLISH)


def test_a_reason_is_short_has_a_figure_and_says_nothing_twice(reasons):
    figures = Counter()
    for _, sentences in reasons:
        text = in_english(sentences)
        assert re.fullmatch(r"[A-Z{].*\.", text)
        assert len(re.sub("[{}]", "", text)) <= 220, text
        assert len({sentence.key for sentence in sentences}) == len(sentences), text
        figures[any(sentence.params for sentence in sentences)] += 1
    assert figures[False] < 0.1 * POSITIONS


def test_a_pass_is_never_explained_by_the_stock(reasons):
    passes = [in_english(said) for claims, said in reasons if claims.best.action == "pass"]
    assert len(passes) > 20
    assert [text for text in passes if re.search("stock|draw", text)] == []


def test_the_map_agrees_with_the_cards(reasons):
    for claims, _ in reasons:
        held = {card: reading.held for card, reading in claims.map.items()}
        assert sum(held.values()) == pytest.approx(10, abs=0.2)
        assert {card for card in held if held[card] > 0} <= claims.live | claims.taken
        assert {card for card in held if claims.map[card].place == "theirs"} == claims.taken
        assert all(held[card] == 1 for card in claims.taken)
        assert {card for card in held if claims.map[card].danger is None} == claims.dead
