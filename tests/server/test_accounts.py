import json

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from knockwood.server.store.tables import chat, players, sessions
from tests.support.site import deal, resign

ANN = {"name": "Ann", "password": "correct hórse"}


async def history(player):
    return await player.call("GET", f"/players/{(await player.arrive())['id']}/matches")


async def signed_in(site, credentials=ANN):
    device = await site.browser()
    await device.call("POST", "/session/sign-in", credentials)
    return device


async def test_a_guest_is_known_by_a_cookie_that_is_stored_hashed(site):
    browser = await site.browser()
    response = await browser.http.post("/session")
    assert response.json()["guest"]
    assert "HttpOnly" in response.headers["set-cookie"]
    assert "SameSite=lax" in response.headers["set-cookie"]
    assert await browser.arrive() == response.json()
    assert browser.http.cookies["knockwood_session"] not in str(await site.rows(select(sessions)))


async def test_signing_up_keeps_the_history_and_works_on_another_device(site):
    ann = await site.guest()
    await resign(await ann.practise())
    made = await ann.call("POST", "/account", ANN)
    assert made["player"] == {**ann.player, "name": "Ann", "guest": False}

    phone = await signed_in(site, {"name": " aNN ", "password": "correct ho\u0301rse"})
    assert len(await history(phone)) == 1
    assert await ann.refusal("POST", "/account", {**ANN, "name": "Bo"}) == "account.exists"
    other = await site.guest()
    assert await other.refusal("POST", "/account", {**ANN, "name": "ＡＮＮ"}) == "name.taken"
    short = {"name": "Bo", "password": "short"}
    assert await other.refusal("POST", "/account", short) == "password.short"


async def test_a_guest_who_signs_in_brings_matches_and_ratings_along(site):
    ann, guest, rival = [await site.guest() for _ in range(3)]
    await ann.call("POST", "/account", ANN)
    await resign(await ann.practise())
    pair = await site.ranked_pair(players=[guest, rival])
    assert await guest.refusal("POST", "/session/sign-in", ANN) == "account.in_match"
    await resign(*pair)
    unfinished = await guest.practise()
    await guest.call("POST", "/session/sign-in", ANN)

    assert [match["kind"] for match in await history(ann)] == ["ranked", "practice"]
    assert (await history(rival))[0]["opponent"]["name"] == "Ann"
    assert (await ann.call("GET", "/leaderboard", pool="quick"))["you"]["matches"] == 1
    assert (await ann.sit(unfinished.match)).update["seat"] == 0


async def test_a_guest_who_played_the_account_does_not_become_both_seats(site):
    _, (host, friend) = await site.room_pair()
    await resign(host, friend)
    await host.player.call("POST", "/account", ANN)
    await friend.player.call("POST", "/session/sign-in", ANN)
    assert len(await history(friend.player)) == 1


async def test_signing_out_here_or_everywhere(site):
    ann = await site.guest()
    await ann.call("POST", "/account", ANN)
    phone, tablet = await signed_in(site), await signed_in(site)
    await phone.call("DELETE", "/session")
    assert await phone.refusal("GET", "/me/rooms") == "session.missing"
    seat = await tablet.practise()

    await ann.call("DELETE", "/session", everywhere=True)
    assert await tablet.refusal("GET", "/me/rooms") == "session.missing"
    with pytest.raises(ConnectionClosed):
        await seat.receive("pong")


async def test_changing_the_password_signs_out_other_devices(site):
    ann = await site.guest()
    await ann.call("POST", "/account", ANN)
    phone = await signed_in(site)
    change = {"password": "a wrong guess", "new_password": "battery staple"}
    assert await ann.refusal("PUT", "/account/password", change) == "password.wrong"
    await ann.call("PUT", "/account/password", {**change, "password": ANN["password"]})

    assert (await ann.arrive())["name"] == "Ann"
    assert await phone.refusal("GET", "/me/rooms") == "session.missing"
    assert await phone.refusal("POST", "/session/sign-in", ANN) == "password.wrong"
    await signed_in(site, {"name": "Ann", "password": "battery staple"})


async def test_the_recovery_code_works_once_however_it_is_typed(site):
    code = (await (await site.guest()).call("POST", "/account", ANN))["recovery_code"]
    typed = code.lower().replace("-", " ").replace("0", "o")
    recovery = {"name": "ann", "recovery_code": typed, "new_password": "battery staple"}
    phone = await site.browser()
    recovered = await phone.call("POST", "/account/recovery", recovery)

    assert recovered["recovery_code"] != code
    assert (await phone.arrive())["name"] == "Ann"
    assert await phone.refusal("POST", "/account/recovery", recovery) == "recovery.wrong"


async def test_guessing_at_one_name_is_limited_without_locking_out_the_address(site):
    await (await site.guest()).call("POST", "/account", ANN)
    guesser = await site.browser()
    guess = {"name": "Bo", "password": "guess"}
    codes = [await guesser.refusal("POST", "/session/sign-in", guess) for _ in range(11)]
    assert codes == ["account.unknown"] * 10 + ["rate.limited"]
    await signed_in(site)


async def test_the_download_holds_the_players_data_and_no_hashes(site):
    _, (host, friend) = await site.room_pair()
    await host.send(type="chat", kind="text", content="hello")
    await resign(host, friend)
    await host.player.call("POST", "/account", ANN)
    data = await host.player.call("GET", "/account/data")

    assert data["player"]["name"] == "Ann"
    assert data["matches"][0]["commands"][-1]["text"] == "resign"
    assert data["chat"][0]["content"] == "hello"
    assert "hash" not in json.dumps(data["player"])


async def test_deleting_an_account_resigns_its_matches_and_leaves_them_anonymised(site):
    leaving, staying = await deal(*await site.ranked_pair())
    await leaving.send(type="chat", kind="sticker", content="fire")
    await staying.receive("chat")
    ann = leaving.player
    await ann.call("POST", "/account", ANN)
    assert await ann.refusal("POST", "/account/deletion", {}) == "password.wrong"
    await ann.call("POST", "/account/deletion", {"password": ANN["password"]})

    (kept,) = await history(staying.player)
    assert (kept["won"], kept["opponent"]["name"]) == (True, "Deleted player")
    assert await site.rows(select(players.c.id)) == [(staying.player.id,)]
    assert await site.rows(select(chat)) == []
    assert (await staying.player.call("POST", "/account", ANN))["player"]["name"] == "Ann"


async def test_choosing_an_avatar(site):
    guest = await site.guest()
    await guest.call("PUT", "/account/avatar", {"avatar": "teapot"})
    assert (await guest.arrive())["avatar"] == "teapot"
    assert await guest.refusal("PUT", "/account/avatar", {"avatar": "owl"}) == "avatar.unknown"
