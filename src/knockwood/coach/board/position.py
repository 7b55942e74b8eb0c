"""A position as a player gives it, and its text, which is the board's link.

docs/analysis.md has the format, and web/src/analysis/position.ts edits it.
"""

import re
from dataclasses import dataclass
from typing import Final, NamedTuple

from knockwood.game.cards import Card
from knockwood.game.errors import KnockwoodError
from knockwood.game.moves import DISCARDS, DRAW, PASS, TAKE, Move
from knockwood.game.rules import STANDARD, Rules, depends_on_upcard, parse_rules
from knockwood.game.spelling import parse_card, quoted
from knockwood.game.steps import move_in
from knockwood.game.view import View

LONGEST_TEXT: Final = 4000

_VERSION: Final = 1
_CARD: Final = "[A2-9TJQK][SHDC]"
_CARDS: Final = f"(?:{_CARD}){{1,52}}"
_PATTERNS: Final = {
    "hand": _CARDS,
    "discards": _CARDS,
    "picked": _CARDS,
    "taken": _CARD,
    "upcard": _CARD,
    "stock": "[0-9]{1,4}",
    "score": "[0-9]{1,4}-[0-9]{1,4}",
    "moves": f"{_CARD}(?:[pdt]|{_CARD})*",
    **dict.fromkeys(STANDARD.to_dict(), "[0-9a-z]{1,9}"),
}
_MOVES: Final = {"p": PASS, "d": DRAW, "t": TAKE} | {str(move.card): move for move in DISCARDS}
_TOKENS: Final = {move: token for token, move in _MOVES.items()}


class History(NamedTuple):
    """What both seats saw of the hand, up to the player's turn."""

    upcard: Card
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class TypedPosition:
    """The player is to move. All but the hand may be left out."""

    hand: tuple[Card, ...]
    """Ten cards, or eleven with the newest last."""
    discards: tuple[Card, ...] = ()
    """The pile, top last."""
    picked: tuple[Card, ...] = ()
    """What the opponent picked up, and still holds."""
    taken: Card | None = None
    """The card that the player has just taken from the pile."""
    upcard: Card | None = None
    stock: int | None = None
    scores: tuple[int, int] = (0, 0)
    """The player's, then the opponent's."""
    rules: Rules = STANDARD
    history: History | None = None


def text_of_view(view: View) -> str:
    """The position of a seat that is to move, with its exact history."""
    picked: list[Card] = []
    for step in view.history:
        if step.card in picked:
            picked.remove(step.card)
        elif step.card and step.action == "take" and step.seat != view.seat:
            picked.append(step.card)
    last = view.history[-1] if view.history else None
    newest = last.card if last and last.seat == view.seat else None
    return text_of(
        TypedPosition(
            hand=tuple(sorted(view.hand, key=lambda card: card == newest)),
            discards=view.pile,
            picked=tuple(picked),
            taken=newest if last and last.action == "take" else None,
            upcard=view.upcard if depends_on_upcard(view.rules) else None,
            scores=view.scores,
            rules=view.rules,
            history=History(view.upcard, tuple(map(move_in, view.history))),
        )
    )


def text_of(position: TypedPosition) -> str:
    history, standard = position.history, STANDARD.to_dict()
    fields = {
        "hand": "".join(map(str, position.hand)),
        "discards": "".join(map(str, position.discards)),
        "picked": "".join(map(str, position.picked)),
        "taken": position.taken,
        "upcard": position.upcard,
        "stock": position.stock,
        "score": "{}-{}".format(*position.scores) if any(position.scores) else None,
        "moves": history and f"{history.upcard}{''.join(_TOKENS[move] for move in history.moves)}",
        **{
            name: str(value).lower()
            for name, value in position.rules.to_dict().items()
            if value != standard[name]
        },
    }
    given = (f"{name}-{value}" for name, value in fields.items() if value not in (None, ""))
    return ".".join([f"v{_VERSION}", *given])


def read_position(text: str) -> TypedPosition:
    fields = _fields(text)

    def cards(name: str) -> tuple[Card, ...]:
        return tuple(map(parse_card, re.findall(_CARD, fields.get(name, ""))))

    history = None
    if moves := fields.get("moves"):
        upcard, *tokens = re.findall(f"[pdt]|{_CARD}", moves)
        history = History(parse_card(upcard), tuple(_MOVES[token] for token in tokens))
    mine, theirs = fields.get("score", "0-0").split("-")
    house_rules = (f"{name}={fields[name]}" for name in STANDARD.to_dict() if name in fields)
    return TypedPosition(
        hand=cards("hand"),
        discards=cards("discards"),
        picked=cards("picked"),
        taken=next(iter(cards("taken")), None),
        upcard=next(iter(cards("upcard")), None),
        stock=int(fields["stock"]) if "stock" in fields else None,
        scores=(int(mine), int(theirs)),
        rules=parse_rules(",".join(house_rules)),
        history=history,
    )


def _fields(text: str) -> dict[str, str]:
    # A link at the end of a sentence often takes the full stop with it.
    version, *parts = text.strip().rstrip(".").split(".")
    if version != f"v{_VERSION}":
        if re.fullmatch("v[1-9][0-9]*", version):
            message = "This position comes from a newer version of Knockwood."
            raise KnockwoodError("position.newer", message)
        raise _damaged(version)
    if len(text) > LONGEST_TEXT:
        raise _damaged(text[LONGEST_TEXT:])
    fields: dict[str, str] = {}
    for part in parts:
        name, _, value = part.partition("-")
        if name in fields or name not in _PATTERNS or not re.fullmatch(_PATTERNS[name], value):
            raise _damaged(part)
        fields[name] = value
    return fields


def _damaged(part: str) -> KnockwoodError:
    return KnockwoodError(
        "position.damaged",
        f"This position’s link is damaged at “{quoted(part)}”.",
        params={"given": quoted(part)},
    )
