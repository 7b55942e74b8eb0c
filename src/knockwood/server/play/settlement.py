"""Everything that a match's end changes. It commits with the last command."""

from sqlalchemy import update

from knockwood.server.lobby.quitting import quitter
from knockwood.server.play.stored_matches import StoredMatch
from knockwood.server.ratings.rating_store import rate_match
from knockwood.server.rooms.expiry import start_expiry
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import matches, seats
from knockwood.table.table import Table


async def settle(connection: Connection, match: StoredMatch, table: Table) -> None:
    assert table.last is not None
    match_id, finished_at = table.setup.id, table.last.at
    result = table.match.result if table.match else None
    played = table.match.hands if table.match else ()
    await connection.execute(
        update(matches)
        .where(matches.c.id == match_id)
        .values(finished_at=finished_at, ending=table.ending)
    )
    for seat in 0, 1:
        outcomes = [
            hand.showdown.outcome for hand in played if hand.winner == seat and hand.showdown
        ]
        await connection.execute(
            update(seats)
            .where(seats.c.match_id == match_id, seats.c.seat == seat)
            .values(
                exclusive=False,
                finished_at=finished_at,
                won=result and result.winner == seat,
                quit=quitter(table) == seat,
                points=table.match.scores[seat] if table.match else 0,
                hands=len(played),
                gins=outcomes.count("gin") + outcomes.count("big-gin"),
                undercuts=outcomes.count("undercut"),
            )
        )
    if match.kind == "ranked" and match.pool and result:
        await rate_match(connection, match_id, match.pool, result.winner, finished_at)
    if match.room_code:
        await start_expiry(connection, match.room_code, finished_at)
