"""No clock starts on someone who is not at the table."""

import pytest

from knockwood.server.live import gathering, scheduler
from tests.support.site import deal, eventually


@pytest.fixture
def waits(monkeypatch):
    """Shortens the shuffle, and lists each time that its deadline passed without a deal."""
    monkeypatch.setattr("knockwood.table.table.HANDSHAKE_MS", 10)
    monkeypatch.setattr(gathering, "HANDSHAKE_MS", 10)
    monkeypatch.setattr(scheduler, "_RETRY", 20)
    waits, due = [], gathering.Gathering.due

    def noted(self, table, present):
        if (answer := due(self, table, present)) is None:
            waits.append((table.setup.id, present))
        return answer

    monkeypatch.setattr(gathering.Gathering, "due", noted)
    return waits


async def sit_alone(player, match, waits):
    seat = await player.sit(match)

    async def kept_waiting():
        return waits.count((match, 1 << seat.update["seat"])) > 2

    await eventually(kept_waiting)
    assert (await player.sit(match)).update["stage"] == "shuffling"
    return seat


async def joined_room(site):
    host, friend = await site.guest(), await site.guest()
    code = (await host.call("POST", "/rooms", {"clocked": True}))["code"]
    return host, friend, await friend.call("POST", f"/rooms/{code}/seat")


async def test_the_deal_waits_for_the_host_and_then_needs_no_pledge(site, waits):
    host, friend, room = await joined_room(site)
    waiting = await sit_alone(friend, room["match"], waits)
    await host.sit(room["match"])
    dealt = await waiting.until(lambda update: update["hand"])
    assert dealt["clock"]["running"] == dealt["hand"]["turn"]


async def test_a_rematch_waits_for_whoever_offered_it_and_left(site, waits):
    code, (host, friend) = await site.room_pair(clocked=True)
    await host.command("resign")
    await friend.player.call("PUT", f"/rooms/{code}/rematch")
    await friend.socket.close()
    match = (await host.player.call("PUT", f"/rooms/{code}/rematch"))["match"]
    waiting = await sit_alone(host.player, match, waits)
    await friend.player.sit(match)
    assert (await waiting.until(lambda update: update["hand"]))["clock"]["timeouts"] == [0, 0]


async def test_whoever_comes_late_still_has_a_part_in_the_shuffle(site, waits, monkeypatch):
    monkeypatch.setattr(gathering, "HANDSHAKE_MS", 60_000)
    host, friend, room = await joined_room(site)
    waiting = await sit_alone(friend, room["match"], waits)
    late = await host.sit(room["match"])

    async def given_time():
        return (room["match"], 0b11) in waits

    await eventually(given_time)
    await deal(waiting, late)
    assert late.update["shuffle"]["verifiable"]


async def test_a_match_that_someone_never_comes_to_is_aborted(site, waits, monkeypatch):
    host, friend, room = await joined_room(site)
    waiting = await sit_alone(friend, room["match"], waits)
    monkeypatch.setattr(gathering, "LONGEST_WAIT", 0)
    assert (await waiting.until(lambda update: update["result"]))["result"]["ending"] == "aborted"
    (room,) = await host.call("GET", "/me/rooms", played=True)
    assert (room["tally"], room["can_rematch"]) == ([0, 0], True)
