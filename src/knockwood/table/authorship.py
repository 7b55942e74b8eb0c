"""Which of a seat's moves were not its player's own. Commands show that, and a record does not."""

from collections.abc import Iterable

from knockwood.game.match import moves_in_hand
from knockwood.game.view import View
from knockwood.table.commands import Command
from knockwood.table.table import Setup, Table


def moves_not_own(setup: Setup, commands: Iterable[Command], seat: int) -> set[tuple[int, int]]:
    """The hand and step of each that the clock made, or that came after a hint."""
    table = Table.open(setup)
    found: set[tuple[int, int]] = set()
    # By the view, since an undo may lead back to the same position, or to another at that step.
    hinted: set[View] = set()
    for command in commands:
        before, table = table.match, table.apply(command)
        if before is None or table.match is None or before.turn != seat:
            continue
        if table.last and table.last.text == "hint":
            hinted.add(before.view(seat))
        steps = range(moves_in_hand(before), moves_in_hand(table.match))
        made = {(before.hand_number, step) for step in steps}
        if command.seat is None or before.view(seat) in hinted:
            found |= made
        else:
            found -= made
    return found
