"""A kind of match needs only its own feature, and a place in the list."""

from fastapi import APIRouter
from sqlalchemy import select

from knockwood import Rules
from knockwood.server.app import create_app
from knockwood.server.app.features import FEATURES
from knockwood.server.matches.kinds import Kind
from knockwood.server.matches.stored_matches import Entrant, StoredMatch, insert_match, new_setup
from knockwood.server.runtime.registry import Registry
from knockwood.server.settings import Settings
from knockwood.server.store.tables import seats
from knockwood.server.web.dependencies import TheDatabase
from knockwood.server.web.visitors import Me
from knockwood.table.messages import Capabilities
from tests.support.site import deal, resign

FINISHED = []


async def note_winner(connection, finish):
    FINISHED.append([seat.won for seat in finish.seats])


EXHIBITION = Kind(
    "exhibition",
    Capabilities(chat="text", watchable=True, exclusive=True),
    public=True,
    on_finish=note_winner,
)
router = APIRouter()


@router.post("/exhibitions")
async def start_exhibition(database: TheDatabase, me: Me) -> str:
    entrants = Entrant(me.id), Entrant(bot="beginner")
    match = StoredMatch(new_setup(EXHIBITION, Rules(), entrants), EXHIBITION)
    async with database.write() as connection:
        await insert_match(connection, match, entrants)
    return match.setup.id


WITH_EXHIBITIONS = Registry([*FEATURES, (router, EXHIBITION)])


async def test_a_new_kind_is_played_watched_settled_and_listed_as_it_declares(start_site):
    FINISHED.clear()
    site = await start_site(registry=WITH_EXHIBITIONS)
    player, stranger = await site.guest(), await site.guest()
    match = await player.call("POST", "/exhibitions")
    await deal(await player.sit(match))
    await site.restart()
    seat, spectator = await player.sit(match), await stranger.sit(match)

    assert (seat.seating["kind"], seat.seating["capabilities"]["chat"]) == ("exhibition", "text")
    # If the bot starts, its move would make the command stale.
    await seat.until(lambda update: update["own"]["actions"])
    assert (await seat.command("hint"))["code"] == "aid.practice_only"
    await seat.send(type="chat", kind="text", content="Watch this")
    assert (await seat.receive("chat"))["content"] == "Watch this"
    assert (await player.call("PUT", "/search", {}))["match"] == match

    await resign(seat)
    await spectator.until(lambda update: update["result"])
    assert "chat" not in [message["type"] for message in spectator.received]
    assert FINISHED == [[False, True]]
    assert not await site.rows(select(seats).where(seats.c.exclusive))
    (past,) = await stranger.call("GET", f"/players/{player.id}/matches", kind="exhibition")
    assert (past["id"], past["rating_change"]) == (match, None)


def test_the_api_document_lists_the_registered_kinds():
    schemas = create_app(Settings(), WITH_EXHIBITIONS).openapi()["components"]["schemas"]
    kinds = schemas["Seating"]["properties"]["kind"]["enum"]
    assert kinds == [
        *("event", "exhibition", "friendly", "league", "practice", "private"),
        *("ranked", "rated", "rated-event", "stake"),
    ]


async def test_an_unknown_kind_is_refused_with_the_known_ones(site):
    guest = await site.guest()
    answer = await guest.http.get(f"/players/{guest.id}/statistics?kind=casual")
    assert (answer.status_code, answer.json()["code"]) == (422, "request.invalid")
    assert "ranked" in answer.json()["message"]
