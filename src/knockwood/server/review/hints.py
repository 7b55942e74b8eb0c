"""Hints in a match that is being played here, and when the coach is withheld."""

from knockwood.batch.appraiser import appraise_batch
from knockwood.coach.hints import Hint, hint_for
from knockwood.server.live.live_matches import LiveMatches
from knockwood.server.matches.seats import has_clock_running, players_in
from knockwood.server.matches.stored_matches import no_such_match
from knockwood.server.runtime.refusals import ConflictError
from knockwood.server.runtime.workers import MOVES
from knockwood.server.store.database import Database


async def check_coach_available(database: Database, player_id: str) -> None:
    async with database.read() as connection:
        if await has_clock_running(connection, player_id):
            message = "The coach is away until your timed match is over."
            raise ConflictError("coach.withheld", message)


async def give_hint(
    database: Database, matches: LiveMatches, match_id: str, player_id: str
) -> Hint:
    async with database.read() as connection:
        seated = await players_in(connection, match_id)
    if player_id not in seated:
        raise no_such_match()
    seat = seated.index(player_id)
    async with matches.cache.hold(match_id) as live:
        await live.submit(seat, "hint")
        match = live.table.match
    if match is None or match.turn != seat:
        raise ConflictError("table.stale", "The table has moved on.", key="table.moved_on")
    return await MOVES.run(player_id, hint_for, match.view(seat), appraise_batch)
