"""Every way for two players to meet, with the block made by each of them in turn."""

import pytest
from sqlalchemy import insert, select
from websockets.exceptions import ConnectionClosed

from knockwood.server.lobby import matchmaker
from knockwood.server.store.tables import blocks, matches


async def either_way(first, second):
    """Runs a loop's body once under each one's block."""
    for blocker, blocked in (first, second), (second, first):
        await blocker.call("PUT", f"/me/blocks/{blocked.id}")
        assert await blocker.call("GET", "/me/blocks") == [blocked.player]
        yield
        await blocker.call("DELETE", f"/me/blocks/{blocked.id}")


async def live_matches(site):
    return await site.rows(select(matches).where(matches.c.finished_at.is_(None)))


async def played_room(site):
    code, (host, friend) = await site.room_pair()
    await host.command("abort")
    return f"/rooms/{code}", host.player, friend.player


async def test_a_room_cannot_be_joined(site):
    host, friend = await site.guest(), await site.guest()
    seat = f"/rooms/{(await host.call('POST', '/rooms', {}))['code']}/seat"
    async for _ in either_way(host, friend):
        assert await friend.refusal("POST", seat) == "room.blocked"
    assert (await friend.call("POST", seat))["playing"]


async def test_no_rematch_is_offered_and_the_room_is_not_listed(site):
    room, *players = await played_room(site)
    async for _ in either_way(*players):
        for player in players:
            assert await player.refusal("PUT", f"{room}/rematch") == "room.blocked"
            assert not (await player.call("DELETE", f"{room}/rematch"))["can_rematch"]
            assert await player.call("GET", "/me/rooms", played=True) == []
    for player in players:
        await player.call("PUT", f"{room}/rematch")
    assert len(await live_matches(site)) == 1


async def test_an_earlier_offer_is_neither_seen_nor_accepted_and_does_not_come_back(site):
    room, *players = await played_room(site)
    for offerer, other in players, players[::-1]:
        for blocker, blocked in players, players[::-1]:
            await offerer.call("PUT", f"{room}/rematch")
            await blocker.call("PUT", f"/me/blocks/{blocked.id}")
            assert await other.refusal("PUT", f"{room}/rematch") == "room.blocked"
            await blocker.call("DELETE", f"/me/blocks/{blocked.id}")
            assert (await other.call("GET", room))["wants_rematch"] == [False, False]
    assert await live_matches(site) == []


async def test_an_offer_that_is_stored_beside_a_block_is_hidden(site):
    """The first release left such rows, and so does a guest who brings a block to an account."""
    room, host, friend = await played_room(site)
    await host.call("PUT", f"{room}/rematch")
    await site.execute(insert(blocks).values(player_id=host.id, blocked_id=friend.id))
    assert (await friend.call("GET", room))["wants_rematch"] == [False, False]
    assert await friend.refusal("PUT", f"{room}/rematch") == "room.blocked"


@pytest.mark.parametrize(("path", "wish"), [("/search", {}), ("/stakes/search", {"fee": 50})])
async def test_a_queue_does_not_pair_them(site, path, wish):
    players = [await site.veteran(), await site.veteran()]
    async for _ in either_way(*players):
        for player in players:
            await player.call("PUT", path, wish)
        await matchmaker.make_matches(site.parts)
        assert await live_matches(site) == []
        await players[0].call("DELETE", "/search")
    await players[0].call("PUT", path, wish)
    assert await players[0].matched(players[1])


async def test_a_block_holds_though_it_comes_after_the_pairing(site, monkeypatch):
    first, second = await site.guest(), await site.guest()
    await first.call("PUT", f"/me/blocks/{second.id}")
    pair_up = matchmaker.pair_up
    monkeypatch.setattr(matchmaker, "pair_up", lambda waiting, _, at: pair_up(waiting, (), at))
    for player in first, second:
        await player.call("PUT", "/search", {})
    await matchmaker.make_matches(site.parts)
    assert await live_matches(site) == []


async def test_neither_seat_can_be_watched_or_read(site):
    code, seats = await site.room_pair()
    match, stranger = seats[0].match, await site.guest()
    chat = f"/matches/{match}/chat?whole_room=true"
    for seat in seats:
        async for _ in either_way(seat.player, stranger):
            first_message = await (await stranger.open_socket(match)).receive()
            assert first_message["code"] == await stranger.refusal("GET", chat) == "match.blocked"
            assert await stranger.refusal("POST", f"/rooms/{code}/seat") == "room.blocked"
    assert (await stranger.sit(match)).update["seat"] is None


async def test_a_spectator_is_sent_away_and_the_players_stay(site):
    _, (host, friend) = await site.room_pair()
    blocked, blocker, welcome = [await (await site.guest()).sit(host.match) for _ in range(3)]
    await host.player.call("PUT", f"/me/blocks/{blocked.player.id}")
    await blocker.player.call("PUT", f"/me/blocks/{friend.player.id}")
    for spectator in blocked, blocker:
        with pytest.raises(ConnectionClosed):
            await spectator.receive("never")
    await host.send(type="chat", kind="text", content="still here")
    for seat in host, friend, welcome:
        assert (await seat.receive("chat"))["content"] == "still here"


async def test_neither_hears_the_other_in_a_match_that_carries_on(site):
    _, seats = await site.room_pair()
    async for _ in either_way(*(seat.player for seat in seats)):
        for seat in *seats, *seats:
            await seat.send(type="chat", kind="text", content="hello")
            assert (await seat.receive("chat"))["seat"] == seat.update["seat"]
        for seat in seats:
            lines = await seat.player.call("GET", f"/matches/{seat.match}/chat")
            assert {line["seat"] for line in lines} == {seat.update["seat"]}
