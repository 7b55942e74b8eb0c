"""Every way that input can be refused, each with a stable code and a message for players."""


class KnockwoodError(ValueError):
    """Input that was refused. `code` is stable; the message is for people and may change."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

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
