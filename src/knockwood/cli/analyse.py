"""`knockwood analyse`"""

import json
import re
import textwrap
from dataclasses import asdict
from typing import Annotated, Final

from typer import Argument, Option

from knockwood.cli.arena import RULES_HELP
from knockwood.cli.typed_cards import typed_cards
from knockwood.coach.board.analysis import Analysis, analyse_position
from knockwood.coach.board.position import TypedPosition, text_of
from knockwood.coach.sentences import without_braces
from knockwood.game.cards import RANKS
from knockwood.game.errors import KnockwoodError
from knockwood.game.layouts import arrange
from knockwood.game.rules import parse_rules
from knockwood.game.spelling import normalized, parse_card, quoted

_SCORE: Final = re.compile(r"\s*([0-9]{1,4})(?:\s*(?:[-‐-―−:,/]|to)\s*|\s+)([0-9]{1,4})\s*")
_WIDTH: Final = 100


def analyse(
    cards: Annotated[list[str], Argument(help="Your ten cards, or eleven after the draw.")],
    discards: Annotated[
        list[str] | None, Option(help="The pile, top last. Ten cards need at least its top.")
    ] = None,
    picked_up: Annotated[
        list[str] | None, Option(help="What the opponent took from the pile, and still holds.")
    ] = None,
    taken: Annotated[str, Option(help="The card that you have just taken from the pile.")] = "",
    upcard: Annotated[str, Option(help="The first upcard, for rules that depend on it.")] = "",
    stock: Annotated[
        int | None, Option(help="The cards in the stock.", show_default="what the discards leave")
    ] = None,
    score: Annotated[str, Option(help="Yours, then theirs.")] = "0-0",
    rules: Annotated[str, Option(help=RULES_HELP)] = "standard",
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Rank every legal move in a position, and show what the opponent probably holds."""
    position = TypedPosition(
        hand=typed_cards(cards),
        discards=typed_cards(discards or []),
        picked=typed_cards(picked_up or []),
        taken=parse_card(taken) if taken else None,
        upcard=parse_card(upcard) if upcard else None,
        stock=stock,
        scores=_scores(score),
        rules=parse_rules(rules),
    )
    analysis = analyse_position(position)
    if as_json:
        print(json.dumps(asdict(analysis)))
        return
    print(arrange(position.hand))
    print(f"Stock: {analysis.stock}. Knock limit: {analysis.knock_limit}.")
    if analysis.assumed:
        print(f"Assumed for the discards that were left out: {' '.join(analysis.assumed)}")
    print(f"\n{_ranking(analysis)}\n\n{_card_map(analysis)}")
    print(f"\nIn the app: #/analysis/{text_of(position)}")


def _scores(typed: str) -> tuple[int, int]:
    if found := _SCORE.fullmatch(normalized(typed)):
        return int(found[1]), int(found[2])
    message = f"Write the score as yours and then theirs, such as 40-62, not “{quoted(typed)}”."
    raise KnockwoodError("position.score", message)


def _ranking(analysis: Analysis) -> str:
    lines = ["Move        Points   Win"]
    for each in analysis.moves:
        figures = f"{each.move:10}  {each.points:+6.1f}  {each.win_chance:4.0%}  "
        reason = textwrap.wrap(without_braces(each.reason), _WIDTH - len(figures))
        lines.append(figures + f"\n{' ' * len(figures)}".join(reason))
    return "\n".join(lines)


def _card_map(analysis: Analysis) -> str:
    held = [
        {"hand": "you", "pile": "-"}.get(each.place) or f"{100 * each.held:.0f}"
        for each in analysis.cards
    ]
    danger = ["-" if each.danger is None else f"{100 * each.danger:.0f}" for each in analysis.cards]
    lines = []
    for title, cells in ("they hold it", held), ("it would meld for them", danger):
        lines += [f"The chance that {title}, in percent", _row("", list(RANKS))]
        for first in range(0, len(cells), len(RANKS)):
            lines.append(_row(analysis.cards[first].card[1], cells[first : first + len(RANKS)]))
        lines.append("")
    return "\n".join(lines).rstrip()


def _row(label: str, cells: list[str]) -> str:
    return f"{label:1}" + "".join(f"{cell:>5}" for cell in cells)
