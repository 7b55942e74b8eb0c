"""The longest matches that the rules and the limits allow."""

from knockwood import Rules
from knockwood.game.hand import MOST_TAKES_IN_A_ROW
from knockwood.game.shuffle import pledge
from knockwood.table.commands import Command
from knockwood.table.table import Setup, Table

CONTRIBUTION = "11" * 32
PRACTICE = Setup("long", Rules(), bytes(32), ("player", "bot"), (None, "beginner"))


def dawdling(setup, count, takes=0):
    """`count` commands in which nobody knocks, with `takes` from the pile between draws."""
    assert takes < MOST_TAKES_IN_A_ROW
    people = [seat for seat in (0, 1) if not setup.bots[seat]]
    commands = [Command(seat, f"pledge {pledge(bytes.fromhex(CONTRIBUTION))}") for seat in people]
    commands += [Command(seat, f"contribute {CONTRIBUTION}") for seat in people]
    table, taken = Table.replay(setup, commands), 0
    while len(commands) < count:
        text = "ready"
        if table.match.turn is not None:
            legal = {move.action: str(move) for move in table.match.legal_moves}
            wanted = "take" if taken < takes else "draw"
            text = next(
                legal[word] for word in ("pass", "discard", wanted, "draw") if word in legal
            )
            taken = {"take": taken + 1, "draw": 0}.get(text, taken)
        commands.append(Command(table.awaiting[0], text))
        table = table.apply(commands[-1])
    return commands


def resigned_after(count, takes=0):
    """A practice match's commands, `count` in all."""
    return [*dawdling(PRACTICE, count - 1, takes), Command(0, "resign")]


def as_saved(commands):
    return {
        "format": 1,
        "id": PRACTICE.id,
        "bot": PRACTICE.bots[1],
        "rules": {},
        "secret": PRACTICE.secret.hex(),
        "opened_at": 0,
        "commands": [[command.seat, command.text, command.at] for command in commands],
    }
