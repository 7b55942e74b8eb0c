"""Whole matches as rows, to be written straight into a database and folded."""

from dataclasses import asdict, replace

from examples.client import next_command
from knockwood import Rules
from knockwood.game.shuffle import pledge
from knockwood.server.live.journal import write_whole_match
from knockwood.server.matches.command_rows import row_of
from knockwood.server.matches.folding import fold_matches
from knockwood.server.matches.stored_matches import (
    Entrant,
    StoredMatch,
    command_pages,
    insert_match,
)
from knockwood.server.rooms.kind import PRIVATE
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.ids import new_id
from knockwood.table.commands import Command
from knockwood.table.table import Setup, Table
from knockwood.table.updates import update_for


class Played:
    """A match between two people long ago, who think for seconds and send ids as browsers do."""

    def __init__(self, dice, kind=PRIVATE, target=100):
        self.kind, self.rows = kind, []
        # Nothing but the dice may choose the deals, or the match's length would vary.
        at, parts = 1_700_000_000_000, (dice.randbytes(32), dice.randbytes(32))
        setup = Setup("played", Rules(target=target), dice.randbytes(32), ("a", "b"), (None, None))
        table = Table.open(replace(setup, opened_at=at))
        while not table.ending:
            seat, at = table.awaiting[0], at + dice.randrange(500, 8000)
            text = next_command(asdict(update_for(table, seat)))
            own = {"pledge": pledge(parts[seat]), "contribute": parts[seat].hex()}
            if (word := text.split()[0]) in own:
                text = f"{word} {own[word]}"
            before, table = table, table.apply(Command(seat, text, at))
            self.rows.append(row_of(before, table, dice.randbytes(12).hex()))
        self.table = table

    def copy(self, pool=None):
        """The same under a new id: the match, its rows and its last table."""
        match = StoredMatch(replace(self.table.setup, id=new_id()), self.kind, pool)
        rows = [row._replace(match_id=match.setup.id) for row in self.rows]
        return match, rows, self.table._replace(setup=match.setup)

    async def store(self, connection):
        match, rows, table = self.copy()
        await insert_match(connection, match, (Entrant(), Entrant()))
        await write_whole_match(connection, match, rows, table)
        return match.setup.id


async def fold_now(site):
    await fold_matches(site.database, now())


async def stored_commands(connection, match_id):
    return [each async for page in command_pages(connection, match_id) for each in page]
