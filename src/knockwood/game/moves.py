"""Moves, and their text: `draw`, `discard 5H`, `knock 5H [AS 2S 3S] [9H 9D 9C]`."""

import re
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from knockwood.game.cards import DECK, Card, Cards
from knockwood.game.errors import InvalidMoveError
from knockwood.game.spelling import parse_card, parse_cards, quoted

Action: TypeAlias = Literal["pass", "draw", "take", "discard", "knock", "big-gin"]

_MELD = re.compile(r"\[([^\[\]]*)\]")
_WORDS = re.compile(r"\s*(big[-_ ]?gin|[a-z]*)(.*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class Move:
    """A discard or a knock names its card. A knock may name its melds too."""

    action: Action
    card: Card | None = None
    melds: tuple[Cards, ...] | None = None

    @classmethod
    def parse(cls, text: str) -> "Move":
        if printed := _PRINTED.get(text.lower()):
            return printed
        words = _WORDS.fullmatch(text)
        assert words is not None  # The pattern matches any text.
        action, rest = re.sub("big.?gin", "big-gin", words[1].lower()), words[2].strip()
        if action in ("discard", "knock"):
            return _parse_discard(action, rest)
        move = WITHOUT_CARD.get(action)
        if move is None:
            raise InvalidMoveError(
                "move.unknown",
                f"“{quoted(text)}” is not a move. "
                "The moves are pass, draw, take, discard CARD, knock CARD and big-gin.",
                params={"given": quoted(text)},
            )
        if rest:
            raise InvalidMoveError(
                "move.malformed",
                f"Nothing may follow “{action}”.",
                key="move.trailing",
                params={"action": action},
            )
        return move

    def __str__(self) -> str:
        text = self.action if self.card is None else f"{self.action} {self.card!s}"
        return text + "".join(f" [{meld}]" for meld in self.melds) if self.melds else text

    def __repr__(self) -> str:
        return f"<Move {self}>"


# Made once, since listing the legal moves is on every bot's hot path.
PASS: Final = Move("pass")
DRAW: Final = Move("draw")
TAKE: Final = Move("take")
BIG_GIN: Final = Move("big-gin")
DISCARDS: Final = tuple(Move("discard", card) for card in DECK)
KNOCKS: Final = tuple(Move("knock", card) for card in DECK)

WITHOUT_CARD: Final[dict[str, Move]] = {move.action: move for move in (PASS, DRAW, TAKE, BIG_GIN)}
_PRINTED: Final = {str(move).lower(): move for move in (*DISCARDS, *WITHOUT_CARD.values())}


def _parse_discard(action: str, rest: str) -> Move:
    card_text = _MELD.sub(" ", rest)
    if not card_text.strip():
        raise InvalidMoveError(
            "move.malformed",
            f"Say which card, as in “{action} 5H”.",
            key="move.no_card",
            params={"action": action},
        )
    card = parse_card(card_text)
    melds = tuple(parse_cards(meld) for meld in _MELD.findall(rest))
    if action == "knock":
        return Move("knock", card, melds or None)
    if melds:
        raise InvalidMoveError(
            "move.malformed", "Only a knock lays out melds.", key="move.melds_without_knock"
        )
    return DISCARDS[card]
