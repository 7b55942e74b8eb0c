"""Stored reviews, and which of a player's matches still need one."""

from dataclasses import asdict
from typing import Final

from sqlalchemy import delete, exists, select, update

from knockwood.coach.mistakes import Mistake
from knockwood.coach.review import COACH_VERSION
from knockwood.server.progress.jobs import Findings
from knockwood.server.progress.summary import Figures
from knockwood.server.runtime.clock import MINUTE, now
from knockwood.server.store.database import Connection, Record, upsert
from knockwood.server.store.tables import seats
from knockwood.server.store.tables.study import reviews

RECENT_MATCHES: Final = 50
MOST_KEPT: Final = 200
CLAIM_LASTS: Final = MINUTE

_MADE: Final = reviews.c.version == COACH_VERSION


async def unreviewed(connection: Connection, player_id: str) -> list[Record]:
    """The player's seats in those of their recent matches that have no review, newest first."""
    recent = (
        select(*seats.c["player_id", "match_id", "seat", "share_code", "finished_at"])
        .where(seats.c.player_id == player_id, seats.c.won.is_not(None), seats.c.hands > 0)
        .order_by(seats.c.finished_at.desc())
        .limit(RECENT_MATCHES)
        .subquery()
    )
    made = exists().where(
        reviews.c.player_id == player_id, reviews.c.match_id == recent.c.match_id, _MADE
    )
    query = select(recent).where(~made).order_by(recent.c.finished_at.desc())
    return list(await connection.execute(query))


async def claim(connection: Connection, seat: Record) -> bool:
    """False if another node is at it. A claim runs out, in case that node has died."""
    at = now()
    row = {name: getattr(seat, name) for name in ("player_id", "match_id", "finished_at")}
    insert = upsert(connection, reviews).values(**row, claimed_at=at)
    claiming = insert.on_conflict_do_update(
        index_elements=reviews.primary_key,
        set_={"claimed_at": at},
        where=~_MADE & (reviews.c.claimed_at <= at - CLAIM_LASTS),
    )
    return await connection.scalar(claiming.returning(reviews.c.match_id)) is not None


async def store_review(connection: Connection, seat: Record, findings: Findings) -> None:
    """It updates the claim's row, so nothing is stored for a player who has gone meanwhile."""
    own = reviews.c.player_id == seat.player_id
    await connection.execute(
        update(reviews)
        .where(own, reviews.c.match_id == seat.match_id)
        .values(
            version=COACH_VERSION,
            figures=findings.figures and asdict(findings.figures),
            mistakes=[asdict(mistake) for mistake in findings.mistakes],
        )
    )
    newest_first = select(reviews.c.match_id).where(own).order_by(reviews.c.finished_at.desc())
    surplus = newest_first.offset(MOST_KEPT).correlate(None)
    await connection.execute(delete(reviews).where(own, reviews.c.match_id.in_(surplus)))


async def stored_figures(connection: Connection, player_id: str) -> list[tuple[int, Figures]]:
    """Each with its match's time, oldest first."""
    rows = await connection.execute(
        select(reviews.c.finished_at, reviews.c.figures)
        .where(reviews.c.player_id == player_id, _MADE, reviews.c.figures.is_not(None))
        .order_by(reviews.c.finished_at)
    )
    return [(at, Figures(**figures)) for at, figures in rows]


async def stored_mistakes(connection: Connection, player_id: str) -> list[Mistake]:
    """From the recent matches, newest first."""
    by_match = await connection.scalars(
        select(reviews.c.mistakes)
        .where(reviews.c.player_id == player_id, _MADE)
        .order_by(reviews.c.finished_at.desc())
        .limit(RECENT_MATCHES)
    )
    return [Mistake(**mistake) for mistakes in by_match for mistake in mistakes]
