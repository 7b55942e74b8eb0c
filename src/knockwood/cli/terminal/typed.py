"""Turns a typed line into a command for the table."""

import re
from typing import Final

from knockwood.game.errors import InvalidMoveError
from knockwood.game.showdown import check_knock
from knockwood.game.spelling import parse_card, quoted
from knockwood.table.messages import Update

HELP: Final = """\
d, draw       draw from the stock
t, take       take the top discard
p, pass       pass the upcard
7h            discard that card; 10s, TS, q♦ and “discard 7h” all work
k, knock      knock with the discard that leaves the least deadwood
knock 7h      knock with that card; add [as 2s 3s] and so on to choose melds
big-gin       go out with all eleven cards, where the rules allow it
pile          see all the discards
resign        give up the match
q, quit       leave"""

_SHORT: Final = {"d": "draw", "t": "take", "p": "pass", "k": "knock"}
_ASIDES: Final = {"q": "quit", "exit": "quit", "?": "help", "h": "help"}
_WHOLE_LINES: Final = ("quit", "help", "pile", "resign")
_MOVE: Final = re.compile("pass|draw|take|discard|knock|big.?gin")


def command_for(line: str, update: Update) -> str:
    """A table command, or else `quit`, `help`, `pile` or nothing."""
    text = " ".join(line.replace("\ufeff", "").lower().split())
    text = _ASIDES.get(text, text)
    if text in _WHOLE_LINES:
        return text
    if update.stage == "showdown":
        return "ready"
    # Cards come first, since `d 7`, `k h` and `t s` are all cards.
    if card := _card_in(text):
        return f"discard {card}"
    word, _, rest = text.partition(" ")
    if word == "d" and rest:
        word = "discard"
    text = f"{_SHORT.get(word, word)} {rest}".strip()
    if text in ("knock", "gin"):
        return _best_knock(update, only_gin=text == "gin")
    if word == "gin":
        return _best_knock(update, only_gin=True, card=str(parse_card(rest.removeprefix("with "))))
    if update.hand and text.startswith("take ") and _card_in(rest) in update.hand.pile[-1:]:
        return "take"
    if not text or _MOVE.match(text):
        return text
    if len(word) <= 2 or not word.isalpha():
        parse_card(line)  # It looks like a card, so say what is wrong with it as one.
    raise InvalidMoveError("move.unknown", f"“{quoted(text)}” is not a move or a card. Type help.")


def _card_in(text: str) -> str | None:
    try:
        return str(parse_card(text))
    except ValueError:
        return None


def _best_knock(update: Update, only_gin: bool, card: str | None = None) -> str:
    assert update.own is not None
    assert update.hand is not None
    if not update.own.discards:
        raise InvalidMoveError("move.not_now", "Draw or take a card before you knock.")
    options = [option for option in update.own.discards if card in (None, option.card)]
    if not options:
        return f"knock {card}"  # The table says why that card cannot go.
    best = min(options, key=lambda option: option.deadwood)
    check_knock(best.deadwood, 0 if only_gin else update.hand.knock_limit)
    return f"knock {best.card}"
