"""An event's online matches: who is seated, absence, the time limit, ratings and bots."""

import pytest

from knockwood.server.live import gathering, scheduler
from knockwood.server.ratings import chosen_opponents
from knockwood.server.runtime.clock import MINUTE
from knockwood.server.store.tables import matches
from knockwood.server.tournaments import director, seating
from knockwood.server.tournaments.pairing_store import round_of
from tests.support.events import hold, points
from tests.support.site import deal, play_out, resign


@pytest.fixture
def time_is_up(monkeypatch):
    """Call it to let the five minutes for turning up be over."""
    monkeypatch.setattr("knockwood.table.table.HANDSHAKE_MS", 10)
    monkeypatch.setattr(scheduler, "_RETRY", 20)
    monkeypatch.setattr(director, "_BUSY_RETRY", 20)
    return lambda: [monkeypatch.setattr(each, "TURN_UP_WITHIN", 0) for each in (gathering, seating)]


def statuses(pairing):
    return [entrant["status"] for entrant in pairing["entrants"]]


async def test_the_absent_lose_unrated_and_are_paused_until_they_return(site, time_is_up):
    event = await hold(site, 4, club=True, rated=True)
    half_empty, empty = await event.start()
    absent, came = (event.players[entrant["player_id"]] for entrant in half_empty["entrants"])
    waiting = await came.sit(half_empty["match_id"])
    time_is_up()
    await event.until(lambda seen: seen["round"] == 2 and not seen["pairings"])
    half_empty, empty = (await event.look(round=1))["pairings"]
    assert half_empty["result"] == {"winner": 1, "points": None, "how": "absent"}
    assert (empty["result"]["winner"], statuses(empty)) == (None, ["absent", "absent"])
    await waiting.until(lambda update: update["result"])
    assert [player["rating_change"] for player in waiting.seating["players"]] == [None, None]

    back = event.players[empty["entrants"][0]["player_id"]]
    assert (await event.enter(back))["you"]["pairing"]["round"] == 2
    await event.do("POST", "/end", {})
    season = await absent.call("GET", f"/clubs/{event.club['id']}/season")
    assert [(row["player"]["id"], row["points"]) for row in season] == [(came.id, 2)]


async def test_an_absent_player_who_is_given_the_win_is_back_in(site, time_is_up):
    event = await hold(site, 2)
    [pairing] = await event.start()
    await event.players[pairing["entrants"][1]["player_id"]].sit(pairing["match_id"])
    time_is_up()
    await event.until(lambda seen: seen["round"] == 2)
    await event.decide(pairing, 0)
    assert statuses((await event.look(round=1))["pairings"][0]) == ["in", "in"]


async def test_a_table_waits_for_a_player_in_another_timed_match_but_not_for_ever(
    site, time_is_up, monkeypatch
):
    # These players come, and must have the time to shuffle.
    monkeypatch.setattr("knockwood.table.table.HANDSHAKE_MS", 60_000)
    event = await hold(site, 2, rated=True)
    (busy, free), other = event.players.values(), await site.guest()
    elsewhere = await site.ranked_pair(players=[busy, other])
    await free.call("PUT", "/search", {"people_only": True})
    [pairing] = await event.start()
    assert (pairing["match_id"], pairing["result"]) == (None, None)
    assert (await free.call("GET", "/search"))["state"] == "idle"
    await elsewhere[0].command("resign")
    [pairing] = (await event.until(lambda seen: seen["pairings"][0]["match_id"]))["pairings"]

    second = await hold(site, organiser=event.organiser, name="At the same time")
    for player in busy, other:
        await second.enter(player)
    await deal(*await event.seats(pairing))
    await second.start()
    time_is_up()
    seen = await second.until(lambda seen: seen["round"] == 2)
    assert points(seen) == {other.player["name"]: 1, busy.player["name"]: 0}


@pytest.mark.parametrize("hollywood", [False, True])
async def test_at_the_time_limit_the_hand_is_finished_and_the_higher_score_wins(site, hollywood):
    rules = {"target": 500, "hollywood": hollywood}
    event = await hold(site, 2, rules=rules, rounds=1, round_minutes=30)
    [pairing] = await event.start()
    seats = await event.seats(pairing)
    await deal(*seats)
    await event.age(30 * MINUTE)
    await seats[0].until(lambda update: update["last_hand"])
    result = await play_out(*seats)
    [pairing] = (await event.until(lambda seen: seen["stage"] == "finished"))["pairings"]
    won, lost = (
        pairing["result"]["points"][seat] for seat in (result["winner"], 1 - result["winner"])
    )
    assert (result["ending"], pairing["result"]["winner"]) == ("time", result["winner"])
    assert won > lost == 0
    shown = await seats[0].player.call("GET", f"/matches/{pairing['match_id']}/record")
    assert shown["outline"]["result"] == result


