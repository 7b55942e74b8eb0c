"""Closing the challenges that can no longer be accepted, and clearing old ones away."""

from collections.abc import Sequence
from typing import Final

from sqlalchemy import ColumnElement, Select, delete, select

from knockwood.server.challenges.challenge_store import MARKED_OPEN, State, close_challenges
from knockwood.server.players.player import BANNED
from knockwood.server.runtime.clock import DAY, now
from knockwood.server.site import Site
from knockwood.server.social.privacy import apart, apart_from_owner
from knockwood.server.store.database import Connection
from knockwood.server.store.tables.invitations import challenges

ROUND_SECONDS: Final = 5
BARRED_ROUND_SECONDS: Final = 30
# For this long, a late answer is told what became of the challenge.
KEPT_FOR: Final = 7 * DAY
_PER_ROUND: Final = 500


async def expire_challenges(site: Site) -> None:
    await _close_each(site, "expired", challenges.c.closes_at <= now())


async def withdraw_barred(site: Site) -> None:
    """Those across a ban, or a block that came by a sign-in or while they were being sent.

    They are hidden at once, but would stay in an inbox and count toward their sender's limit.
    """
    sender, recipient = challenges.c.sender_id, challenges.c.recipient_id
    barred = sender.in_(BANNED) | recipient.in_(BANNED) | apart(sender, recipient)
    await _close_each(site, "withdrawn", barred | apart_from_owner(recipient, sender))


async def _close_each(site: Site, state: State, condition: ColumnElement[bool]) -> None:
    due = select(challenges.c.id).where(MARKED_OPEN, condition)
    async with site.database.read() as connection:
        ids = (await connection.scalars(due.limit(_PER_ROUND))).all()
    # One at a time, so that moves, which share SQLite's one writer, hardly wait.
    for challenge_id in ids:
        async with site.database.write() as connection:
            await close_challenges(connection, state, challenges.c.id == challenge_id)


def old_challenges() -> Select[str]:
    return select(challenges.c.id).where(challenges.c.closes_at < now() - KEPT_FOR)


async def remove_challenges(connection: Connection, ids: Sequence[str]) -> None:
    await connection.execute(delete(challenges).where(challenges.c.id.in_(ids)))
