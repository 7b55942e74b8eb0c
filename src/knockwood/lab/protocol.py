"""The bot protocol: a view goes out as one line of JSON, and a move comes back as one of text."""

import json
from dataclasses import replace
from functools import cache
from typing import Any, Final, TypeVar

from knockwood.game.cards import Card, Cards
from knockwood.game.errors import KnockwoodError
from knockwood.game.hand import DEAD_STOCK, FULL_STOCK, HAND_SIZE, Phase, Step
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from knockwood.game.rules import Rules, multiplier_for, stored_rules
from knockwood.game.spelling import parse_card
from knockwood.game.view import View

_T = TypeVar("_T")
_ENGINE_ORDER: Final = ("pass", "draw", "take", "discard", "knock", "big-gin")
_JSON_TYPES: Final = {str: "a string", int: "a whole number", list: "a list", dict: "an object"}
_rules_as_dict: Final = cache(stored_rules)


class ProtocolError(KnockwoodError):
    """A request that does not describe a turn of Gin Rummy."""

    def __init__(self, message: str) -> None:
        super().__init__("protocol.malformed", message)


def write_request(view: View) -> str:
    history = [
        {"by": "me" if step.seat == view.seat else "them", "move": step.action}
        | ({"card": str(step.card)} if step.card else {})
        for step in view.history
    ]
    request = {
        "hand": str(view.hand).split(),
        "upcard": str(view.upcard),
        "history": history,
        "stock": view.stock,
        "scores": view.scores,
        "target": view.rules.target,
        "knock_limit": view.knock_limit,
        "legal": [str(move) for move in view.legal],
        "seat": view.seat,
        "rules": _rules_as_dict(view.rules),
    }
    return json.dumps(request, separators=(",", ":"))


def read_request(line: str | bytes) -> View:
    """The view that a request describes. `seat` and `rules` may be left out."""
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise ProtocolError(f"This is not JSON ({error}).") from error
    request = {"seat": 0, "rules": {}} | _checked(request, dict, "A request")
    seat, limit = _number(request, "seat", 0, 1), _number(request, "knock_limit", 0, 10)
    rules = Rules.from_dict({"knock_limit": limit} | _field(request, "rules", dict))
    rules = replace(rules, target=_field(request, "target", int))
    scores = _items(request, "scores", int)
    if len(scores) != 2 or not all(0 <= score < rules.target for score in scores):
        raise ProtocolError("`scores` must be two numbers from 0 to below the target.")

    upcard = parse_card(_field(request, "upcard", str))
    history = tuple(_step(entry, seat) for entry in _items(request, "history", dict))
    pile = _pile_after(upcard, history)
    hand = _hand(_items(request, "hand", str), pile)
    stock = _number(request, "stock", DEAD_STOCK, FULL_STOCK)
    legal = _legal(_items(request, "legal", str), hand, pile, history, limit)
    dealer = 1 - (history[0].seat if history else seat)
    phase = _phase(legal, history, stock)
    terms = (scores[0], scores[1]), limit, multiplier_for(rules, upcard), dealer, phase
    return View(seat, rules, hand, upcard, pile, history, stock, *terms, legal)


def _checked(value: Any, kind: type[_T], name: str) -> _T:
    if type(value) is not kind:
        raise ProtocolError(f"{name} must be {_JSON_TYPES[kind]}.")
    return value


def _field(source: dict[str, Any], key: str, kind: type[_T]) -> _T:
    if key not in source:
        raise ProtocolError(f"`{key}` is missing.")
    return _checked(source[key], kind, f"`{key}`")


def _items(source: dict[str, Any], key: str, kind: type[_T]) -> list[_T]:
    return [_checked(item, kind, f"Each item of `{key}`") for item in _field(source, key, list)]


def _number(source: dict[str, Any], key: str, low: int, high: int) -> int:
    number = _field(source, key, int)
    if not low <= number <= high:
        raise ProtocolError(f"`{key}` must be from {low} to {high}, not {number}.")
    return number


def _step(entry: dict[str, Any], seat: int) -> Step:
    by, action = _field(entry, "by", str), entry.get("move")
    if by not in ("me", "them"):
        raise ProtocolError("`by` must be me or them.")
    if action not in ("pass", "draw", "take", "discard"):
        raise ProtocolError("A `move` in the history must be pass, draw, take or discard.")
    shown = action in ("take", "discard") or (by == "me" and entry.get("card") is not None)
    card = parse_card(_field(entry, "card", str)) if shown else None
    return Step(seat if by == "me" else 1 - seat, action, card)


def _pile_after(upcard: Card, history: tuple[Step, ...]) -> tuple[Card, ...]:
    pile = [upcard]
    for step in history:
        if step.action == "take" and (not pile or pile.pop() != step.card):
            raise ProtocolError(f"`history` takes {step.card}, which was not the top discard.")
        if step.action == "discard" and step.card:
            if step.card in pile:
                raise ProtocolError(f"`history` discards {step.card}, which was in the pile.")
            pile.append(step.card)
    return tuple(pile)


def _hand(names: list[str], pile: tuple[Card, ...]) -> Cards:
    hand = Cards.of(*map(parse_card, names))
    if len(hand) != len(names) or len(hand) not in (HAND_SIZE, HAND_SIZE + 1):
        raise ProtocolError("`hand` must be ten or eleven different cards.")
    if shared := hand & Cards.of(*pile):
        raise ProtocolError(f"`hand` holds {shared}, which the history leaves in the pile.")
    return hand


def _legal(
    texts: list[str], hand: Cards, pile: tuple[Card, ...], history: tuple[Step, ...], limit: int
) -> tuple[Move, ...]:
    legal = set(map(Move.parse, texts))
    if not legal:
        raise ProtocolError("`legal` is empty.")
    taken = history[-1].card if history and history[-1].action == "take" else None
    for move in legal:
        if len(hand) == HAND_SIZE:
            possible = move in (PASS, DRAW, TAKE) and bool(pile) and taken is None
        elif move.card:
            within = move.action == "discard" or least_deadwood((hand - move.card).mask) <= limit
            possible = move.card in hand and move.card != taken and within and not move.melds
        else:
            possible = move == BIG_GIN and least_deadwood(hand.mask) == 0
        if not possible:
            raise ProtocolError(f"`legal` lists “{move}”, which this hand cannot play.")
    return tuple(sorted(legal, key=lambda move: (_ENGINE_ORDER.index(move.action), move.card or 0)))


def _phase(legal: tuple[Move, ...], history: tuple[Step, ...], stock: int) -> Phase:
    first = legal[0]
    if first == PASS:
        return "fiftieth-card" if stock == DEAD_STOCK else "upcard"
    if first in (DRAW, TAKE):
        return "first-draw" if history and history[-1].action == "pass" else "draw"
    return "discard" if first.action == "discard" else "last-knock"