async def test_a_rated_event_pays_no_coins_and_rates_a_pair_only_so_often(site, monkeypatch):
    monkeypatch.setattr(chosen_opponents, "RATED_PER_DAY", 1)
    event = await hold(site, 2, rated=True, rounds=1)
    players = list(event.players.values())
    balances = [await player.balance() for player in players]
    [pairing] = await event.start()
    winner, loser = await event.seats(pairing)
    watcher = await event.organiser.sit(pairing["match_id"])
    await resign(loser, winner)
    assert watcher.update["own"] is None
    assert winner.seating["players"][1]["rating_change"] < 0
    assert [await player.balance() for player in players] == balances

    again = await hold(site, organiser=event.organiser, rated=True, name="Again")
    for player in players:
        await again.enter(player)
    seats = await again.seats((await again.start())[0])
    assert not seats[0].seating["capabilities"]["rated"]


async def test_an_organiser_cannot_end_their_own_rated_match(site):
    event = await hold(site, 1, rated=True)
    await event.enter(event.organiser)
    [pairing] = await event.start()
    for method, path, body in (
        ("PUT", f"/pairings/{pairing['id']}/result", {"winner": None}),
        ("PUT", f"/pairings/{pairing['id']}/cards", {"real_cards": True}),
        ("PUT", "/plan", {**event.seen["plan"], "round_minutes": 10}),
        ("POST", "/end", {}),
    ):
        assert await event.refusal(method, path, body) == "event.own_rated_match"


async def test_bots_fill_an_open_event_give_way_to_people_and_play_each_other(start_site):
    site = await start_site(between_hands_seconds=0.01)
    event = await hold(site, 1, fill_to=4, pace="none", rules={"target": 10}, rounds=1)

    def bots(seen):
        return [row["entrant"]["bot"] for row in seen["standings"] if row["entrant"]["bot"]]

    assert len(bots(await event.do("POST", "/draw"))) == 3
    second = await event.newcomer()
    assert len(bots(await event.look())) == 2
    await event.enter(second, "withdrawn")
    [theirs] = [p for p in await event.start() if all(e["bot"] for e in p["entrants"])]
    seen = await event.until(lambda seen: seen["unfinished"] == 1)
    result = seen["pairings"][theirs["board"] - 1]["result"]
    assert result["how"] == "played"
    assert result["points"][result["winner"]] >= 10


async def test_a_round_that_was_cut_short_in_seating_is_seated_after_a_restart(site, monkeypatch):
    event, seat_some = await hold(site, 6), seating.seat_some

    async def only_the_first(connection, event, after_board, clocks):
        if after_board or (await round_of(connection, event))[0].match_id:
            raise OSError("The database has gone.")
        return await seat_some(connection, event, after_board, clocks)

    await event.do("POST", "/draw")
    with monkeypatch.context() as patch:
        patch.setattr(seating, "_PER_TRANSACTION", 1)
        patch.setattr(director, "seat_some", only_the_first)
        await event.do("POST", "/rounds/1/start")
        first, *rest = (pairing["match_id"] for pairing in (await event.look())["pairings"])
        assert (bool(first), rest) == (True, [None, None])
        await site.restart()
    seen = await event.until(lambda seen: all(each["match_id"] for each in seen["pairings"]))
    assert seen["pairings"][0]["match_id"] == first
    assert len(await site.rows(matches.select())) == 3


async def test_a_full_server_still_seats_every_round(start_site):
    site = await start_site(most_matches=1)
    await deal(*(await site.room_pair(clocked=True))[1])
    assert site.parts.live.full
    event = await hold(site, 4)
    for pairing in await event.start():
        await event.resign(pairing)
    await event.until(lambda seen: seen["round"] == 2)
    assert all(pairing["match_id"] for pairing in await event.start())


async def test_withdrawing_forfeits_a_match_that_has_not_been_dealt_and_no_other(site):
    event = await hold(site, 4, pace="1d")
    dealt, waiting = await event.start()
    await deal(*await event.seats(dealt))
    for pairing in dealt, waiting:
        await event.enter(event.players[pairing["entrants"][0]["player_id"]], "withdrawn")
    results = [pairing["result"] for pairing in (await event.look())["pairings"]]
    assert results == [None, {"winner": 1, "points": None, "how": "forfeit"}]
