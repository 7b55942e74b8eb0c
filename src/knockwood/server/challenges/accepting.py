"""Turning a challenge into a match."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import select

from knockwood.server.challenges.challenge_store import (
    LIVE,
    close_challenges,
    find_challenge,
    no_such_challenge,
    state_of,
)
from knockwood.server.challenges.kinds import FRIENDLY, RATED
from knockwood.server.challenges.rated_play import check_rated
from knockwood.server.challenges.terms import Terms
from knockwood.server.coins.ledger import lock_wallets
from knockwood.server.live.gathering import LONGEST_WAIT
from knockwood.server.lobby.searches import dequeue
from knockwood.server.matches.creation import create_match
from knockwood.server.matches.seats import has_clock_running
from knockwood.server.matches.stored_matches import Entrant, StoredMatch
from knockwood.server.news.publishing import publish
from knockwood.server.notifications.inbox import notify
from knockwood.server.players.owners import is_bot
from knockwood.server.players.sessions import has_session, signed_out
from knockwood.server.ratings.entrants import rated_entrant
from knockwood.server.runtime.refusals import ConflictError, GoneError
from knockwood.server.social.privacy import allows, may_challenge
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import players
from knockwood.server.store.tables.invitations import challenges
from knockwood.table.clock import TimeControl


class Outcome(NamedTuple):
    challenge: Record
    started: StoredMatch | None = None


async def accept(
    connection: Connection, challenge_id: str, player_id: str, clocks: TimeControl
) -> Outcome:
    """Accepting twice gives the same match."""
    row = await find_challenge(connection, challenge_id)
    if player_id == row.sender_id or not (row.open_table or player_id == row.recipient_id):
        raise no_such_challenge()
    if row.open_table and await is_bot(connection, player_id):
        raise no_such_challenge()
    await lock_players(connection, row.sender_id, player_id)
    row = await find_challenge(connection, challenge_id, lock=True)
    match state_of(row):
        case "open":
            return await start_match(connection, row, player_id, clocks)
        case "accepted" if player_id == row.recipient_id:
            return Outcome(row)
        case "accepted":
            raise ConflictError("challenge.taken", "Someone else has just taken that table.")
        case "declined":
            raise GoneError("challenge.declined", "You have already declined that challenge.")
        case "expired":
            raise GoneError("challenge.expired", "That challenge has expired.")
    raise _withdrawn()


async def lock_players(connection: Connection, *player_ids: str | None) -> None:
    """By their wallets, as a search, a merge and a deletion do, so that all of them take turns."""
    await lock_wallets(connection, player_ids)


async def start_match(
    connection: Connection, row: Record, player_id: str, clocks: TimeControl
) -> Outcome:
    """Both players and the challenge are locked."""
    terms, pair = Terms.of(row), (row.sender_id, player_id)
    sender = select(players.c.id).where(players.c.id == row.sender_id, allows(player_id))
    if await connection.scalar(sender) is None:
        raise _withdrawn()
    by_bot = await is_bot(connection, player_id)
    # Its deletion may have begun since its request was let in.
    if by_bot and not await has_session(connection, player_id):
        raise signed_out()
    if by_bot and not await may_challenge(connection, row.sender_id, player_id):
        raise _withdrawn()
    if terms.live:
        await _free_for_live_play(connection, player_id, row.sender_id, by_bot)
    await check_rated(connection, terms, *pair)
    kind, pool = (RATED, terms.pool) if terms.rated else (FRIENDLY, None)
    first, second = [
        await rated_entrant(connection, each, pool) if pool else Entrant(each) for each in pair
    ]
    entrants = first, replace(second, bot_account=by_bot)
    match = await create_match(connection, kind, terms.rules, entrants, terms.pace, clocks, pool)
    match_id, this = match.setup.id, challenges.c.id == row.id
    (accepted,) = await close_challenges(
        connection, "accepted", this, recipient_id=player_id, match_id=match_id
    )
    if terms.live:
        await close_challenges(connection, "withdrawn", challenges.c.sender_id.in_(pair), LIVE)
    aborted_at = match.setup.opened_at + LONGEST_WAIT if terms.live else None
    await notify(connection, row.sender_id, "accepted", match_id, player_id, aborted_at)
    publish(connection, "matches", *pair)
    return Outcome(accepted, match)


async def check_not_playing(connection: Connection, player_id: str) -> None:
    if await has_clock_running(connection, player_id):
        raise ConflictError("challenge.you_are_playing", "Finish your timed match first.")


async def _free_for_live_play(
    connection: Connection, player_id: str, sender_id: str, by_bot: bool
) -> None:
    """Only a bot is given a second clock to watch. A refusal brings the searches back."""
    # This waits for a matchmaker that is taking either search, so its match is seen below.
    for each in sorted((player_id, sender_id)):
        await dequeue(connection, each)
    if not by_bot:
        await check_not_playing(connection, player_id)
    if await has_clock_running(connection, sender_id):
        message = "That player is in a timed match just now. Try again when it is over."
        raise ConflictError("challenge.they_are_playing", message)


def _withdrawn() -> GoneError:
    """Also the answer for a block or a ban, so that neither can be told from it."""
    return GoneError("challenge.withdrawn", "That challenge has been withdrawn.")
