"""A real server on a real port, inside the test's event loop, and players who use its API."""

import asyncio
import json
import secrets
import ssl
from contextlib import AsyncExitStack, nullcontext
from itertools import count

import httpx
from websockets.asyncio.client import connect

from examples.client import next_command
from knockwood import Rules
from knockwood.server.app import REGISTRY
from knockwood.server.app.listening import listen, web_server
from knockwood.server.app.running import running
from knockwood.server.coins.audit import audit_ledger
from knockwood.server.matches.kinds import kinds_in
from knockwood.server.matches.stored_matches import Entrant, StoredMatch, insert_match, new_setup
from knockwood.server.runtime.clock import now
from knockwood.server.settings import Settings
from knockwood.server.stakes.entry import RANKED_MATCHES_NEEDED
from knockwood.server.store import tables
from knockwood.server.store.opening import open_snapshot

PATIENCE = 60
# Otherwise each client would make its own.
_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


async def eventually(condition):
    """The first true answer of an async `condition`."""
    pause = 0.02
    async with asyncio.timeout(PATIENCE):
        while not (answer := await condition()):
            await asyncio.sleep(pause)
            pause = min(pause * 1.5, 0.15)
    return answer


class RunningSite:
    def __init__(self, registry=REGISTRY, **settings):
        self._registry = registry
        self.settings = Settings(**{"port": 0, "bot_wait_seconds": 600, **settings})
        self._server = AsyncExitStack()
        self._clients = AsyncExitStack()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.settings.port}"

    @property
    def database(self):
        return self.parts.database

    async def start(self):
        listener = self._server.enter_context(listen("127.0.0.1", self.settings.port))
        self.settings.port = listener.getsockname()[1]
        app = await self._server.enter_async_context(running(self.settings, self._registry))
        self.parts = app.state.site
        server = web_server(app)
        server.capture_signals = nullcontext
        serving = asyncio.create_task(server.serve([listener]))

        async def stop_serving():
            server.should_exit = True
            await serving

        self._server.push_async_callback(stop_serving)

    async def stop(self):
        await self._server.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def close(self):
        await self._clients.aclose()
        await self.stop()

    async def browser(self):
        """Someone who has not been here before, and has no session."""
        http = httpx.AsyncClient(
            base_url=f"{self.url}/api/v1", timeout=PATIENCE, verify=_UNUSED_TLS, trust_env=False
        )
        return Visitor(self, await self._clients.enter_async_context(http))

    async def guest(self):
        visitor = await self.browser()
        await visitor.arrive()
        return visitor

    async def rows(self, query):
        async with self.database.read() as connection:
            return (await connection.execute(query)).all()

    async def execute(self, statement):
        async with self.database.write() as connection:
            await connection.execute(statement)

    async def audit(self):
        async with open_snapshot(self.settings.database_url, self.settings.data_dir) as connection:
            return await audit_ledger(connection)

    async def veteran(self):
        """A guest whom the stake tables are open to, with only the starting balance."""
        guest = await self.guest()
        for _ in range(RANKED_MATCHES_NEEDED):
            await self.add_history(guest, "ranked")
        return guest

    async def add_history(self, player, kind, opponent=None, **figures):
        """A match that ended just now, written straight into the history. No coins move."""
        entrants = Entrant(player.id), Entrant(opponent.id) if opponent else Entrant(bot="club")
        kind = kinds_in(self._registry)[kind]
        match = StoredMatch(new_setup(kind, Rules(), entrants), kind)
        ended = {"finished_at": now()}
        async with self.database.write() as connection:
            await insert_match(connection, match, entrants)
            this_match = tables.matches.update().where(tables.matches.c.id == match.setup.id)
            await connection.execute(this_match.values(ending="target", **ended))
            both = tables.seats.update().where(tables.seats.c.match_id == match.setup.id)
            both = both.values(won=False, exclusive=False, **ended)
            await connection.execute(both)
            await connection.execute(both.where(tables.seats.c.seat == 0).values(figures or ended))

    async def stake_pair(self, fee, players):
        for player in players:
            await player.call("PUT", "/stakes/search", {"fee": fee})
        match = await players[0].matched(*players[1:])
        return [await player.sit(match) for player in players]

    async def ranked_pair(self, pool="quick", players=None):
        """Two players' seats in a new ranked match, in seat order, before the shuffle."""
        players = players or [await self.guest(), await self.guest()]
        for player in players:
            await player.call("PUT", "/search", {"pool": pool})
        match = await players[0].matched(*players[1:])
        pair = [await player.sit(match) for player in players]
        return sorted(pair, key=lambda seat: seat.update["seat"])

    async def room_pair(self, **asked):
        """A room's code, and its host's and friend's seats before the shuffle."""
        host, friend = await self.guest(), await self.guest()
        code = (await host.call("POST", "/rooms", asked))["code"]
        match = (await friend.call("POST", f"/rooms/{code}/seat"))["match"]
        return code, [await host.sit(match), await friend.sit(match)]


