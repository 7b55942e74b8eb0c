"""A rematch is a challenge that takes its terms from a finished match."""

from dataclasses import replace

from sqlalchemy import select

from knockwood.game.rules import Rules
from knockwood.server.challenges.accepting import Outcome, lock_players
from knockwood.server.challenges.kinds import RATED
from knockwood.server.challenges.sending import send
from knockwood.server.challenges.terms import Terms
from knockwood.server.matches.kinds import Kinds
from knockwood.server.matches.seats import players_in
from knockwood.server.matches.stored_matches import no_such_match
from knockwood.server.ratings.chosen_opponents import is_ratable, may_be_rated
from knockwood.server.runtime.rate_limits import RateLimits
from knockwood.server.runtime.refusals import ConflictError
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import matches
from knockwood.server.store.tables.invitations import challenges
from knockwood.table.clock import TimeControl


async def offer_rematch(
    connection: Connection,
    match_id: str,
    player_id: str,
    kinds: Kinds,
    clocks: TimeControl,
    limits: RateLimits,
) -> Outcome:
    seated = await players_in(connection, match_id)
    if player_id not in seated:
        raise no_such_match()
    if (opponent_id := seated[1 - seated.index(player_id)]) is None:
        raise ConflictError("challenge.no_opponent", "There is nobody to ask for a rematch.")
    played = (await connection.execute(select(matches).where(matches.c.id == match_id))).one()
    if played.finished_at is None:
        raise ConflictError("challenge.unfinished", "Finish this match before a rematch.")
    await lock_players(connection, player_id, opponent_id)
    if begun := await _rematch_in_play(connection, match_id):
        return Outcome(begun)
    terms = Terms(Rules.from_dict(played.rules), played.pace, rated=False, rematch_of=match_id)
    if kinds[played.kind].capabilities.rated and is_ratable(terms.rules, terms.pace):
        rated = await may_be_rated(connection, RATED.name, (player_id, opponent_id))
        terms = replace(terms, rated=rated)
    return await send(connection, player_id, opponent_id, terms, clocks, limits)


async def _rematch_in_play(connection: Connection, match_id: str) -> Record | None:
    begun = await connection.execute(
        select(challenges)
        .join(matches, matches.c.id == challenges.c.match_id)
        .where(challenges.c.rematch_of == match_id, matches.c.finished_at.is_(None))
    )
    return begun.first()
