import random
import re
from dataclasses import replace

import pytest

from knockwood import Rules
from knockwood.bots.position import gather_evidence, position_of
from knockwood.coach.board.analysis import analyse_position
from knockwood.coach.board.position import TypedPosition, read_position, text_of, text_of_view
from knockwood.coach.board.views import view_from
from knockwood.game.errors import KnockwoodError
from knockwood.game.rules import PRESETS, depends_on_upcard
from knockwood.game.spelling import parse_card, parse_sequence
from tests.support.games import EVERY_KIND_OF_RULES, cases, drawn_down_to, positions, stacked

TEN = "AS2S3S7H7D7C9D4C2HKH"
ELEVEN = f"{TEN}QS"
OTHERS = "4S5S6S7S8S9STSJSKSAH3H4H5H6H8H9HTHJHQHAD2D3D4D5D6D8DTDJDQDKD"


@pytest.fixture(scope="module")
def matches():
    played = [match for rules in EVERY_KIND_OF_RULES for match in positions(rules, 3, 2)]
    knocking = stacked("AS2S3S 7H7D7C 9D9C9H KH", rules=Rules(fiftieth_card=True))
    fiftieth = drawn_down_to(2, knocking)
    return [match for match in (*played, fiftieth) if match.turn is not None]


def public_steps(view):
    return [
        (step.seat == view.seat, step.action, step.action != "draw" and step.card)
        for step in view.history
    ]


def facts(view):
    theirs = gather_evidence(position_of(view)).theirs
    terms = view.scores, view.rules, view.knock_limit, view.multiplier
    return view.hand, view.pile, view.stock, theirs, terms


def rebuilt(text):
    return view_from(read_position(text))


def test_a_link_keeps_the_exact_history(matches):
    assert len(matches) > 400
    for match in matches:
        view = match.view(match.turn)
        text = text_of_view(view)
        again, guessed, assumed = rebuilt(text)
        assert (guessed, assumed) == (False, ())
        assert (facts(again), again.legal) == (facts(view), view.legal)
        assert (public_steps(again), again.upcard) == (public_steps(view), view.upcard)
        assert text_of_view(again) == text == text_of(read_position(text))
        assert re.fullmatch(r"[\w.-]+\w", text)


def test_a_link_holds_no_card_that_its_seat_has_not_seen(matches):
    for match in matches:
        view = match.view(match.turn)
        seen = {*view.hand, view.upcard, *(step.card for step in view.history)}
        linked = re.findall("[A2-9TJQK][SHDC]", text_of_view(view))
        assert set(map(parse_card, linked)) <= seen


def test_a_real_position_is_possible_without_its_history(matches):
    for match in matches:
        view = match.view(match.turn)
        position = replace(read_position(text_of_view(view)), history=None, stock=view.stock)
        again, guessed, assumed = view_from(position)
        assert (facts(again), guessed, assumed) == (facts(view), True, ())
        assert again.legal == view.legal or len(view.pile) == 1


def test_whatever_is_unknown_may_be_left_out(matches):
    dice = random.Random(1)
    for match in matches:
        view = match.view(match.turn)
        whole = read_position(text_of_view(view))
        earlier = [card for card in view.pile[:-1] if dice.random() < 0.5]
        position = replace(
            whole,
            history=None,
            discards=(*earlier, *view.pile[-1:]),
            picked=whole.picked[: dice.randint(0, 3)],
            stock=dice.choice([None, view.stock]),
        )
        if depends_on_upcard(view.rules) and position.stock:
            position = replace(position, picked=whole.picked)
        again, _, assumed = view_from(position)
        assert (again.hand, again.knock_limit) == (view.hand, view.knock_limit)
        assert position.stock in (None, again.stock)
        kept = [card for card in again.pile if card not in assumed]
        assert kept in ([*position.discards], [position.upcard, *position.discards])


@pytest.mark.parametrize("case", cases("positions"))
def test_a_link_of_version_1_opens(case):
    view, guessed, _ = rebuilt(case["text"])
    assert (view.stock, guessed) == (case["stock"], case["guessed"])
    assert text_of(read_position(case["text"])) == case["text"]


def test_eleven_cards_alone_may_each_be_thrown():
    analysis = analyse_position(read_position(f"v1.hand-{ELEVEN}"))
    assert {each.move for each in analysis.moves} == {
        f"discard {card}" for card in parse_sequence(ELEVEN)
    }
    assert analysis.moves[0].move in ("discard KH", "discard QS")
    assert all(each.reason for each in analysis.moves)
    assert (analysis.stock, len(analysis.assumed), len(analysis.cards)) == (30, 1, 52)


def test_the_card_just_taken_may_not_be_thrown():
    legal = rebuilt(f"v1.hand-{ELEVEN}.taken-QS").view.legal
    assert len(legal) == 10
    assert "discard QS" not in map(str, legal)


