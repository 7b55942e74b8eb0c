"""Challenges and open tables as one player sees them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from sqlalchemy import ColumnElement, case, exists, select

from knockwood.game.rules import Rules
from knockwood.server.challenges.challenge_store import (
    LIVE,
    State,
    involving,
    state_of,
    still_open,
)
from knockwood.server.challenges.terms import Terms
from knockwood.server.players.player import (
    BANNED,
    Player,
    find_players,
)
from knockwood.server.runtime.clock import MINUTE, now
from knockwood.server.social.privacy import allows
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import matches, players, ratings, seats
from knockwood.server.store.tables.invitations import challenges
from knockwood.table.pace import Pace

ANSWER_SHOWN_FOR: Final = 10 * MINUTE
MOST_LISTED: Final = 100


@dataclass
class Challenge:
    """An `open_table` has no `recipient` until it is taken. `match` is set once it is accepted.

    `expires_in` is milliseconds. `sender_rating` is in the pool that plays these rules, or else in
    the standard pool, and is null if the sender has none there.
    """

    id: str
    sender: Player
    sender_rating: int | None
    sender_provisional: bool
    recipient: Player | None
    open_table: bool
    rules: Rules
    pace: Pace
    rated: bool
    rematch_of: str | None
    state: State
    match: str | None
    expires_in: int


async def own_challenges(connection: Connection, player_id: str) -> Sequence[Record]:
    """Open ones, and those lately closed. One's own come first, so that no crowd hides them."""
    sent = challenges.c.sender_id == player_id
    other = case((sent, challenges.c.recipient_id), else_=challenges.c.sender_id)
    is_over = exists().where(
        matches.c.id == challenges.c.match_id, matches.c.finished_at.is_not(None)
    )
    # It shows like any other that has closed, so that the block does not.
    ended_by_block = ~still_open() & other.not_in(BANNED)
    rows = await connection.execute(
        select(challenges)
        .where(involving(player_id), challenges.c.closes_at > now() - ANSWER_SHOWN_FOR, ~is_over)
        .where(other.is_(None) | _is_visible(other, player_id) | ended_by_block)
        .order_by(sent.desc(), still_open().desc(), challenges.c.created_at.desc())
        .limit(MOST_LISTED)
    )
    return rows.all()


async def open_tables(connection: Connection, viewer_id: str, live: bool) -> Sequence[Record]:
    """The newest of others' tables. Whether a host is online is not known here."""
    host = challenges.c.sender_id
    is_playing = (
        exists()
        .where(seats.c.player_id == host, seats.c.finished_at.is_(None))
        .where(matches.c.id == seats.c.match_id, matches.c.time_control.is_not(None))
    )
    rows = await connection.execute(
        select(challenges)
        .where(challenges.c.recipient_id.is_(None), still_open())
        .where(host != viewer_id, _is_visible(host, viewer_id))
        .where(LIVE & ~is_playing if live else ~LIVE)
        .order_by(challenges.c.closes_at.desc())
        .limit(MOST_LISTED)
    )
    return rows.all()


def _is_visible(player_id: ColumnElement[str], viewer_id: str) -> ColumnElement[bool]:
    return exists().where(players.c.id == player_id, allows(viewer_id))


async def view_challenges(connection: Connection, rows: Sequence[Record]) -> list[Challenge]:
    """One whose sender has been deleted meanwhile is left out."""
    if not rows:
        return []
    ids = {each for row in rows for each in (row.sender_id, row.recipient_id) if each}
    people = await find_players(connection, ids)
    found = await connection.execute(select(ratings).where(ratings.c.player_id.in_(ids)))
    rated = {(row.player_id, row.pool): row for row in found}

    def view(row: Record) -> Challenge:
        terms = Terms.of(row)
        rating = rated.get((row.sender_id, terms.pool or "standard"))
        return Challenge(
            id=row.id,
            sender=people[row.sender_id],
            sender_rating=round(rating.rating) if rating else None,
            sender_provisional=not (rating and rating.established),
            recipient=people.get(row.recipient_id),
            open_table=row.open_table,
            rules=terms.rules,
            pace=terms.pace,
            rated=terms.rated,
            rematch_of=terms.rematch_of,
            state=state_of(row),
            match=row.match_id,
            expires_in=max(0, row.closes_at - now()) if row.state == "open" else 0,
        )

    return [view(row) for row in rows if row.sender_id in people]
