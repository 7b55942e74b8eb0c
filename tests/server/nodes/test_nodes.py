"""Several nodes on one PostgreSQL database behave as one server."""

import asyncio

import pytest
from sqlalchemy import func, select
from websockets.exceptions import ConnectionClosed

from knockwood.server.nodes.shared_node import SharedNode
from knockwood.server.store.tables import commands, matches, ratings, seats
from tests.support.nodes import two_nodes
from tests.support.site import deal, eventually, resign


async def room_across(nodes, **wish):
    host, friend = [await node.guest() for node in nodes]
    code = (await host.call("POST", "/rooms", wish))["code"]
    match = (await friend.call("POST", f"/rooms/{code}/seat"))["match"]
    return await host.sit(match), await friend.sit(match)


async def until_seating(seat, condition):
    while not condition(seat.seating):
        await seat.receive("seating")


def connected(seating):
    return [player["connected"] for player in seating["players"]]


async def test_players_on_different_nodes_queue_play_and_are_rated_once(nodes):
    pair = await nodes[0].ranked_pair(players=[await node.guest() for node in nodes])
    await asyncio.gather(*(seat.play_until(lambda update: update["sheet"]) for seat in pair))
    await pair[0].command("resign")
    await pair[1].until(lambda update: update["result"])

    assert pair[0].update["result"] == pair[1].update["result"]
    for seat in pair:
        assert all(player["rating_change"] for player in seat.seating["players"])
        seqs = [message["seq"] for message in seat.received if message["type"] == "update"]
        assert seqs == list(range(seqs[0], seqs[-1] + 1))
    assert await nodes[0].rows(select(ratings.c.matches)) == [(1,), (1,)]


async def test_presence_and_spectators_are_seen_across_nodes(nodes):
    host, friend = await room_across(nodes)
    for seat in host, friend:
        await until_seating(seat, lambda seating: connected(seating) == [True, True])
    spectator = await (await nodes[1].guest()).sit(host.match)
    await until_seating(host, lambda seating: seating["spectators"] == 1)
    await deal(host, friend)
    assert (await spectator.until(lambda update: update["hand"]))["own"] is None

    await friend.socket.close()
    await until_seating(host, lambda seating: connected(seating) == [True, False])


async def test_chat_crosses_nodes_once_and_respects_blocks(nodes):
    host, friend = await room_across(nodes)
    spectator = await (await nodes[1].guest()).sit(host.match)
    for sender, words in (host, "one"), (friend, "two"):
        await sender.send(type="chat", kind="text", content=words)
        for seat in host, friend, spectator:
            assert (await seat.receive("chat"))["content"] == words

    await host.player.call("PUT", f"/me/blocks/{friend.player.id}")
    for sender, words in (host, "three"), (friend, "four"), (host, "five"), (friend, "six"):
        await sender.send(type="chat", kind="text", content=words)
        for seat in sender, spectator:
            assert (await seat.receive("chat"))["content"] == words

    await host.player.call("PUT", f"/me/blocks/{spectator.player.id}")
    with pytest.raises(ConnectionClosed):
        await spectator.receive("never")


async def test_a_seat_open_on_two_nodes_moves_once_and_a_retry_gets_the_first_answer(nodes):
    mover, _ = await deal(*await room_across(nodes))
    other_node = nodes[mover.player.site is nodes[0]]
    tabs = mover, await (await mover.player.through(other_node)).sit(mover.match)
    seq = mover.update["seq"]
    first, again = await asyncio.gather(*(tab.command("take", id="once", seq=seq) for tab in tabs))
    assert first == again == {"type": "accepted", "id": "once", "seq": seq + 1}

    cards = [option["card"] for option in mover.update["own"]["discards"]]
    answers = await asyncio.gather(*(tab.command(f"discard {cards.pop()}") for tab in tabs))
    assert sorted(answer["type"] for answer in answers) == ["accepted", "refused"]
    assert await nodes[0].rows(select(func.max(commands.c.seq))) == [(seq + 2,)]


async def test_deleting_an_account_closes_its_sockets_on_other_nodes(start_site):
    nodes = await two_nodes(start_site)
    seat = await (await nodes[0].guest()).practise()
    await (await seat.player.through(nodes[1])).call("POST", "/account/deletion", {})
    with pytest.raises(ConnectionClosed):
        await seat.receive("never")


async def test_two_matchmakers_seat_each_player_once_and_take_each_fee_once(start_site):
    nodes = await two_nodes(start_site)
    players = [await nodes[number % 2].veteran() for number in range(4)]
    await asyncio.gather(*(player.call("PUT", "/stakes/search", {"fee": 50}) for player in players))
    found = await asyncio.gather(*(player.matched() for player in players))

    assert len(set(found)) == 2
    assert await nodes[0].rows(select(func.count()).where(seats.c.kind == "stake")) == [(4,)]
    assert [await player.balance() for player in players] == [450] * 4


async def test_a_node_that_stops_hands_over_its_clocks_and_bots(start_site):
    nodes = await two_nodes(start_site, bot_wait_seconds=0)
    player = await nodes[0].guest()
    await player.call("PUT", "/search", {"pool": "quick"})
    seat = await player.sit(await player.matched())
    await seat.play_until(lambda update: update["hand"] and len(update["hand"]["history"]) > 4)
    assert [node.parts.live.lease.matches for node in nodes] == [{seat.match}, set()]

    await nodes[0].stop()
    seat = await (await player.through(nodes[1])).sit(seat.match)
    await seat.play_until(lambda update: update["sheet"])
    assert await nodes[1].rows(select(commands).where(commands.c.text.like("extend%")))


async def test_a_player_whose_node_goes_gets_time_back_though_another_has_the_lease(start_site):
    nodes = await two_nodes(start_site)
    host, friend = await room_across(nodes, clocked=True)
    await deal(host, friend)
    await until_seating(host, lambda seating: all(connected(seating)))
    assert nodes[0].parts.live.lease.matches == {host.match}

    await nodes[1].stop()
    await until_seating(host, lambda seating: connected(seating) == [True, False])
    await host.until(lambda update: update["seq"] > friend.update["seq"])
    assert await nodes[0].rows(select(commands).where(commands.c.text.like("extend%")))


async def test_the_sweep_runs_a_match_that_nobody_came_to(start_site, monkeypatch):
    monkeypatch.setattr("knockwood.table.table.HANDSHAKE_MS", 10)
    nodes = await two_nodes(start_site, lease_seconds=2, turn_seconds=0.02, reserve_seconds=0)
    players = [await node.guest() for node in nodes]
    for player in players:
        await player.call("PUT", "/search", {})

    async def forfeited_and_forgotten():
        for player in players:
            await player.call("GET", "/search")
        ended = await nodes[0].rows(select(matches.c.ending)) == [("forfeit",)]
        return ended and not any(node.parts.live.census().matches for node in nodes)

    await eventually(forfeited_and_forgotten)


async def test_a_node_hears_only_of_the_matches_that_it_serves(start_site, monkeypatch):
    heard, notified = [], SharedNode._notified

    def note(node, topic, keys):
        heard.extend(keys)
        notified(node, topic, keys)

    monkeypatch.setattr(SharedNode, "_notified", note)
    nodes = await two_nodes(start_site)
    _, together = await nodes[0].room_pair()
    await resign(*together)
    assert not heard

    apart = await room_across(nodes)
    await resign(*apart)
    assert set(heard) == {apart[0].match}
