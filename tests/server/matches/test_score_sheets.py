import asyncio

from sqlalchemy import select

from knockwood.server.store.tables import matches
from knockwood.table.saved_match import saved
from tests.support.practice import finished, saved_in_format_1
from tests.support.site import play_out


async def test_a_match_is_played_stored_and_recorded_with_its_three_games(site):
    guest = await site.guest()
    seat = await guest.practise(target=25, hollywood=True)
    result = await play_out(seat)
    games, sheet = seat.update["hollywood"], seat.update["sheet"]
    assert games["games_won"][result["winner"]] >= 2
    assert games["totals"] == [total["total"] for total in result["totals"]]
    assert seat.update["scores"] == games["games"][2]["scores"]

    await site.restart()
    outline = (await guest.call("GET", f"/matches/{seat.match}/record"))["outline"]
    assert (outline["hollywood"], outline["result"]) == (games, result)
    (past,) = await guest.call("GET", f"/players/{guest.id}/matches")
    points = [sum(row["points"] for row in sheet if row["winner"] == each) for each in (0, 1)]
    assert (past["scores"], past["won"]) == (points, result["winner"] == 0)
    assert past["games_won"] == games["games_won"]


async def test_an_uploaded_match_stores_the_rule_only_if_it_was_on(site):
    guest = await site.guest()
    for on in False, True:
        document = saved(finished(target=1, hollywood=on))
        match = await guest.call("POST", "/me/matches/offline", document)
        ((stored,),) = await site.rows(select(matches.c.rules).where(matches.c.id == match["id"]))
        assert stored == document["rules"]
        assert stored.keys() - saved_in_format_1()["rules"].keys() == (
            {"hollywood"} if on else set()
        )


async def test_the_first_releases_check_of_the_deals_meets_no_rule_that_it_does_not_know(site):
    guest, known = await site.guest(), saved_in_format_1()["rules"].keys()
    for on in False, True:
        seat = await guest.practise(target=1, hollywood=on)
        await play_out(seat)
        outline = (await guest.call("GET", f"/matches/{seat.match}/record"))["outline"]
        opened = (await guest.http.post("/records/outline", content=outline["record"])).json()
        updates = [message for message in seat.received if message["type"] == "update"]
        named = {frozenset(each["rules"].keys() - known) for each in (*updates, outline, opened)}
        assert named == {frozenset({"hollywood"} if on else ())}


async def test_in_a_room_the_list_of_matches_shows_the_first_open_game(site):
    _, (host, friend) = await site.room_pair(rules={"hollywood": True, "target": 1})

    def first_game_closed(update):
        return any(update["hollywood"]["games_won"])

    await asyncio.gather(*(seat.play_until(first_game_closed) for seat in (host, friend)))
    (listed,) = await host.player.call("GET", "/me/matches/live")
    assert listed["scores"] == host.update["scores"] == [0, 0]
    result = await play_out(host, friend)
    assert host.update["hollywood"]["games_won"][result["winner"]] >= 2
