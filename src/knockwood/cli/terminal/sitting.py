"""One match at the keyboard: show the table, read a line, let the bot answer."""

from contextlib import suppress

from rich.console import Console
from typer import Exit

from knockwood.bots.levels import LEVELS
from knockwood.cli.terminal import display
from knockwood.cli.terminal.typed import HELP, command_for
from knockwood.game.errors import KnockwoodError
from knockwood.game.rules import Rules
from knockwood.game.shuffle import Shuffle, pledge
from knockwood.table.commands import Command
from knockwood.table.practice import PLAYER, Practice
from knockwood.table.updates import update_for


class Sitting:
    def __init__(self, level: str, rules: Rules, seed: str | None) -> None:
        if seed is None:
            self._practice = Practice.start(level, rules)
        else:
            self._practice = Practice.open("seed", level, rules, Shuffle.from_seed(seed).secret, 0)
        self._update = update_for(self._practice.table, PLAYER)
        self._opponent = LEVELS[level].name
        self._console = Console(highlight=False, markup=False, emoji=False)

    def play(self) -> None:
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` the arrow keys.

        self._console.print(display.welcome(self._opponent, self._update.rules))
        try:
            self._shuffle()
            while not self._update.result:
                if self._practice.bot_to_move:
                    self._advance(self._practice.after_bot_move())
                else:
                    self._take_turn()
        except (EOFError, KeyboardInterrupt) as leaving:
            self._console.print(display.farewell(self._update, self._opponent))
            raise Exit(130 if isinstance(leaving, KeyboardInterrupt) else 0) from None

    def _shuffle(self) -> None:
        # The secret was drawn on this machine, so the player's bytes have nothing to add.
        contribution = bytes(32)
        self._send(f"pledge {pledge(contribution)}")
        self._send(f"contribute {contribution.hex()}")

    def _take_turn(self) -> None:
        self._console.print(display.turn(self._update))
        while True:
            try:
                match command := command_for(input("> "), self._update):
                    case "quit":
                        raise EOFError
                    case "help":
                        self._console.print(HELP)
                    case "pile":
                        self._console.print(display.pile(self._update))
                    case "":
                        self._console.print(display.choices(self._update))
                    case _:
                        return self._send(command)
            except KnockwoodError as refusal:
                self._console.print(refusal.message, style="yellow")
            except UnicodeError:
                self._console.print("That line is not text. Try again.", style="yellow")

    def _send(self, command: str) -> None:
        self._advance(self._practice.apply(Command(PLAYER, command)))

    def _advance(self, after: Practice) -> None:
        self._update = update_for(after.table, PLAYER, before=self._practice.table)
        self._practice = after
        for event in self._update.events:
            self._console.print(display.happened(event, self._update, self._opponent))
