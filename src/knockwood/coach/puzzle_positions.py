"""A puzzle's position as text: `SCORES;DEALER;HAND;UPCARD;HISTORY`.

The solver has seat 0. In the history, `p` is a pass, `t` a take, `d` their draw, `d7H` the
solver's, and a card alone a discard. Whose move each was follows from the order of play.
"""

import base64
import hashlib
import re
from collections.abc import Sequence
from typing import Final

from knockwood.game.cards import DECK, Card, Mask
from knockwood.game.errors import KnockwoodError
from knockwood.game.hand import DEAD_STOCK, FULL_STOCK, HAND_SIZE, Hand, Phase
from knockwood.game.rules import STANDARD, Rules, knock_limit_for
from knockwood.game.sampling import sample_match
from knockwood.game.spelling import parse_card, parse_cards
from knockwood.game.steps import STEPS, Step
from knockwood.game.view import View, view_of

_FIELDS: Final = re.compile(r"([0-9]{1,4}) ([0-9]{1,4});([01]);([^;]*);([^;]*);([^;]*)")


def position_text(view: View) -> str:
    """For the seat to move, whichever it is. The rules are left out."""
    mine, theirs = view.scores
    history = " ".join(_word_for(step) for step in view.history)
    return f"{mine} {theirs};{view.dealer ^ view.seat};{view.hand};{view.upcard};{history}"


def position_id(text: str) -> str:
    return base64.b32encode(hashlib.sha256(text.encode()).digest())[:6].decode().lower()


def read_position(text: str, rules: Rules = STANDARD) -> View:
    """Refuses a position that no match could reach, or where it is not the solver's turn."""
    fields = _FIELDS.fullmatch(text)
    if fields is None:
        raise _unreadable("It needs two scores, the dealer, a hand, an upcard and a history.")
    mine, theirs, dealer, cards, first_up, words = fields.groups()
    hand, upcard = parse_cards(cards), parse_card(first_up)
    if len(hand) not in (HAND_SIZE, HAND_SIZE + 1):
        raise _unreadable(f"A hand has ten or eleven cards, not {len(hand)}.")
    history = _steps_in(words.split(), 1 - int(dealer), upcard)
    view = view_after(history, hand.mask, upcard, (int(mine), int(theirs)), rules)
    if not view.legal or position_text(view) != text:
        raise _unreadable("It is not written as a position with a move to make.")
    sample_match(view, seed=0)
    return view


def view_after(
    history: Sequence[Step], held: Mask, upcard: Card, scores: tuple[int, int], rules: Rules
) -> View:
    """The view of seat 0, which holds these cards and is to move. Nothing is checked."""
    pile, stock = [upcard], FULL_STOCK
    for step in history:
        if step.action == "take":
            del pile[-1:]
        elif step.action == "draw":
            stock -= 1
        elif step.card:
            pile.append(step.card)
    taken = history[-1].card if history and history[-1].action == "take" else None
    hand = Hand(
        rules,
        1 - history[0].seat if history else 1,
        upcard,
        knock_limit_for(rules, upcard),
        (held, 0),
        DECK[:stock],  # A view only counts them.
        tuple(pile),
        0,
        _phase_after(history, stock),
        (tuple(history), ()),
        taken,
    )
    return view_of(hand, 0, scores, in_play=True)


def _phase_after(history: Sequence[Step], stock: int) -> Phase:
    last = history[-1].action if history else "pass"
    if last == "pass":
        return "upcard" if len(history) < 2 else "first-draw"
    if last == "discard":
        return "draw" if stock > DEAD_STOCK else "fiftieth-card"
    return "last-knock" if last == "take" and stock <= DEAD_STOCK else "discard"


def _word_for(step: Step) -> str:
    if step.action == "discard":
        return str(step.card)
    return f"d{step.card or ''}" if step.action == "draw" else step.action[0]


def _steps_in(words: Sequence[str], seat: int, top: Card) -> list[Step]:
    steps = []
    for word in words:
        if word == "p":
            step = STEPS["pass"][seat][None]
        elif word == "t":
            step = STEPS["take"][seat][top]
        elif word[0] == "d":
            step = STEPS["draw"][seat][parse_card(word[1:]) if word[1:] else None]
        else:
            top = parse_card(word)
            step = STEPS["discard"][seat][top]
        steps.append(step)
        seat ^= step.action in ("pass", "discard")
    return steps


def _unreadable(cause: str) -> KnockwoodError:
    return KnockwoodError("deal.position", f"That is not a puzzle's position. {cause}")
