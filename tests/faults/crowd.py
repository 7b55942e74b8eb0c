"""Players who keep playing ranked matches through any fault, as the browser client does."""

import asyncio
import json
import random
import secrets
from contextlib import suppress
from typing import NamedTuple

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from examples.client import next_command

_PATIENCE = 2
_NODE_FAILED = (OSError, httpx.HTTPError, WebSocketException)


class Acknowledged(NamedTuple):
    match: str
    seq: int
    seat: int
    client_id: str
    text: str


class Player:
    """Each request and each socket goes to a random node, as through a load balancer."""

    def __init__(self, urls, seed):
        self.acknowledged = []
        self.results = {}
        self.refusals = set()
        self.id = self.match = None
        self.leaving = False
        self._urls = urls
        self._dice = random.Random(seed)
        self._http = httpx.AsyncClient(timeout=_PATIENCE, verify=False)
        self._unanswered = None

    async def play(self):
        async with self._http:
            self.id = (await self._ask("POST", "/session"))["id"]
            while match := await self._find_match():
                self.match, self._unanswered = match, None
                while match not in self.results:
                    with suppress(*_NODE_FAILED):
                        await self._sit()
                    await asyncio.sleep(0.1)
                self.match = None

    async def _ask(self, method, path, body=None):
        while True:
            with suppress(*_NODE_FAILED):
                url = f"{self._dice.choice(self._urls)}/api/v1{path}"
                response = await self._http.request(method, url, json=body)
                assert response.status_code in (200, 201, 503), response.text
                return response.raise_for_status().json()
            await asyncio.sleep(0.1)

    async def _find_match(self):
        status = {"state": "idle"}
        while not self.leaving:
            if status["state"] == "idle":
                status = await self._ask("PUT", "/search", {"pool": "quick"})
            elif status["match"]:
                return status["match"]
            else:
                await asyncio.sleep(0.2)
                status = await self._ask("GET", "/search")
        return (await self._ask("DELETE", "/search"))["match"]

    async def _sit(self):
        node = self._dice.choice(self._urls).replace("http", "ws")
        cookie = {"Cookie": f"knockwood_session={self._http.cookies['knockwood_session']}"}
        address = f"{node}/api/v1/matches/{self.match}/socket"
        patience = {"open_timeout": _PATIENCE, "close_timeout": 0}
        async with connect(address, additional_headers=cookie, proxy=None, **patience) as socket:
            await self._converse(socket)

    async def _converse(self, socket):
        update, answered_at = None, 0
        if self._unanswered:
            await socket.send(json.dumps(self._unanswered))
        while True:
            message = await self._receive(socket)
            if message["type"] == "update":
                update = message
            elif message["type"] == "accepted":
                sent, self._unanswered, answered_at = self._unanswered, None, message["seq"]
                assert message["id"] == sent["id"]
                answer = self.match, answered_at, update["seat"], sent["id"], sent["command"]
                self.acknowledged.append(Acknowledged(*answer))
            elif message["type"] == "refused":
                self.refusals.add(message["code"])
                if message["code"] == "server.unavailable":
                    return
                assert message["id"], message
                self._unanswered = None
            if self._unanswered or update is None or update["seq"] < answered_at:
                continue
            if update["result"]:
                self.results[self.match] = update["result"]
                return
            if text := self._choose(update):
                await asyncio.sleep(self._dice.uniform(0, 0.1))
                header = {"type": "command", "id": secrets.token_hex(8), "seq": update["seq"]}
                self._unanswered = {**header, "command": text}
                await socket.send(json.dumps(self._unanswered))

    async def _receive(self, socket):
        """A node that does not answer a ping is frozen."""
        with suppress(TimeoutError):
            return json.loads(await asyncio.wait_for(socket.recv(), 0.3))
        await socket.send('{"type": "ping"}')
        return json.loads(await asyncio.wait_for(socket.recv(), _PATIENCE / 2))

    def _choose(self, update):
        # Short matches, so that faults also strike while matches are starting and being settled.
        tired = update["stage"] == "showdown" and self._dice.random() < 0.3
        return "resign" if update["hand"] and (tired or self.leaving) else next_command(update)


class Crowd:
    def __init__(self, urls, size):
        self.players = [Player(urls, seed) for seed in range(size)]
        self.playing = asyncio.gather(*(player.play() for player in self.players))

    @property
    def acknowledged(self):
        return [answer for player in self.players for answer in player.acknowledged]

    async def until(self, condition, seconds=60):
        async with asyncio.timeout(seconds):
            while not condition():
                if self.playing.done():
                    self.playing.result()
                await asyncio.sleep(0.02)

    async def moves_on(self, seconds=60):
        """Wait until every player has finished a match, or made more moves than one turn holds."""
        before = {each: (len(each.acknowledged), len(each.results)) for each in self.players}

        def moved_on(player):
            moves, results = before[player]
            return len(player.acknowledged) > moves + 2 or len(player.results) > results

        await self.until(lambda: all(map(moved_on, self.players)), seconds)

    async def until_refused(self, code):
        for player in self.players:
            player.refusals.clear()
        await self.until(lambda: any(code in player.refusals for player in self.players))

    async def leave(self):
        for player in self.players:
            player.leaving = True
        await asyncio.wait_for(self.playing, 60)
