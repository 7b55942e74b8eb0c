"""Reads cards as people type them: `TH`, `10h`, `10♥`, `♥10`, `As2s3s`, `[5S, 6S]`."""

import re
import unicodedata

from knockwood.game.cards import DECK, RANKS, SUITS, Card, Cards
from knockwood.game.errors import InvalidCardsError

_SUIT_LETTERS = str.maketrans("♠♤♥♡❤♦♢♣♧", "SSHHHDDCC")
# Emoji selectors, zero-width characters and byte-order marks come along with pasted text.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]")
_SEPARATORS = re.compile(r"""[\s,;:.|/+\-‐-―()\[\]{}'"‘’“”、]+""")
_RANK = "(?:10|[A2-9TJQK])"
_SUIT = "[SHDC]"
_RANK_FIRST = re.compile(f"(?P<rank>{_RANK})(?P<suit>{_SUIT})")
_SUIT_FIRST = re.compile(f"(?P<suit>{_SUIT})(?P<rank>{_RANK})")
_LONGEST_QUOTE = 20


def parse_cards(text: str) -> Cards:
    """The set of cards that `text` spells. An error names the card at fault."""
    return Cards.of(*parse_sequence(text))


def parse_card(text: str) -> Card:
    cards = parse_sequence(text)
    if len(cards) != 1:
        raise InvalidCardsError("cards.count", f"Expected one card, but got {len(cards)}.")
    return cards[0]


def parse_sequence(text: str) -> list[Card]:
    """The cards that `text` spells, in the order given."""
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    words = _join_split_cards([word for word in _SEPARATORS.split(visible) if word])
    if len(words) > 1 and all(_is(_RANK, word) for word in words):
        raise InvalidCardsError(
            "cards.no_suit", "The suits are missing: follow each rank with S, H, D or C, as in 7H."
        )
    cards: list[Card] = []
    for word in words:
        for card in _read_word(word):
            if card in cards:
                raise InvalidCardsError("cards.duplicate", f"{card} is given twice.")
            cards.append(card)
    return cards


def _plain(word: str) -> str:
    return word.upper().translate(_SUIT_LETTERS)


def _is(pattern: str, word: str) -> bool:
    return re.fullmatch(pattern, _plain(word)) is not None


def _join_split_cards(words: list[str]) -> list[str]:
    """Makes `10 ♥ J ♥` into `10♥ J♥`, but only when every card is split the same way."""
    pairs = list(zip(words[::2], words[1::2], strict=False))
    for first, second in (_RANK, _SUIT), (_SUIT, _RANK):
        if len(words) % 2 == 0 and all(_is(first, a) and _is(second, b) for a, b in pairs):
            return [a + b for a, b in pairs]
    return words


def _read_word(word: str) -> list[Card]:
    plain = _plain(word)
    spelling = _SUIT_FIRST if plain[0] in SUITS else _RANK_FIRST
    cards = []
    position = 0
    while found := spelling.match(plain, position):
        rank = RANKS.index(found["rank"].replace("10", "T"))
        cards.append(DECK[SUITS.index(found["suit"]) * 13 + rank])
        position = found.end()
    if position == len(plain):
        return cards
    # In `As2x3s` the fault is `2x`; in `H11` it is the whole word.
    next_card = spelling.search(plain, position + 2)
    fault = word[position : next_card.start() if next_card else None]
    if len(fault) < 2 or not cards:
        fault = word
    if _is(_RANK, fault):
        raise InvalidCardsError(
            "cards.no_suit", f"The suit of {fault} is missing: add S, H, D or C."
        )
    raise InvalidCardsError(
        "cards.unknown",
        f"{quoted(fault)} is not a card. Give a rank (A, 2 to 10, J, Q, K) "
        "and a suit (S, H, D, C), as in 7H.",
    )


def quoted(text: str) -> str:
    """Somebody's text, made short and printable for an error message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown
