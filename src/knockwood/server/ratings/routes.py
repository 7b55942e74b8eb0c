"""The leaderboard's route."""

from typing import Annotated

from fastapi import APIRouter, Query

from knockwood.server.ratings.leaderboard import Leaderboard, read_leaderboard
from knockwood.server.ratings.ranks import Order
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.web.dependencies import TheDatabase
from knockwood.server.web.visitors import Visitor

router = APIRouter(tags=["statistics"])


@router.get("/leaderboard")
async def leaderboard(
    database: TheDatabase,
    player: Visitor,
    pool: Pool = "standard",
    by: Order = "rating",
    limit: Annotated[int, Query(ge=1, le=100)] = 50,
) -> Leaderboard:
    """Provisional ratings are listed, so that a small server has a board, but after the rest."""
    async with database.read() as connection:
        return await read_leaderboard(connection, pool, by, limit, player.id if player else None)
