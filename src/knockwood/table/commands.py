"""What can be asked of a table. A match is its set-up plus its commands, in order.

A seat sends a move's text (`draw`, `discard 5H`), `ready`, `resign`, `abort`, `pledge HEX` or
`contribute HEX`; in practice `undo` or `hint`; in a slow match `waive`; and with no clock `claim`.
The host, which has no seat, sends `timeout` and `extend MILLISECONDS`; in a tournament also
`absent SEATS`, `award SEAT`, `call-off` and `last-hand`.
"""

from typing import NamedTuple

from knockwood.game.errors import KnockwoodError


class Command(NamedTuple):
    seat: int | None
    text: str
    at: int = 0
    """The host's time in milliseconds, so that a replay gives the same clocks."""
    seen: int | None = None
    """The `seq` of the last update that the sender saw, where it may have missed some."""


class RefusedCommandError(KnockwoodError):
    """A command that the table does not accept now."""
