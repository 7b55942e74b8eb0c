import time

from knockwood.server.live import live_matches, strain
from tests.support.site import deal, eventually


async def test_a_full_server_refuses_new_matches_and_keeps_those_in_play(start_site):
    site = await start_site(most_matches=1)
    host, latecomer = await site.guest(), await site.veteran()
    code = (await host.call("POST", "/rooms", {}))["code"]
    mover, other = await deal(*await site.ranked_pair())

    for method, path, body in [
        ("POST", "/practice", {"bot": "beginner"}),
        ("POST", "/rooms", {}),
        ("POST", f"/rooms/{code}/seat", None),
        ("PUT", "/search", {}),
        ("PUT", "/stakes/search", {"fee": 50}),
    ]:
        response = await latecomer.http.request(method, path, json=body)
        assert (response.status_code, response.json()["code"]) == (503, "server.full")
        assert response.headers["Retry-After"]
    assert await latecomer.balance() == 500
    assert await latecomer.call("GET", "/me/matches/live") == []

    assert (await mover.player.call("PUT", "/search", {}))["match"] == mover.match
    back = await mover.player.sit(mover.match)
    assert (await back.command("resign"))["type"] == "accepted"
    for seat in mover, other, back:
        await seat.socket.close()

    async def admitted():
        return (await latecomer.http.post(f"/rooms/{code}/seat")).is_success

    await eventually(admitted)


async def test_clocked_rooms_that_nobody_comes_to_do_not_fill_the_server(start_site):
    site = await start_site(most_matches=1)
    host, friend = await site.guest(), await site.guest()
    for _ in range(2):
        code = (await host.call("POST", "/rooms", {"clocked": True}))["code"]
        match = (await friend.call("POST", f"/rooms/{code}/seat"))["match"]
    await friend.sit(match)
    assert site.parts.live.full


async def test_a_node_that_falls_behind_admits_nobody_until_it_has_caught_up(site, monkeypatch):
    monkeypatch.setattr(live_matches, "ALWAYS_ROOM_FOR", 2)
    monkeypatch.setattr(strain, "_BEAT_SECONDS", 0.005)
    player = await site.guest()

    async def admits():
        return (await player.http.post("/practice", json={"bot": "beginner"})).is_success

    async def strained():
        return site.parts.live.strain.strained

    with monkeypatch.context() as patch:
        patch.setattr(strain, "LOOP_WAIT", -1)
        await eventually(strained)
        playing = [await player.practise(), await player.practise()]
        assert not await admits()
        await deal(playing[0])

    async def recovered():
        return not await strained()

    await eventually(recovered)
    assert await admits()


def test_one_long_pause_is_no_strain_but_a_run_of_slow_answers_is():
    gauge = strain.Strain()
    for waits, strained in ([60] + [0] * 49, False), ([0.3, 0] * 15, True), ([0] * 30, True):
        for seconds in waits:
            gauge.waited(time.monotonic() - seconds, strain.DISK_WAIT)
            gauge.beat()
        assert gauge.strained == strained
