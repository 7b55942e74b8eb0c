"""Each seat's part in the shuffle: first a pledge, then the bytes that it pledged."""

import re
from dataclasses import dataclass, replace
from typing import Final

from knockwood.game.shuffle import pledge
from knockwood.table.commands import RefusedCommandError
from knockwood.table.pairs import with_seat

HANDSHAKE_MS: Final = 8_000


@dataclass(frozen=True, slots=True)
class Handshake:
    contributors: tuple[int, ...]
    pledges: tuple[str | None, str | None] = (None, None)
    contributions: tuple[str | None, str | None] = (None, None)

    @property
    def complete(self) -> bool:
        return all(self.contributions[seat] for seat in self.contributors)

    @property
    def contributed_bytes(self) -> tuple[bytes, bytes]:
        first, second = self.contributions
        return bytes.fromhex(first or ""), bytes.fromhex(second or "")

    def pledged(self, seat: int, digest: str) -> "Handshake":
        if self.pledges[seat]:
            raise RefusedCommandError("shuffle.pledged", "This seat has already pledged.")
        return replace(self, pledges=with_seat(self.pledges, seat, _hexadecimal(digest)))

    def contributed(self, seat: int, text: str) -> "Handshake":
        contribution = _hexadecimal(text)
        # Whoever pledged after seeing the other's bytes could search for a good deck.
        if not all(self.pledges[other] for other in self.contributors):
            raise RefusedCommandError("shuffle.early", "Wait until every seat has pledged.")
        if self.contributions[seat]:
            raise RefusedCommandError("shuffle.contributed", "This seat has already contributed.")
        if pledge(bytes.fromhex(contribution)) != self.pledges[seat]:
            raise RefusedCommandError("shuffle.mismatch", "Those bytes are not the ones pledged.")
        return replace(self, contributions=with_seat(self.contributions, seat, contribution))


def _hexadecimal(text: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{64}", text):
        raise RefusedCommandError("shuffle.malformed", "Expected 64 hexadecimal digits.")
    return text.lower()
