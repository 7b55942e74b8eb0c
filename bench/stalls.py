"""What one player's worst input costs the others: python -m bench.stalls [--postgresql]

Every route and the socket get each bad input at its limit, and at a tenth of it. Meanwhile another
player, in another process, pings the server without a pause. Their longest wait is the stall.
"""

import argparse
import asyncio
import multiprocessing
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from itertools import count
from typing import NamedTuple

from websockets.sync.client import connect

from bench.stalls_targets import PARTS
from tests.support.postgres import Cluster
from tests.support.process import ServerProcess
from tests.support.site import RunningSite

TARGET_MS = 20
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
