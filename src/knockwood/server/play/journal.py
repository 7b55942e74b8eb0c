"""Commits each command with all that follows from it, so that each happens exactly once."""

from itertools import pairwise

from knockwood.server.play.command_rows import CommandRow, insert_rows
from knockwood.server.play.group_commit import GroupCommit
from knockwood.server.play.settlement import settle
from knockwood.server.play.stored_matches import StoredMatch
from knockwood.server.store.database import Connection, Database
from knockwood.server.tasks import Tasks
from knockwood.table.reports import score_sheet
from knockwood.table.table import Table


class Journal:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._group = GroupCommit(database, tasks)
        self.committed = 0

    async def append(
        self, match: StoredMatch, before: Table, after: Table, client_id: str | None
    ) -> bool:
        """Commit `after.last`. False means that another command already has its place."""
        row = _row(before, after, client_id)
        if after.ending:
            async with self._database.write() as connection:
                if stored := bool(await insert_rows(connection, [row])):
                    await settle(connection, match, after)
        else:
            stored = await self._group.commit(row)
        self.committed += stored
        return stored


async def write_whole_match(
    connection: Connection, match: StoredMatch, tables: list[Table]
) -> None:
    """Store a match that was played elsewhere, from its table before and after each command."""
    await insert_rows(connection, [_row(before, after, None) for before, after in pairwise(tables)])
    await settle(connection, match, tables[-1])


def _row(before: Table, after: Table, client_id: str | None) -> CommandRow:
    last, was, match = after.last, before.match, after.match
    assert last is not None
    awaiting = sum(1 << seat for seat in after.awaiting)
    row = CommandRow(after.setup.id, after.seq, last.seat, last.text, last.at, client_id, awaiting)
    if was and match and len(match.hands) > len(was.hands):
        ended = score_sheet(match.hands)[-1]
        return row._replace(
            number=match.hand_number,
            outcome=ended.outcome,
            winner=ended.winner,
            points=ended.points,
        )
    return row
