"""The coach's sentences as data, which a client words in its reader's language."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, TypeAlias

from knockwood.coach.english import ENGLISH
from knockwood.game.cards import Mask, cards_in

Param: TypeAlias = int | str | list[str]

_MOST_CARDS_NAMED: Final = 4
_PLURAL: Final = re.compile(r"{(\w+), plural,((?: \S+ {[^{}]*})+)}")
_FORM: Final = re.compile(r"(\S+) {([^{}]*)}")


@dataclass(slots=True)
class Sentence:
    """A client words it as `reason.KEY`.

    `card` is a card. `all_of` is a list of cards to join with "and", and `any_of` with "or".
    """

    key: str
    params: dict[str, Param]


def say(key: str, **params: Param) -> Sentence:
    return Sentence(key, params)


def listed(cards: Mask) -> list[str]:
    return [str(card) for card in sorted(cards_in(cards), key=lambda card: card.rank)]


def counted(outs: Mask) -> dict[str, Param]:
    """The parameters of "3 live outs (4S, 7S and 7C)"."""
    return {"count": outs.bit_count(), "all_of": listed(outs)}


def percent(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def in_english(sentences: Iterable[Sentence]) -> str:
    """A card is written in braces: `{7H}`."""
    return " ".join(map(_worded, sentences))


def without_braces(reason: str) -> str:
    """For plain text, where a card cannot be drawn."""
    return re.sub("[{}]", "", reason)


def _worded(sentence: Sentence) -> str:
    def form(plural: re.Match[str]) -> str:
        number, forms = sentence.params[plural[1]], dict(_FORM.findall(plural[2]))
        chosen: str = forms.get("one" if number == 1 else f"={number}", forms["other"])
        return chosen.replace("#", str(number))

    texts = {name: _text(name, param) for name, param in sentence.params.items()}
    return _PLURAL.sub(form, ENGLISH[sentence.key]).format_map(texts)


def _text(name: str, param: Param) -> str:
    if isinstance(param, str):
        return f"{{{param}}}"
    if not isinstance(param, list):
        return str(param)
    names = [f"{{{card}}}" for card in param]
    if len(names) > _MOST_CARDS_NAMED + 1:
        names[_MOST_CARDS_NAMED:] = [f"{len(names) - _MOST_CARDS_NAMED} others"]
    *first, last = names
    return f"{', '.join(first)} {'and' if name == 'all_of' else 'or'} {last}" if first else last