class Visitor:
    def __init__(self, site, http):
        self.site = site
        self.http = http

    async def arrive(self):
        self.player = await self.call("POST", "/session")
        self.id = self.player["id"]
        return self.player

    async def through(self, node):
        """The same player, whose requests reach another node."""
        there = await node.browser()
        there.http.cookies = self.http.cookies
        there.player, there.id = self.player, self.id
        return there

    async def call(self, method, path, body=None, **query):
        response = await self.http.request(method, path, json=body, params=query or None)
        assert response.is_success, response.text
        return response.json() if response.content else None

    async def refusal(self, method, path, body=None):
        """The code of the refusal that this request must get."""
        response = await self.http.request(method, path, json=body)
        assert response.is_client_error, response.text
        assert response.json()["message"]
        return response.json()["code"]

    async def balance(self):
        return (await self.call("GET", "/me/wallet"))["balance"]

    async def matched(self, *others):
        """Polls, for the others too, since a search that is not asked about is not paired."""

        async def match():
            for other in others:
                await other.call("GET", "/search")
            return (await self.call("GET", "/search"))["match"]

        return await eventually(match)

    async def practise(self, bot="beginner", **rules):
        match = await self.call("POST", "/practice", {"bot": bot, "rules": rules})
        return await self.sit(match["id"])

    async def open_socket(self, match, **options):
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = f"{self.site.url.replace('http', 'ws')}/api/v1/matches/{match}/socket"
        socket = connect(
            address, additional_headers={"Cookie": cookie}, max_queue=None, proxy=None, **options
        )
        return Seat(self, match, await self.site._clients.enter_async_context(socket))

    async def sit(self, match):
        seat = await self.open_socket(match)
        await seat.receive("update")
        return seat


class Seat:
    """One socket on a match. It remembers the latest update and seating that it has read."""

    def __init__(self, player, match, socket):
        self.player = player
        self.match = match
        self.socket = socket
        self.received = []
        self.update = self.seating = None
        self._ids = (f"{secrets.token_hex(4)}-{number}" for number in count())

    async def receive(self, *types):
        """The next message of one of these types, or of any."""
        async with asyncio.timeout(PATIENCE):
            while True:
                message = json.loads(await self.socket.recv())
                self.received.append(message)
                if message["type"] in ("update", "seating"):
                    setattr(self, message["type"], message)
                if not types or message["type"] in types:
                    return message

    async def until(self, condition):
        while not condition(self.update):
            await self.receive("update")
        return self.update

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def command(self, text, **overrides):
        """Send a command, and return the answer to it."""
        message = {"id": next(self._ids), "seq": self.update["seq"], **overrides}
        await self.send(type="command", command=text, **message)
        answer = await self.receive("accepted", "refused")
        if answer["type"] == "accepted":
            await self.until(lambda update: update["seq"] >= answer["seq"])
        return answer

    async def play_until(self, condition):
        """Play as the example client does."""
        while not condition(self.update):
            if text := next_command(self.update):
                answer = await self.command(text)
                assert answer["type"] == "accepted", answer
            else:
                await self.receive("update")
        return self.update


async def deal(*seats):
    """Shuffle. Returns the seats with the one to move first."""
    await asyncio.gather(*(seat.play_until(lambda update: update["hand"]) for seat in seats))
    return sorted(seats, key=lambda seat: seat.update["hand"]["turn"] != seat.update["seat"])


async def play_out(*seats):
    await asyncio.gather(*(seat.play_until(lambda update: update["result"]) for seat in seats))
    return seats[0].update["result"]


async def resign(loser, *others):
    await deal(loser, *others)
    await loser.command("resign")
    for seat in others:
        await seat.until(lambda update: update["result"])
