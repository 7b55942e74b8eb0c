"""Memory while matches, tabs and tournaments come and go: python -m bench.soak --help

Each ranked player is a new guest, who plays one match and leaves. Beside them, organisers hold one
Swiss after another. The server's memory should level off, however many have come and gone.
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil
import uvloop

from bench.load import pause
from bench.load_players import RankedPlayers
from tests.support.accounts import ANN
from tests.support.events import plan
from tests.support.process import ServerProcess

_ORGANISERS = 3
_ENTRANTS = 8
_ROUNDS = 2


class Passers(RankedPlayers):
    tabs = events = 0

    def hold_events(self):
        self.players += [asyncio.create_task(self._organise(each)) for each in range(_ORGANISERS)]

    async def _arrive(self, number):
        self.tabs += 1
        return await super()._arrive(number)

    async def _live(self, number):
        while True:
            headers, tab = await self._arrive(number)
            with closing(tab):
                if match := await self._find_match(headers, tab):
                    await self._play(match, headers)

    async def _organise(self, number):
        own, tab = await self._arrive(number)
        with closing(tab):
            await self._ask(own, "POST", "/account", {**ANN, "name": f"Organiser{number}"})
            while True:
                # The same plan again would be taken for a double tap.
                wish = plan(name=f"Night {self.events}", rounds=_ROUNDS, rules={"target": 25})
                event = await self._ask(own, "POST", "/events", {"club_id": None, "plan": wish})
                await self._hold(f"/events/{event['id']}", own, number)
                self.events += 1

    async def _hold(self, path, own, number):
        entrants = [await self._arrive(number) for _ in range(_ENTRANTS)]
        for headers, _ in entrants:
            await self._ask(headers, "PUT", f"{path}/entry", {"status": "in"})
        for round in range(1, _ROUNDS + 1):
            await self._ask(own, "POST", f"{path}/draw")
            started = await self._ask(own, "POST", f"{path}/rounds/{round}/start")
            assert "pairings" in started, started
            await asyncio.gather(*(self._play_round(headers) for headers, _ in entrants))
        for _, tab in entrants:
            tab.close()

    async def _play_round(self, headers):
        (match,) = await self._ask(headers, "GET", "/me/matches/live")
        await self._play(match["id"], headers)


async def watch(server, options):
    crowd, process = Passers([server.port], options.pace), psutil.Process(server.process.pid)
    crowd.grow_to(options.tables)
    crowd.hold_events()
    began = time.monotonic()
    try:
        for reading in range(1, options.readings + 1):
            due = began + 60 * options.minutes * reading / options.readings
            await pause(crowd, due - time.monotonic())
            tally = crowd.tally
            tally.delays.clear()
            print(
                f"{(time.monotonic() - began) / 60:3.0f} min | "
                f"server {process.memory_info().rss / 1e6:5.1f} MB | {tally.moves} moves, "
                f"{tally.matches_ended} matches, {crowd.tabs} tabs, {crowd.events} tournaments",
                *(f"| {times} x {code}" for code, times in tally.problems.items()),
                flush=True,
            )
    finally:
        await crowd.leave()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--readings", type=int, default=12)
    parser.add_argument("--tables", type=int, default=50, help="ranked ones")
    parser.add_argument("--pace", type=float, default=1, help="seconds between a table's moves")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="knockwood-soak-") as folder:
        server = ServerProcess(Path(folder), trusted_proxies="127.0.0.1").start()
        try:
            uvloop.run(watch(server, options))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