def test_the_history_outlasts_a_change_of_hidden_card_and_a_draw():
    rest = "discards-5DJC.picked-8C.moves-5Dppd8CtJC"
    assert rebuilt(f"v1.hand-{TEN}.{rest}").guessed is False
    assert rebuilt(f"v1.hand-{TEN.replace('KH', '8D')}.{rest}").guessed is False
    assert rebuilt(f"v1.hand-{ELEVEN}.{rest}").guessed is False
    assert rebuilt(f"v1.hand-{TEN}.{rest}d").guessed is False
    assert rebuilt(f"v1.hand-{TEN}.{rest}t").guessed is False
    taking = rest.replace("5DJC", "5D")
    assert rebuilt(f"v1.hand-{TEN}JC.taken-JC.{taking}").guessed is False
    changed = rebuilt(f"v1.hand-{TEN}.{rest.replace('5DJC', '5DQC')}")
    assert (changed.guessed, str(changed.view.pile)) == (True, "(5D, QC)")


@pytest.mark.parametrize(
    ("fields", "key", "words"),
    [
        ("hand-AS2S", "hand_size", "has 2"),
        (f"hand-{ELEVEN}KS", "hand_size", "has 12"),
        (f"hand-{ELEVEN}.discards-5D7H", "card_twice", "7H"),
        (f"hand-{ELEVEN}.discards-5D.picked-5D", "card_twice", "5D"),
        (f"hand-{TEN}", "no_top_discard", "top discard"),
        (f"hand-{ELEVEN}.picked-{OTHERS[:22]}", "too_many_picked", "kept 11"),
        (f"hand-{ELEVEN}.taken-5D", "taken_not_held", "5D"),
        (f"hand-{TEN}.discards-{OTHERS}", "too_many_discards", "30 discards"),
        (f"hand-{TEN}.discards-5D6D8D.stock-30", "stock_too_big", "29 cards"),
        (f"hand-{ELEVEN}.stock-31", "stock_too_big", "30 cards"),
        (f"hand-{TEN}.discards-5D.stock-2", "stock_too_small", "3 cards"),
        (f"hand-{ELEVEN}.score-12-50.target-50", "game_over", "50 points"),
        (f"hand-{ELEVEN}.oklahoma-true", "no_upcard", "first upcard"),
        (f"hand-{TEN}.discards-5D.upcard-6D.stock-31", "upcard_nowhere", "6D"),
        (f"hand-{TEN}.discards-5D.upcard-KH.stock-31", "no_order", "picked up"),
        (f"hand-{ELEVEN}.taken-QS.stock-2.fiftieth_card-true", "cannot_knock", "only to knock"),
        (f"hand-{ELEVEN}.target-900", "out_of_range", "900"),
        (f"hand-{TEN}Q", "damaged", "hand-AS"),
        (f"hand-{ELEVEN}.stock-9.stock-8", "damaged", "stock-8"),
        (f"hand-{ELEVEN}.theirs-5D", "damaged", "theirs-5D"),
        (f"hand-{ELEVEN}.moves-5D{'p' * 4000}", "damaged", "ppp"),
    ],
)
def test_an_impossible_position_says_why(fields, key, words):
    with pytest.raises(KnockwoodError, match=words) as refused:
        rebuilt(f"v1.{fields}")
    assert refused.value.key.split(".")[1] == key


def test_a_link_is_read_with_a_full_stop_but_not_from_a_newer_version():
    assert read_position(f"v1.hand-{ELEVEN}.") == read_position(f"v1.hand-{ELEVEN}")
    with pytest.raises(KnockwoodError, match="newer version"):
        read_position("v2.anything")


def test_any_cards_and_any_moves_are_analysed_or_refused():
    dice, phases, refusals = random.Random(2), set(), set()
    for _ in range(400):
        deck = dice.sample(parse_sequence(ELEVEN + OTHERS + "AC2C3C5C6C8C9CTCJCQCKC"), 52)
        hand = tuple(deck[: dice.randint(10, 11)])
        position = TypedPosition(
            hand,
            discards=tuple(deck[11 : 11 + dice.choice([0, 1, 2, 5, 29, 30])]),
            picked=tuple(deck[42 : 42 + dice.choice([0, 1, 3, 10])]),
            taken=dice.choice([None, None, hand[0]]),
            upcard=dice.choice([None, dice.choice(deck), deck[11]]),
            stock=dice.choice([None, 2, dice.randint(0, 32)]),
            rules=dice.choice([*PRESETS.values(), Rules(fiftieth_card=True)]),
        )
        moves = dice.choices([*"pdt" * 4, *map(str, deck[8:16])], k=dice.choice([0, 3, 6, 90]))
        try:
            view = rebuilt(f"{text_of(position)}.moves-{deck[11]}{''.join(moves)}").view
        except KnockwoodError as error:
            refusals.add(error.code)
        else:
            assert view.legal
            assert set(view.hand) == set(hand)
            phases.add(view.phase)
    assert phases >= {"draw", "discard", "fiftieth-card"}
    assert {code for code in refusals if not code.startswith("position.")} <= {"move.cannot_knock"}
