"""The verifiable shuffle. docs/shuffle.md describes it well enough to write it again."""

import hashlib
import hmac
import json
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from knockwood.game.cards import DECK, Card
from knockwood.game.rules import STANDARD, Rules

_WORDS = struct.Struct(">16H")
_WORD_RANGE = 1 << 16


class Decks(Protocol):
    """Where a match gets its cards."""

    def cut(self, attempt: int) -> tuple[Card, Card]:
        """The cards that seats 0 and 1 cut. Attempts count from 1."""

    def deal(self, number: int) -> Sequence[Card]:
        """All 52 cards, top first. Deals count from 1, void hands included."""


@dataclass(frozen=True, slots=True, repr=False)
class Shuffle:
    """Decks that follow from a secret and from each seat's contribution."""

    secret: bytes
    contributions: tuple[bytes, bytes] = (b"", b"")

    @classmethod
    def from_seed(cls, seed: int | str) -> "Shuffle":
        return cls(hashlib.sha256(f"knockwood/1 seed {seed}".encode()).digest())

    def cut(self, attempt: int) -> tuple[Card, Card]:
        deck = self._deck(f"cut {attempt}")
        return deck[0], deck[1]

    def deal(self, number: int) -> Sequence[Card]:
        return self._deck(f"deal {number}")

    def _deck(self, label: str) -> list[Card]:
        deck = list(DECK)
        words = self._words(label)
        for size in range(52, 1, -1):
            # Words past the last whole multiple of `size` would favour the low positions.
            unbiased = _WORD_RANGE - _WORD_RANGE % size
            while (word := next(words)) >= unbiased:
                pass
            other = word % size
            deck[size - 1], deck[other] = deck[other], deck[size - 1]
        return deck

    def _words(self, label: str) -> Iterator[int]:
        first, second = (part.hex() or "-" for part in self.contributions)
        for block in count():
            message = f"knockwood/1 {first} {second} {label} {block}"
            yield from _WORDS.unpack(hmac.digest(self.secret, message.encode(), "sha256"))


def commitment(secret: bytes, match_id: str, rules: Rules, seat_ids: Sequence[str]) -> str:
    """The hash that binds the server to its secret before anyone contributes."""
    # Standard values are left out, so that adding a house rule never changes an old commitment.
    changed = dict(rules.to_dict().items() - STANDARD.to_dict().items())
    rules_text = json.dumps(changed, sort_keys=True, separators=(",", ":"))
    lines = ["knockwood/1 commitment", secret.hex(), match_id, rules_text, *seat_ids]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def pledge(contribution: bytes) -> str:
    """The hash that a seat sends before it reveals its contribution."""
    return hashlib.sha256(contribution).hexdigest()
