"""Whole matches as rows, to be written straight into a database and folded."""

from dataclasses import asdict, replace

from examples.client import next_command
from knockwood import Rules
from knockwood.server.live.journal import write_whole_match
from knockwood.server.matches.command_rows import row_of
from knockwood.server.matches.folding import fold_matches
from knockwood.server.matches.stored_matches import (
    Entrant,
    StoredMatch,
    command_pages,
    insert_match,
    new_setup,
)
from knockwood.server.rooms.kind import PRIVATE
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.ids import new_id
from knockwood.table.commands import Command
from knockwood.table.table import Table
from knockwood.table.updates import update_for


class Played:
    """A match between two people long ago, who think for seconds and send ids as browsers do."""

    def __init__(self, dice, kind=PRIVATE, target=100):
        self.kind, self.rows = kind, []
        setup = new_setup(kind, Rules(target=target), (Entrant(), Entrant()))
        table = Table.open(replace(setup, secret=dice.randbytes(32), opened_at=1_700_000_000_000))
        at = table.setup.opened_at
        while not table.ending:
            seat, at = table.awaiting[0], at + dice.randrange(500, 8000)
            text = next_command(asdict(update_for(table, seat)))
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
