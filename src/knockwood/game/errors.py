"""Every way that input can be refused, each with a stable code and a message for players."""

from collections.abc import Mapping
from typing import TypeAlias, TypedDict

Params: TypeAlias = Mapping[str, str | int]
"""A sentence's values, never English. docs/languages.md lists the names that mean something."""


class Problem(TypedDict):
    code: str
    message: str
    key: str
    params: dict[str, str | int]


class KnockwoodError(ValueError):
    """Input that was refused. `code` is stable; the message is for people and may change.

    `key` names the sentence, where one code has several, and `params` holds its values.
    """

    def __init__(
        self, code: str, message: str, *, key: str | None = None, params: Params | None = None
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.key = key or code
        self.params = dict(params or {})

    def __str__(self) -> str:
        return self.message


class InvalidCardsError(KnockwoodError):
    """Text that does not spell cards, or cards that cannot be the hand asked for."""


class InvalidRulesError(KnockwoodError):
    """An unknown preset, or a house rule outside its range."""


class InvalidMoveError(KnockwoodError):
    """Text that does not spell a move."""


class IllegalMoveError(KnockwoodError):
    """A well-formed move that the rules do not allow now."""


def problem_of(error: KnockwoodError) -> Problem:
    """What a client is sent."""
    return Problem(code=error.code, message=error.message, key=error.key, params=error.params)
