"""What one player's worst input costs the others: python -m bench.stalls [--postgresql]

Every route and the socket get each bad input at its limit, and at a tenth of it. Meanwhile another
player, in another process, pings the server without a pause. Their longest wait is the stall.
"""

import argparse
import asyncio
import multiprocessing
import re
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from itertools import count
from typing import NamedTuple

from websockets.sync.client import connect

from bench.stalls_inputs import HEADERS, RECORDS, TEXTS, compact, dawdled_record, json_bodies
from knockwood.coach.review import MOST_MOVES
from knockwood.server.app import create_app
from knockwood.server.live.audience import MOST_SPECTATORS
from knockwood.server.live.wire import MOST_MESSAGE_BYTES
from knockwood.server.settings import Settings
from knockwood.server.web.guards import MOST_BODY_BYTES, MOST_HEADER_BYTES, MOST_URL_BYTES
from knockwood.table.length import MOST_COMMANDS
from tests.support.long_matches import as_saved, resigned_after
from tests.support.postgres import Cluster
from tests.support.process import ServerProcess
from tests.support.site import RunningSite, deal

TARGET_MS = 20
# Room for what goes around the input: field names, a path, the other headers.
_SPARE_BYTES = 600
_JSON = {"Content-Type": "application/json"}
# A guard's refusal would mean that the input never reached what it was meant for.
_CUT_SHORT = tuple(f'{{"code":"{code}' for code in ("http.41", "http.431", "rate.limited"))


class Timing(NamedTuple):
    stall: float
    answer: float


def _keep_pinging(address, cookie, longest, pings):
    """The rate limit allows a player 200 messages a second."""
    with connect(address, additional_headers={"Cookie": cookie}, proxy=None) as socket:
        while True:
            began = time.perf_counter()
            socket.send('{"type": "ping"}')
            while '"pong"' not in socket.recv():
                pass
            longest.value = max(longest.value, time.perf_counter() - began)
            pings.value += 1
            time.sleep(0.005)


