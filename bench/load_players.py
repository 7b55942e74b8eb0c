"""The load's players. Each has its own session and socket, and plays as the example client does."""

import asyncio
import json
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from pydantic_core import from_json
from websockets.asyncio.client import connect

from examples.client import next_command

# About as many commands as the example client needs for a quick match.
MATCH_LENGTH = 200
_ARRIVING_AT_ONCE = 60
_WISH = {"pool": "quick", "people_only": True}


@dataclass
class Tally:
    """What happened in one stretch of time. Delays are in seconds."""

    moves: int = 0
    matches_ended: int = 0
    delays: list[float] = field(default_factory=list)
    bot_replies: list[float] = field(default_factory=list)
    problems: Counter[str] = field(default_factory=Counter)


async def ask(port, method, path, headers, body=None):
    """The answer and the cookie. A full HTTP client would cost more CPU than the server does."""
    content = json.dumps(body or {})
    headers = {"Host": "load", "Connection": "close", "Content-Type": "application/json", **headers}
    lines = [f"{name}: {value}" for name, value in headers.items()]
    lines = [f"{method} /api/v1{path} HTTP/1.1", *lines, f"Content-Length: {len(content)}"]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write("\r\n".join([*lines, "", content]).encode())
    head, _, answer = (await reader.read()).decode().partition("\r\n\r\n")
    writer.close()
    return json.loads(answer), head.partition("set-cookie: ")[2].partition(";")[0]


def open_socket(port, path, headers=None):
    address = f"ws://127.0.0.1:{port}{path}"
    options = {"proxy": None, "compression": None, "ping_interval": None, "open_timeout": 60}
    return connect(address, additional_headers=headers, **options)


class Crowd:
    """Players who join and then stay. `pace` is the mean time between a table's moves."""

    seats_per_table = 2

    def __init__(self, ports, pace):
        self.tally = Tally()
        self.seated = 0
        self.arrived = 0
        self.players = []
        self._ports = ports
        self._pace = pace
        self._dice = random.Random(0)
        self._ids = map(str, count())
        self._door = asyncio.Semaphore(_ARRIVING_AT_ONCE)

    def grow_to(self, tables):
        for number in range(len(self.players), tables * self.seats_per_table):
            self.players.append(asyncio.create_task(self._live(number)))

    async def _live(self, number):
        raise NotImplementedError

    def _any_port(self):
        return self._dice.choice(self._ports)

    def _thinking_time(self):
        return self._pace * self._dice.uniform(0.5, 1.5)


class Echoers(Crowd):
    """For the bare server: as many sockets, and a message of a move's size as often."""

    async def _live(self, number):
        async with self._door:
            socket = await open_socket(self._any_port(), f"/{number // 2}/{number % 2}")
        self.arrived += 1
        self.seated += 1
        async with socket:
            await asyncio.sleep(self._dice.uniform(0, 2 * self._pace))
            while True:
                sent_at = time.perf_counter()
                move = {"type": "command", "id": next(self._ids), "seq": 1, "command": "discard 5H"}
                await socket.send(json.dumps(move))
                await socket.recv()
                self.tally.moves += 1
                self.tally.delays.append(time.perf_counter() - sent_at)
                await asyncio.sleep(2 * self._thinking_time())


class RankedPlayers(Crowd):
    """They queue, play a quick match to the end, and queue again."""

    def __init__(self, ports, pace):
        super().__init__(ports, pace)
        self._half_timed = {}

    async def _live(self, number):
        headers = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        async with self._door:
            _, headers["Cookie"] = await ask(self._any_port(), "POST", "/session", headers)
            match = await self._find_match(headers)
        self.arrived += 1
        # First matches are cut short, so that from the start they end as often as they will later.
        resign_at = self._dice.uniform(0, MATCH_LENGTH)
        while True:
            if match:
                await self._play(match, headers, resign_at)
                resign_at = float("inf")
            else:
                await asyncio.sleep(30)
            match = await self._find_match(headers)

    async def _find_match(self, headers):
        for _ in range(20):
            status, _ = await ask(self._any_port(), "PUT", "/search", headers, _WISH)
            for _ in range(10):
                if "code" in status:
                    self.tally.problems[status["code"]] += 1
                    return None
                if status["match"]:
                    return status["match"]
                await asyncio.sleep(1)
                status, _ = await ask(self._any_port(), "GET", "/search", headers)
        return None

    async def _play(self, match, headers, resign_at):
        path = f"/api/v1/matches/{match}/socket"
        async with open_socket(self._any_port(), path, headers) as socket:
            self.seated += 1
            try:
                await self._converse(socket, resign_at)
            finally:
                self.seated -= 1

    async def _converse(self, socket, resign_at):
        update, moving, own_seq, sent_at = None, None, 0, 0.0

        async def move(after):
            nonlocal sent_at
            await asyncio.sleep(after)
            tired = update["hand"] and update["seat"] == 0 and update["seq"] > resign_at
            header = {"type": "command", "id": next(self._ids), "seq": update["seq"]}
            text = json.dumps({**header, "command": "resign" if tired else next_command(update)})
            sent_at = time.perf_counter()
            await socket.send(text)

        try:
            while True:
                text = await socket.recv(decode=False)
                arrived_at, message = time.perf_counter(), from_json(text)
                if message["type"] == "accepted":
                    moving, own_seq = None, message["seq"]
                    self.tally.moves += 1
                elif message["type"] == "refused":
                    moving = None
                    self.tally.problems[message["code"]] += 1
                elif message["type"] == "update":
                    if update:
                        self._time(message, message["seq"] == own_seq, sent_at, arrived_at)
                    update = message
                    if update["result"]:
                        self.tally.matches_ended += update["seat"] == 0
                        return
                if not moving and update and update["seq"] >= own_seq and next_command(update):
                    moving = asyncio.create_task(move(self._thinking_time() * bool(update["hand"])))
        finally:
            if moving:
                moving.cancel()

    def _time(self, update, own, sent_at, arrived_at):
        """From one seat's sending to the other's update. Either may be read here first."""
        key, moment = (update["match"], update["seq"]), sent_at if own else arrived_at
        if (other := self._half_timed.pop(key, None)) is None:
            self._half_timed[key] = own, moment
        elif other[0] != own:
            self.tally.delays.append(abs(moment - other[1]))


class PracticePlayers(RankedPlayers):
    """They play `master`. With no person opposite, the delay is to the mover's own update."""

    seats_per_table = 1

    async def _find_match(self, headers):
        answer, _ = await ask(self._any_port(), "POST", "/practice", headers, {"bot": "master"})
        if "code" in answer:
            self.tally.problems[answer["code"]] += 1
        return answer.get("id")

    def _time(self, update, own, sent_at, arrived_at):
        if own:
            self.tally.delays.append(arrived_at - sent_at)
            return
        self.tally.moves += 1
        if update["hand"]["turn"] == 0 and len(update["hand"]["history"]) > 3:
            self.tally.bot_replies.append(arrived_at - sent_at)
