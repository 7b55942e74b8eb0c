"""A match against a bot with no server: in the terminal, or in the browser's worker."""

import secrets
from functools import cache
from typing import Final, NamedTuple

from knockwood.bots.levels import create_bot
from knockwood.game.rules import Rules
from knockwood.table.commands import Command
from knockwood.table.table import Setup, Table

PLAYER: Final = 0
BOT: Final = 1

_bot: Final = cache(create_bot)


class Practice(NamedTuple):
    """The table, and the commands that led to it. Each command gives the next `Practice`."""

    level: str
    table: Table
    commands: tuple[Command, ...] = ()

    @classmethod
    def start(cls, level: str, rules: Rules, at: int = 0) -> "Practice":
        return cls.open(secrets.token_hex(8), level, rules, secrets.token_bytes(32), at)

    @classmethod
    def open(cls, match_id: str, level: str, rules: Rules, secret: bytes, at: int) -> "Practice":
        _bot(level)  # An unknown level is refused now, and not at its first move.
        setup = Setup(match_id, rules, secret, ("player", "bot"), (None, level), opened_at=at)
        return cls(level, Table.open(setup))

    @property
    def bot_to_move(self) -> bool:
        return self.table.turn == BOT

    def apply(self, command: Command) -> "Practice":
        table = self.table.apply(command)
        assert table.last is not None
        return Practice(self.level, table, (*self.commands, table.last))

    def after_bot_move(self, at: int = 0) -> "Practice":
        assert self.table.match is not None
        move = _bot(self.level).choose(self.table.match.view(BOT))
        return self.apply(Command(BOT, str(move), at))