class Bench:
    def __init__(self, site, stack):
        self.site = site
        self.stack = stack
        context = multiprocessing.get_context("spawn")
        self.longest, self.pings = context.Value("d"), context.Value("i")
        self.process = partial(context.Process, target=_keep_pinging, daemon=True)

    async def seat_bystander(self):
        seat = await (await self.site.guest()).practise()
        await seat.play_until(lambda update: update["own"] and update["own"]["actions"])
        address = f"ws://127.0.0.1:{self.site.settings.port}{seat.socket.request.path}"
        cookie = seat.socket.request.headers["Cookie"]
        bystander = self.process(args=(address, cookie, self.longest, self.pings))
        bystander.start()
        self.stack.callback(bystander.kill)
        await self._next_ping()

    async def _next_ping(self):
        seen = self.pings.value
        async with asyncio.timeout(120):
            while self.pings.value == seen:  # noqa: ASYNC110
                await asyncio.sleep(0.001)

    async def time(self, prepare, size):
        """`prepare` gives what to time. The better of two tries, since noise only ever adds."""
        timings = []
        for _ in range(2):
            attack = await prepare(size)
            await self._next_ping()
            self.longest.value, began = 0, time.perf_counter()
            await attack()
            answer = time.perf_counter() - began
            await self._next_ping()
            timings.append(Timing(1000 * self.longest.value, 1000 * answer))
        return min(timings)

    async def report(self, target, inputs, limit):
        """Prints the input that stalls the others longest."""
        at_limit = {name: await self.time(prepare, limit) for name, prepare in inputs.items()}
        name = max(at_limit, key=at_limit.get)
        whole, tenth = at_limit[name], await self.time(inputs[name], limit // 10)
        print(
            f"{target} | {name} | {tenth.answer:.0f} ms | {whole.answer:.0f} ms | "
            f"{tenth.stall:.0f} ms | {whole.stall:.0f} ms{' OVER' * (whole.stall > TARGET_MS)}",
            flush=True,
        )

    def request(self, method, path, body=None, header=None):
        """`path` and `body` are functions of the size. Each try is a new guest's."""

        async def prepare(size):
            http = (await self.site.guest()).http
            headers = _JSON | ({header[0]: header[1](size)} if header else {})
            built = http.build_request(
                method, self.site.url + path(size), content=body and body(size), headers=headers
            )

            async def send():
                answer = await http.send(built)
                assert not answer.text.startswith(_CUT_SHORT), (path(0), answer.text)
                assert not answer.is_server_error, (path(0), answer.text)

            return send

        return prepare


async def routes(bench):
    document = create_app(Settings()).openapi()
    schemas = document["components"]["schemas"]
    for template, operations in document["paths"].items():
        for method, operation in operations.items():
            target, path = f"{method.upper()} {template}", re.sub(r"\{\w+\}", "x", template)
            paths = {"many parameters": lambda size, path=path: f"{path}?{'a&' * (size // 2)}"}
            if "{" in template:
                paths["a long id"] = lambda size, t=template: re.sub(r"\{\w+\}", "a" * size, t)
            inputs = {name: bench.request(method, make) for name, make in paths.items()}
            limit = MOST_URL_BYTES
            if content := operation.get("requestBody", {}).get("content"):
                name = next(iter(content.values()))["schema"].get("$ref", "").rpartition("/")[2]
                bodies = json_bodies(schemas[name]["properties"] if name else ["commands"])
                at_path = partial(bench.request, method, lambda _, path=path: path)
                inputs, limit = {k: at_path(body) for k, body in bodies.items()}, MOST_BODY_BYTES
            await bench.report(target, inputs, limit - _SPARE_BYTES)


async def headers(bench):
    for method, path in ("GET", "/"), ("POST", "/api/v1/practice"), ("GET", "/api/openapi.json"):
        body = (lambda _: "{}") if method == "POST" else None
        at_path = partial(bench.request, method, lambda _, path=path: path, body)
        inputs = {name: at_path(header) for name, header in HEADERS.items()}
        await bench.report(f"Headers of {path}", inputs, MOST_HEADER_BYTES - _SPARE_BYTES)


async def records(bench):
    def posted(route, body):
        return bench.request("POST", lambda _: f"/api/v1/{route}", body)

    def in_json(make, **fields):
        # JSON spends two bytes on a line's end.
        return lambda size: compact(
            {"record": make(size if "\r" not in make(900) else size // 2), **fields}
        )

    limit = MOST_BODY_BYTES * 9 // 10
    files = {name: posted("records/outline", make) for name, make in RECORDS.items()}
    await bench.report("A record's outline", files, limit)
    worst = {name: RECORDS[name] for name in ("carriage returns", "void hands", "endless takes")}
    for route, fields in ("replay", {"seat": 0}), ("retry", {"step": 2, "moves": []}):
        inputs = {
            k: posted(f"records/{route}", in_json(v, hand=1, **fields)) for k, v in worst.items()
        }
        await bench.report(f"A record's {route}", inputs, limit)
    review = posted("records/review", lambda moves: compact({"record": dawdled_record(moves)}))
    await bench.report("A record's review", {"void hands": review}, MOST_MOVES)
    upload = posted("me/matches/offline", lambda size: compact(as_saved(resigned_after(size))))
    await bench.report("An upload", {"void hands": upload}, MOST_COMMANDS)


async def long_matches(bench):
    async def stored(size):
        guest = await bench.site.guest()
        match = await guest.call("POST", "/me/matches/offline", as_saved(resigned_after(size)))
        return guest, match["id"]

    def fetched(path):
        async def prepare(size):
            guest, match = await stored(size)
            return partial(guest.http.get, path.format(match))

        return prepare

    async def reopened(size):
        guest, match = await stored(size)
        return partial(guest.sit, match)

    for target, prepare in {
        "Opening a match": reopened,
        "Downloading its record": fetched("/matches/{}/record"),
        "Downloading your data": fetched("/account/data"),
    }.items():
        await bench.report(target, {"void hands": prepare}, MOST_COMMANDS)


async def sockets(bench):
    def flood(make):
        async def prepare(size):
            seat, frame = await (await bench.site.guest()).practise(), make(size)
            await deal(seat)

            async def send():
                for _ in range(50):
                    await seat.socket.send(frame)
                for _ in range(50):
                    await seat.receive("refused")
                await seat.socket.close()

            return send

        return prepare

    def command(make):
        return lambda size: compact(
            {"type": "command", "id": "a", "seq": 99, "command": make(size // 40)}
        )

    frames = {name: command(make) for name, make in TEXTS.items()}
    frames["unknown keys"] = lambda size: compact(
        {"type": "ping", **dict.fromkeys(range(size // 12), 0)}
    )
    frames["nesting"] = lambda size: "[" * size
    inputs = {name: flood(make) for name, make in frames.items()}
    await bench.report("Fifty socket messages", inputs, MOST_MESSAGE_BYTES)

    async def crowd(size):
        _, seats = await bench.site.room_pair()
        mover, _ = await deal(*seats)
        guests = [await bench.site.guest() for _ in range(1 + size // 30)]

        async def come_and_go():
            coming = (guests[number // 30].sit(mover.match) for number in range(size))
            watching = await asyncio.gather(*coming)
            assert (await mover.command("pass"))["type"] == "accepted"
            await asyncio.gather(*(each.socket.close() for each in watching))

        return come_and_go

    await bench.report("Spectators", {"all at once": crowd}, MOST_SPECTATORS)


PARTS = {part.__name__: part for part in (routes, headers, records, long_matches, sockets)}


async def measure(parts, database_url):
    async def idle(size):
        return partial(asyncio.sleep, size / 1000)

    print(
        "Target | Worst input | Answer at a tenth | At the limit | Stall at a tenth | At the limit"
    )
    for part in parts:
        with ExitStack() as stack:
            settings = {"database_url": database_url()} if database_url else {}
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            server = ServerProcess(folder, trusted_proxies="127.0.0.1", **settings).start()
            stack.callback(server.stop)
            site = _ManyAddresses(port=server.port)
            bench = Bench(site, stack)
            await bench.seat_bystander()
            await bench.report("Baseline", {"nothing, for a second": idle}, 1000)
            await PARTS[part](bench)
            await site.close()


class _ManyAddresses(RunningSite):
    """Each guest comes from an address of their own, so that no rate limit cuts the work short."""

    _numbers = count()

    async def browser(self):
        visitor = await super().browser()
        visitor.http.headers["X-Forwarded-For"] = f"2001:db8:{next(self._numbers):x}::1"
        return visitor


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Only some of: {', '.join(PARTS)}.")
    parser.add_argument("--postgresql", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        cluster = Cluster(durable=True) if arguments.postgresql else None
        if cluster:
            cluster.start()
            stack.callback(cluster.remove)
        asyncio.run(measure(arguments.parts or PARTS, cluster and cluster.empty_database))


if __name__ == "__main__":
    main()
