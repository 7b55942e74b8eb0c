"""The load's players. Each has a session, and the sockets and heartbeats that the app has."""

import asyncio
import json
import math
import random
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count
from zlib import crc32

from pydantic_core import from_json

from bench.load_sockets import Socket, Visit
from examples.client import next_command

# About as many commands as the example client needs for a quick match.
MATCH_LENGTH = 200
_ARRIVING_AT_ONCE = 60
_WISH = {"pool": "quick", "people_only": True}
_TAB_HEARTBEAT = 20
_MATCH_HEARTBEAT = 10
_STILL_SEARCHING = 1.5


@dataclass
class Tally:
    """What happened in one stretch of time. Delays are in seconds."""

    moves: int = 0
    matches_ended: int = 0
    delays: list[float] = field(default_factory=list)
    bot_replies: list[float] = field(default_factory=list)
    problems: Counter[str] = field(default_factory=Counter)


class Crowd:
    """Players who join and then stay. `pace` is the mean time between a table's moves.

    A match's sockets go to one node, as with deploy/Caddyfile, unless they are `scattered`.
    """

    seats_per_table = 2

    def __init__(self, ports, pace, scattered=False):
        self.tally = Tally()
        self.seated = 0
        self.players = []
        self.ids = map(str, count())
        self._ports = ports
        self._pace = pace
        self._scattered = scattered
        self._dice = random.Random(0)
        self._door = asyncio.Semaphore(_ARRIVING_AT_ONCE)

    def grow_to(self, tables):
        for number in range(len(self.players), tables * self.seats_per_table):
            self.players.append(asyncio.create_task(self._live(number)))

    async def leave(self):
        for player in self.players:
            player.cancel()
        await asyncio.gather(*self.players, return_exceptions=True)

    def thinking_time(self):
        return self._pace * self._dice.uniform(0.5, 1.5)

    async def _live(self, number):
        raise NotImplementedError

    def _any_port(self):
        return self._dice.choice(self._ports)

    def _port_for(self, path):
        ports = self._ports
        return self._any_port() if self._scattered else ports[crc32(path.encode()) % len(ports)]


class Echoers(Crowd):
    """For the bare server: a socket for each seat, and a message of a move's size as often."""

    async def _live(self, number):
        later, sent_at = asyncio.get_running_loop().call_later, 0.0

        def move():
            nonlocal sent_at
            sent_at = time.perf_counter()
            header = {"type": "command", "id": next(self.ids), "seq": 1}
            socket.send(json.dumps({**header, "command": "discard 5H"}))

        def echoed(_socket, _text):
            self.tally.moves += 1
            self.tally.delays.append(time.perf_counter() - sent_at)
            later(2 * self.thinking_time(), move)

        async with self._door:
            socket = await Socket.open(self._any_port(), f"/{number // 2}/{number % 2}", {}, echoed)
        self.seated += 1
        with closing(socket):
            later(self._dice.uniform(0, 2 * self._pace), move)
            await socket.closed
        raise ConnectionError("The bare server closed a socket.")


class Tab:
    """A player's own socket, which says when their search has changed."""

    def __init__(self):
        self.search_changed = asyncio.Event()

    async def open(self, port, headers):
        path = "/api/v1/me/socket"
        self.socket = await Socket.open(port, path, headers, self._heard, _TAB_HEARTBEAT)
        self.socket.send('{"type":"state","visible":true,"listening":[],"events":[]}')
        return self

    async def wait_for_search(self):
        while not self.search_changed.is_set():
            if self.socket.closed.done():
                raise ConnectionError("The server closed a tab's socket.")
            self.socket.send('{"type":"searching"}')
            try:
                await asyncio.wait_for(self.search_changed.wait(), _STILL_SEARCHING)
            except TimeoutError:
                continue
        self.search_changed.clear()

    def close(self):
        self.socket.close()

    def _heard(self, _socket, text):
        if "search" in from_json(text).get("topics", ()):
            self.search_changed.set()


