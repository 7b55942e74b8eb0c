"""Profiles, statistics and match histories. Others see only a player's ranked play."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from knockwood.server.players.player import existing_player
from knockwood.server.profiles.history import PastMatch, history_page
from knockwood.server.profiles.profile import Profile, profile_of
from knockwood.server.profiles.selection import Opponents, Selection
from knockwood.server.profiles.statistics import Statistics, statistics_of
from knockwood.server.runtime.ids import Id
from knockwood.server.web.dependencies import TheDatabase, TheKinds
from knockwood.server.web.visitors import Visitor

router = APIRouter(prefix="/players/{player_id}", tags=["statistics"])


async def _selection(
    player_id: Id,
    database: TheDatabase,
    kinds: TheKinds,
    visitor: Visitor,
    kind: str | None = None,
    against: Opponents | None = None,
) -> Selection:
    own = visitor is not None and visitor.id == player_id
    selection = Selection(player_id, own, kinds, kind, against)
    async with database.read() as connection:
        await existing_player(connection, player_id)
    return selection


Selected = Annotated[Selection, Depends(_selection)]


@router.get("")
async def profile(player_id: Id, database: TheDatabase) -> Profile:
    async with database.read() as connection:
        return await profile_of(connection, player_id)


@router.get("/statistics")
async def statistics(database: TheDatabase, selection: Selected) -> Statistics:
    async with database.read() as connection:
        return await statistics_of(connection, selection)


@router.get("/matches")
async def match_history(
    database: TheDatabase,
    selection: Selected,
    before: Annotated[Id | None, Query(description="The last match of the previous page.")] = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> list[PastMatch]:
    """Finished matches, newest first. Aborted ones are left out."""
    async with database.read() as connection:
        return await history_page(connection, selection, before, limit)
