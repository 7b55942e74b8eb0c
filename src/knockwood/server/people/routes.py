"""Finding people, and matches to watch. No list holds the banned, or anyone across a block."""

from typing import Annotated

from fastapi import APIRouter, Query

from knockwood.server.people.directory import Directory, Relation
from knockwood.server.people.persons import Person
from knockwood.server.people.watching import WatchableMatch, watchable_matches
from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.web.dependencies import TheDatabase, TheKinds, TheLimits, provided
from knockwood.server.web.visitors import Me

router = APIRouter(tags=["people"])

TheDirectory = Annotated[Directory, provided(Directory)]


@router.get("/players")
async def find_players(
    name: Annotated[str, Query(max_length=100)], directory: TheDirectory, limits: TheLimits, me: Me
) -> list[Person]:
    """Up to 20 players with a word in their name that begins so. Case and accents do not count."""
    limits.spend(Limit.NAME_SEARCHES_PER_PLAYER, me.id)
    return await directory.named(me.id, name)


@router.get("/players/{player_id}/relation")
async def relation(player_id: Id, directory: TheDirectory, me: Me) -> Relation:
    return await directory.relation(me.id, player_id)


@router.get("/me/follows")
async def followed_players(directory: TheDirectory, me: Me) -> list[Person]:
    """Those who are here first, then by name."""
    return await directory.followed(me.id)


@router.get("/me/opponents")
async def recent_opponents(directory: TheDirectory, me: Me) -> list[Person]:
    """The last ten people with whom you finished a match, the latest first."""
    return await directory.opponents(me.id)


@router.get("/watch")
async def matches_to_watch(database: TheDatabase, kinds: TheKinds, me: Me) -> list[WatchableMatch]:
    """Up to 30 rated matches in play: those between people first, then by rating."""
    async with database.read() as connection:
        return await watchable_matches(connection, kinds, me.id)
