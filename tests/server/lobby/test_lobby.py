import asyncio

import pytest
from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError

from knockwood.bots.levels import LEVELS
from knockwood.server.lobby.cooling_off import barred_until
from knockwood.server.lobby.matchmaker import make_matches
from knockwood.server.lobby.pairing import Search, pair_up
from knockwood.server.ranked.queue import nearest_bot
from knockwood.server.runtime.clock import MINUTE
from knockwood.server.store.tables import matches, ratings, searches, seats
from tests.support.site import deal, play_out, resign


def searching(name, rating, pool="quick", started_at=0):
    return Search(name, pool, False, rating, started_at)


def test_the_window_widens_with_the_wait():
    queue = [searching("a", 1500), searching("b", 1900)]
    assert pair_up(queue, set(), now=1000) == []
    assert pair_up(queue, set(), now=4000) == [tuple(queue)]


def test_the_longest_wait_gets_the_nearest_rating_in_its_own_pool():
    first, far = searching("a", 1500), searching("b", 1580, started_at=1)
    near, elsewhere = searching("c", 1480, started_at=2), searching("d", 1500, "standard")
    assert pair_up([far, elsewhere, near, first], set(), now=10) == [(first, near)]


def test_the_bot_is_the_one_nearest_in_rating():
    assert [nearest_bot(level.rating + 10) for level in LEVELS.values()] == list(LEVELS.values())


def test_the_wait_for_quitting_starts_at_the_third_and_doubles_up_to_half_an_hour():
    waits = [barred_until([0] * quits) // MINUTE for quits in range(10)]
    assert waits == [0, 0, 0, 1, 2, 4, 8, 16, 30, 30]


async def test_two_people_play_a_ranked_match_and_are_rated(site):
    pair = await site.ranked_pair()
    result = await play_out(*pair)

    assert pair[0].update["rules"]["target"] == 50
    assert not pair[0].update["rules"]["open_pile"]
    players = pair[0].seating["players"]
    winner, loser = players[result["winner"]], players[1 - result["winner"]]
    assert (winner["rating"], winner["provisional"]) == (1500, True)
    assert (winner["rating_change"], loser["rating_change"]) == (162, -162)
    assert (await pair[0].player.call("GET", "/search"))["state"] == "idle"


async def test_a_labelled_bot_takes_the_seat_unless_people_only(start_site):
    site = await start_site(bot_wait_seconds=0)
    patient, hasty = await site.guest(), await site.guest()
    await patient.call("PUT", "/search", {"pool": "standard", "people_only": True})
    await hasty.call("PUT", "/search", {"pool": "quick"})
    seat = await hasty.sit(await hasty.matched())
    await resign(seat)

    level = nearest_bot(1500)
    bot = seat.seating["players"][1]
    assert (bot["bot"], bot["rating"], bot["rating_change"]) == (level.id, level.rating, None)
    (past,) = await hasty.call("GET", f"/players/{hasty.id}/matches")
    assert (past["opponent"]["bot"], past["won"]) == (level.id, False)
    status = await patient.call("GET", "/search")
    assert (status["state"], status["bot_in"]) == ("searching", None)


async def test_a_cancelled_or_abandoned_search_is_not_paired(site):
    cancelled, gone, waiting = [await site.guest() for _ in range(3)]
    await cancelled.call("PUT", "/search", {})
    assert (await cancelled.call("DELETE", "/search"))["state"] == "idle"
    await gone.call("PUT", "/search", {})
    await site.execute(update(searches).values(polled_at=searches.c.polled_at - 10_000))
    await waiting.call("PUT", "/search", {})
    await make_matches(site.parts)
    assert await site.rows(select(matches)) == []


async def test_queueing_from_two_tabs_gives_one_match(start_site):
    site = await start_site(bot_wait_seconds=0)
    player = await site.guest()

    async def tab():
        while (await player.call("PUT", "/search", {}))["state"] != "matched":
            await make_matches(site.parts)

    await asyncio.gather(tab(), tab(), tab())
    await make_matches(site.parts)
    assert len(await site.rows(select(matches))) == 1


async def test_the_database_allows_one_live_ranked_seat_each(site):
    first, _ = await site.ranked_pair()
    await first.player.practise()
    with pytest.raises(IntegrityError):
        await site.execute(update(seats).values(exclusive=True))


async def test_both_resigning_at_once_settles_once(site):
    pair = await deal(*await site.ranked_pair())
    answers = await asyncio.gather(*(seat.command("resign") for seat in pair))

    assert sorted(answer.get("code", "") for answer in answers) == ["", "match.over"]
    records = await site.rows(select(ratings.c.matches, ratings.c.wins).order_by(ratings.c.wins))
    assert records == [(1, 0), (1, 1)]


async def test_aborting_is_unrated_and_repeating_it_earns_a_wait(site):
    quitter, other = await site.guest(), await site.guest()
    for _ in range(3):
        pair = await site.ranked_pair(players=[quitter, other])
        seat = next(seat for seat in pair if seat.player is quitter)
        await seat.command("abort")
        assert seat.update["result"] == {"ending": "aborted", "winner": None, "totals": None}
        assert seat.update["own"] is None

    assert await site.rows(select(ratings)) == []
    assert await quitter.refusal("PUT", "/search", {}) == "search.wait"
    assert (await other.call("PUT", "/search", {}))["state"] == "searching"


async def test_a_peek_shows_a_search_without_keeping_it_alive(site):
    gone, waiting = await site.guest(), await site.guest()
    await gone.call("PUT", "/search", {})
    await site.execute(update(searches).values(polled_at=searches.c.polled_at - 10_000))
    assert (await gone.call("GET", "/search", peek=True))["state"] == "searching"
    await waiting.call("PUT", "/search", {})
    await make_matches(site.parts)
    assert await site.rows(select(matches)) == []
    assert await gone.matched(waiting)