class Seat:
    """Plays one match as the example client does, but resigns once it is past `resign_at`."""

    def __init__(self, crowd, resign_at):
        self.finished = False
        self._crowd = crowd
        self._resign_at = resign_at
        self._update = self._moving = None
        self._own_seq = self._sent_at = 0

    def heard(self, socket, text):
        arrived_at, message, tally = time.perf_counter(), from_json(text), self._crowd.tally
        if message["type"] == "accepted":
            self._moving, self._own_seq = None, message["seq"]
            tally.moves += 1
        elif message["type"] == "refused":
            self._moving = None
            tally.problems[message["code"]] += 1
        elif message["type"] == "update":
            if self._update:
                own = message["seq"] == self._own_seq
                self._crowd.time(message, own, self._sent_at, arrived_at)
            self._update = message
            if message["result"]:
                tally.matches_ended += message["seat"] == 0
                self.finished = True
                socket.close()
                return
        update = self._update
        if not self._moving and update and update["seq"] >= self._own_seq and next_command(update):
            wait = self._crowd.thinking_time() * bool(update["hand"])
            self._moving = asyncio.get_running_loop().call_later(wait, self._move, socket)

    def _move(self, socket):
        if self.finished:
            return
        update = self._update
        tired = update["hand"] and update["seat"] == 0 and update["seq"] > self._resign_at
        header = {"type": "command", "id": next(self._crowd.ids), "seq": update["seq"]}
        text = json.dumps({**header, "command": "resign" if tired else next_command(update)})
        self._sent_at = time.perf_counter()
        socket.send(text)


class RankedPlayers(Crowd):
    """They queue, play a quick match to the end, and queue again."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._half_timed = {}

    def time(self, update, own, sent_at, arrived_at):
        """From one seat's sending to the other's update. Either may be read here first."""
        key, moment = (update["match"], update["seq"]), sent_at if own else arrived_at
        if (other := self._half_timed.pop(key, None)) is None:
            self._half_timed[key] = own, moment
        elif other[0] != own:
            self.tally.delays.append(abs(moment - other[1]))

    async def _live(self, number):
        async with self._door:
            headers, tab = await self._arrive(number)
            match = await self._find_match(headers, tab)
        # First matches are cut short, so that from the start they end as often as they will later.
        resign_at = self._dice.uniform(0, MATCH_LENGTH)
        with closing(tab):
            while True:
                if match:
                    await self._play(match, headers, resign_at)
                    resign_at = math.inf
                else:
                    await asyncio.sleep(self._dice.uniform(5, 15))
                match = await self._find_match(headers, tab)

    async def _arrive(self, number):
        """A new guest's headers and tab."""
        headers = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        await self._ask(headers, "POST", "/session")
        return headers, await Tab().open(self._any_port(), headers)

    async def _ask(self, headers, *request):
        with closing(Visit(self._any_port(), headers)) as visit:
            return await visit.ask(*request)

    async def _find_match(self, headers, tab):
        tab.search_changed.clear()
        with closing(Visit(self._any_port(), headers)) as visit:
            status = await visit.ask("PUT", "/search", _WISH)
            while status.get("state") == "searching":
                await tab.wait_for_search()
                status = await visit.ask("GET", "/search")
        return self._match_in(status, "match")

    def _match_in(self, answer, field):
        if "code" in answer:
            self.tally.problems[answer["code"]] += 1
        return answer.get(field)

    async def _play(self, match, headers, resign_at=math.inf):
        path, seat = f"/api/v1/matches/{match}/socket", Seat(self, resign_at)
        socket = await Socket.open(
            self._port_for(path), path, headers, seat.heard, _MATCH_HEARTBEAT
        )
        self.seated += 1
        with closing(socket):
            await socket.closed
        self.seated -= 1
        if not seat.finished:
            raise ConnectionError("The server closed a match's socket.")


class PracticePlayers(RankedPlayers):
    """They play `master`. With no person opposite, the delay is to the mover's own update."""

    seats_per_table = 1

    def time(self, update, own, sent_at, arrived_at):
        if own:
            self.tally.delays.append(arrived_at - sent_at)
            return
        self.tally.moves += 1
        if update["hand"]["turn"] == 0 and len(update["hand"]["history"]) > 3:
            self.tally.bot_replies.append(arrived_at - sent_at)

    async def _find_match(self, headers, tab):
        answer = await self._ask(headers, "POST", "/practice", {"bot": "master"})
        return self._match_in(answer, "id")
