"""Profiles, statistics and match histories. Others see only a player's ranked play."""

from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import APIRouter, Depends, Query
from sqlalchemy import ColumnElement, select, tuple_

from knockwood.server.accounts.players import Player, existing_player
from knockwood.server.accounts.sessions import Visitor
from knockwood.server.ids import Id
from knockwood.server.play.seating import seated_in
from knockwood.server.profiles.statistics import Played, Selection, Statistics, summed
from knockwood.server.ratings.rating_store import Pool, rating_of
from knockwood.server.ratings.walkovers import was_walkover
from knockwood.server.site import ThisSite
from knockwood.server.store.tables import matches, players, seats
from knockwood.table.messages import Ending, MatchKind, Seated

router = APIRouter(prefix="/players/{player_id}", tags=["statistics"])

_GRAPH_POINTS: Final = 200


@dataclass
class RatingPoint:
    at: int
    rating: int


@dataclass
class PoolRating:
    """`history` is the rating after each of the last 200 matches, oldest first."""

    pool: Pool
    rating: int
    provisional: bool
    history: list[RatingPoint]


@dataclass
class Profile:
    player: Player
    joined_at: int
    ratings: list[PoolRating]


@dataclass
class PastMatch:
    """`scores` are hand points: the player's, then the opponent's."""

    id: str
    kind: MatchKind
    pool: str | None
    target: int
    finished_at: int
    ending: Ending
    won: bool
    scores: tuple[int, int]
    opponent: Seated
    rating_change: int | None
    coins: int
    hints: int
    undos: int


async def _selected(
    player_id: Id, site: ThisSite, visitor: Visitor, selection: Annotated[Selection, Depends()]
) -> list[ColumnElement[bool]]:
    async with site.database.read() as connection:
        await existing_player(connection, player_id)
    conditions = [seats.c.player_id == player_id, seats.c.won.is_not(None)]
    if visitor is None or visitor.id != player_id:
        conditions.append(seats.c.kind == "ranked")
    if selection.kind:
        conditions.append(seats.c.kind == selection.kind)
    if selection.against:
        conditions.append(seats.c.against_bot == (selection.against == "bots"))
    return conditions


Selected = Annotated[list[ColumnElement[bool]], Depends(_selected)]


@router.get("")
async def profile(player_id: Id, site: ThisSite) -> Profile:
    pools: list[Pool] = ["standard", "quick"]
    async with site.database.read() as connection:
        player = await existing_player(connection, player_id)
        joined_at = await connection.scalar(
            select(players.c.created_at).where(players.c.id == player_id)
        )
        shown = []
        for pool in pools:
            rating = await rating_of(connection, player_id, pool)
            points = await connection.execute(
                select(seats.c.finished_at, seats.c.rating_after)
                .where(seats.c.player_id == player_id, seats.c.rated_in == pool)
                .order_by(seats.c.finished_at.desc())
                .limit(_GRAPH_POINTS)
            )
            history = [RatingPoint(*point) for point in reversed(points.all())]
            shown.append(PoolRating(pool, round(rating.rating), rating.provisional, history))
    return Profile(player, joined_at or 0, shown)


@router.get("/statistics")
async def statistics(player_id: Id, site: ThisSite, selected: Selected) -> Statistics:
    query = (
        select(*seats.c["won", "points", "hands", "gins", "undercuts"], was_walkover(player_id))
        .where(*selected)
        .order_by(seats.c.finished_at)
    )
    async with site.database.read() as connection:
        return summed(map(Played._make, (await connection.execute(query)).all()))


@router.get("/matches")
async def match_history(
    site: ThisSite,
    selected: Selected,
    before: Annotated[Id | None, Query(description="The last match of the previous page.")] = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> list[PastMatch]:
    """Finished matches, newest first. Aborted ones are left out."""
    other = seats.alias("other")
    query = (
        select(seats, *matches.c["pool", "rules", "ending"], other.c.points.label("their_points"))
        .join_from(seats, matches)
        .join(other, (other.c.match_id == seats.c.match_id) & (other.c.seat != seats.c.seat))
        .where(*selected)
        .order_by(seats.c.finished_at.desc(), seats.c.match_id.desc())
        .limit(limit)
    )
    async with site.database.read() as connection:
        if before:
            at = await connection.scalar(
                select(matches.c.finished_at).where(matches.c.id == before)
            )
            query = query.where(tuple_(seats.c.finished_at, seats.c.match_id) < (at or 0, before))
        rows = (await connection.execute(query)).all()
        seated = await seated_in(connection, [row.match_id for row in rows])
    return [
        PastMatch(
            id=row.match_id,
            kind=row.kind,
            pool=row.pool,
            target=row.rules["target"],
            finished_at=row.finished_at,
            ending=row.ending,
            won=row.won,
            scores=(row.points, row.their_points),
            opponent=seated[row.match_id][1 - row.seat],
            rating_change=row.rating_change,
            coins=row.coins,
            hints=row.hints,
            undos=row.undos,
        )
        for row in rows
    ]
