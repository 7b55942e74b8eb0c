"""Whatever arrives on a match's socket, the match goes on and the other hand stays private."""

import asyncio
import json
import re

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed
from websockets.frames import Opcode

from knockwood.game.cards import DECK
from knockwood.server.live import audience, player_sockets
from knockwood.server.play import match_sockets
from knockwood.server.runtime import line
from knockwood.server.runtime.line import MOST_MESSAGE_BYTES
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.store.tables import commands
from tests.support.site import deal

CARDS = st.sampled_from([str(card) for card in DECK])
ANY_TEXT = st.text(st.characters(), max_size=30)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ANY_TEXT, inner, max_size=3),
    max_leaves=5,
)
WORDS = "pass draw take discard knock big-gin ready abort undo hint timeout extend pledge [ ] 9"
COMMANDS = st.lists(st.sampled_from(WORDS.split()) | CARDS | ANY_TEXT, max_size=4).map(" ".join)
WELL_FORMED = st.one_of(
    st.fixed_dictionaries(
        {
            "type": st.just("command"),
            "id": st.text("ab'\"\\%", min_size=1, max_size=3),
            "seq": st.integers(0, 12) | st.integers(min_value=0),
            "command": COMMANDS | CARDS.map("discard {}".format) | st.sampled_from(WORDS.split()),
        }
    ),
    st.fixed_dictionaries(
        {
            "type": st.just("chat"),
            "kind": st.sampled_from(["text", "sticker", "reaction"]),
            "content": ANY_TEXT,
        }
    ),
)
FIELDS = st.sampled_from(["type", "id", "seq", "command", "kind", "content", "seat", "match"])
TAMPERED = st.builds(
    lambda message, key, value: message | {key: value}, WELL_FORMED, FIELDS, ANY_JSON
)
FRAMES = st.one_of(
    WELL_FORMED.map(json.dumps),
    (TAMPERED | ANY_JSON).map(json.dumps),
    st.builds(lambda message, end: json.dumps(message)[:end], WELL_FORMED, st.integers(0, 60)),
    st.binary(max_size=40),
)


async def answers_to(seat, frame):
    """All that a frame causes. Messages are handled in order, so a refused marker ends them."""
    start = len(seat.received)
    await seat.socket.send(frame)
    await seat.send(type="command", id="marker", seq=0, command="")
    while (await seat.receive()).get("id") != "marker":
        pass
    return seat.received[start:-1]


def cards_in(messages):
    return set(re.findall(r"\b[A2-9TJQK][SHDC]\b", json.dumps(messages)))


async def test_no_message_moves_or_shows_another_players_cards(site):
    _, seats = await site.room_pair()
    mover, waiter = await deal(*seats)
    await mover.command("take")
    await waiter.until(lambda update: update["hand"]["history"])
    spectator = await (await site.guest()).sit(mover.match)
    public = cards_in([spectator.update["cuts"], spectator.update["hand"]])
    hidden = cards_in(mover.update["own"]) - public
    assert len(hidden) >= 4
    stored = await site.rows(select(commands))
    loop = asyncio.get_running_loop()

    @settings(max_examples=150, suppress_health_check=[HealthCheck.too_slow])
    @given(st.sampled_from([0, 1]), FRAMES)
    @example(0, "[" * 4000)
    @example(0, '{"type": "command", "id": "a", "command": "draw", "seq": ' + "9" * 5000 + "}")
    @example(0, '{"type": "chat", "kind": "text", "content": "a\\u0000\\ud800"}')
    def answered_harmlessly(sender, frame):
        seat = (waiter, spectator)[sender]
        answers = asyncio.run_coroutine_threadsafe(answers_to(seat, frame), loop).result()
        refusals = [answer for answer in answers if answer["type"] == "refused"]
        assert {answer["type"] for answer in answers} <= {"refused", "chat", "seating"}
        assert refusals or answers[-1]["type"] == "chat"
        for refusal in refusals:
            assert refusal["message"]
            assert refusal["code"] not in ("server.unavailable", "move.not_held")
        # A refusal may quote the cards that the sender named, but no others.
        assert not (cards_in(refusals) - cards_in(repr(frame).upper())) & hidden

    await asyncio.to_thread(answered_harmlessly)
    assert await site.rows(select(commands)) == stored
    discard = mover.update["own"]["discards"][0]["card"]
    assert (await mover.command(f"discard {discard}"))["type"] == "accepted"
    await waiter.until(lambda update: update["hand"]["pile"] == [discard])


async def test_the_player_to_move_can_play_only_their_own_cards(site):
    _, seats = await site.room_pair()
    mover, _ = await deal(*seats)
    await mover.command("take")
    # The answer is the same for a card in the other hand as for one in the stock.
    for card in {str(card) for card in DECK} - cards_in(mover.update["own"]):
        for action in "discard", "knock":
            refusal = await mover.command(f"{action} {card}")
            assert refusal["message"] == f"You do not hold {card}."


async def test_the_size_limit_is_exact(site):
    seat = await (await site.guest()).practise()
    await seat.socket.send('{"type": "ping"}'.ljust(MOST_MESSAGE_BYTES))
    await seat.receive("pong")
    await seat.socket.send('{"type": "ping"}'.ljust(MOST_MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed, match=f"1009.*{MOST_MESSAGE_BYTES} bytes"):
        await seat.receive("pong")


async def test_a_flood_is_refused_with_the_wait_even_if_it_is_malformed(site, monkeypatch):
    limit = Limit.SOCKET_MESSAGES_PER_PLAYER
    monkeypatch.setattr(limit, "rate", limit.rate._replace(amount=100, seconds=600))
    seat = await (await site.guest()).practise()
    for _ in range(101):
        await seat.socket.send("{")
    refusals = [await seat.receive("refused") for _ in range(101)]
    assert [each["code"] for each in refusals] == ["message.malformed"] * 100 + ["rate.limited"]
    assert "Try again in" in refusals[-1]["message"]
    assert (await seat.command("resign", id="late"))["id"] == "late"


async def test_sockets_are_limited_for_each_player_and_spectators_for_each_match(site, monkeypatch):
    monkeypatch.setattr(player_sockets, "MOST_SOCKETS_PER_PLAYER", 2)
    monkeypatch.setattr(audience, "MOST_SPECTATORS", 1)
    _, (host, friend) = await site.room_pair()
    await host.player.sit(host.match)
    await (await site.guest()).sit(host.match)
    for player in host.player, await site.guest():
        assert (await (await player.open_socket(host.match)).receive())["code"] == "socket.too_many"
    await friend.player.sit(host.match)


async def test_a_quiet_socket_is_kept_while_it_answers_pings_and_dropped_after(site, monkeypatch):
    monkeypatch.setattr(match_sockets, "_QUIET_SECONDS", 0.5)
    monkeypatch.setattr(line, "_ANSWER_SECONDS", 1.5)
    _, (host, friend) = await site.room_pair()
    pings = []
    answer = host.socket.process_event
    host.socket.process_event = lambda frame: (pings.append(frame.opcode), answer(frame))
    friend.socket.transport.pause_reading()
    while not host.seating["players"][1]["connected"]:
        await host.receive("seating")
    while host.seating["players"][1]["connected"]:
        await host.receive("seating")
    friend.socket.transport.abort()
    await host.send(type="ping")
    await host.receive("pong")
    assert Opcode.PING in pings
