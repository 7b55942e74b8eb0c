"""Real matches over real sockets on loopback, beside a bare server: python -m bench.load --help

Each count of tables is reached, held for a while and reported. Then the bare server of
`load_bare.py` gets the same counts. Every move is on disk before it is acknowledged.
"""

import argparse
import asyncio
import gc
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import uvloop

from bench.load_players import Echoers, PracticePlayers, RankedPlayers, Tally
from knockwood.server.app.listening import allow_many_sockets
from tests.support.postgres import Cluster
from tests.support.process import ServerProcess


@dataclass
class Reading:
    tables: int
    seconds: float
    tally: Tally
    cpu: dict[str, float]
    megabytes: float

    def per_move(self, who):
        """Microseconds of CPU."""
        return 1e6 * self.cpu[who] / self.tally.moves

    def __str__(self):
        tally = self.tally
        parts = [
            f"{self.tables:5} tables",
            f"{tally.moves / self.seconds:5.0f} moves/s",
            f"p50 {_percentile(tally.delays, 50):5.1f} ms",
            f"p99 {_percentile(tally.delays, 99):6.1f} ms",
            f"{self.megabytes:4.0f} MB",
            *(
                f"{who} {self.per_move(who):4.0f} us/move ({used / self.seconds:.0%} of a core)"
                for who, used in self.cpu.items()
            ),
        ]
        if tally.matches_ended:
            parts.append(f"{tally.matches_ended} matches ended")
        if tally.bot_replies:
            parts.append(f"bot's whole turn p99 {_percentile(tally.bot_replies, 99):.0f} ms")
        return " | ".join(parts + [f"{times} x {code}" for code, times in tally.problems.items()])


def _percentile(delays, percent):
    return 1000 * sorted(delays)[len(delays) * percent // 100]


def _cpu(pids, with_children=False):
    seconds = 0.0
    for process in map(psutil.Process, pids):
        for each in [process, *process.children()] if with_children else [process]:
            with suppress(psutil.NoSuchProcess):
                seconds += sum(each.cpu_times()[:4])
    return seconds


def _megabytes(pids):
    processes = [psutil.Process(pid) for pid in pids]
    family = [each for process in processes for each in (process, *process.children())]
    return sum(each.memory_info().rss for each in family) / 1e6


async def measure(crowd, pids, cluster, options):
    def cpu_so_far():
        used = {"server": _cpu(pids, with_children=True), "players": _cpu([os.getpid()])}
        return used | ({"PostgreSQL": _cpu([cluster.pid], with_children=True)} if cluster else {})

    readings = []
    try:
        for tables in options.tables:
            crowd.grow_to(tables)
            give_up_at = time.monotonic() + options.patience
            # A server that admits fewer is measured with as many as it has.
            while crowd.seated < 0.98 * len(crowd.players) and time.monotonic() < give_up_at:
                await pause(crowd, 0.5)
            await pause(crowd, 2 * options.pace)
            # The players' own pauses for garbage would be counted against the server.
            gc.collect()
            gc.disable()
            await pause(crowd, 1)
            crowd.tally, before, began = Tally(), cpu_so_far(), time.monotonic()
            await pause(crowd, options.seconds)
            tally, crowd.tally, seconds = crowd.tally, Tally(), time.monotonic() - began
            cpu = {who: used - before[who] for who, used in cpu_so_far().items()}
            gc.enable()
            seated = crowd.seated // crowd.seats_per_table
            readings.append(Reading(seated, seconds, tally, cpu, _megabytes(pids)))
            print(readings[-1], flush=True)
        return readings
    finally:
        await crowd.leave()


async def pause(crowd, seconds):
    """A player who loses a socket ends the run, since the figures would flatter."""
    await asyncio.sleep(seconds)
    for player in crowd.players:
        if player.done():
            player.result()


@contextmanager
def knockwood(folder, url, options):
    settings = {"database_url": url, "trusted_proxies": "127.0.0.1", "most_matches": options.most}
    with ExitStack() as stack:
        nodes = [ServerProcess(folder / "knockwood", **settings) for _ in range(options.nodes or 1)]
        for node in nodes:
            stack.callback(node.start().kill)
        yield [node.port for node in nodes], [node.process.pid for node in nodes]


@contextmanager
def bare_server(folder, url, options):
    place = {"KNOCKWOOD_DATA_DIR": str(folder / "bare"), "KNOCKWOOD_DATABASE_URL": url}
    command = [sys.executable, "-m", "bench.load_bare", str(max(options.tables))]
    with subprocess.Popen(command, env=os.environ | place, stdout=subprocess.PIPE) as process:
        try:
            yield [int(process.stdout.readline())], [process.pid]
        finally:
            process.kill()


def run(server, players, folder, cluster, options):
    url = cluster.empty_database() if cluster else ""
    with server(folder, url, options) as (ports, pids):
        return uvloop.run(
            measure(players(ports, options.pace, options.scatter), pids, cluster, options)
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("tables", type=int, nargs="*", default=[2500], help="counts of tables, rising")
    add("--seconds", type=float, default=30, help="how long each count is measured")
    add("--patience", type=float, default=180, help="seconds for reaching each count")
    add("--pace", type=float, default=2, help="seconds between a table's moves")
    add("--nodes", type=int, help="this many nodes on PostgreSQL, in place of SQLite")
    add("--scatter", action="store_true", help="send each socket to any node, as round robin does")
    add("--master", action="store_true", help="each table is one player against that bot")
    add("--most", type=int, default=100_000, help="the server's --most-matches")
    add("--no-bare", action="store_true", help="leave the bare server out")
    add("--folder", default="/var/tmp", help="on the disk to be measured")
    options = parser.parse_args()

    allow_many_sockets()
    tempfile.tempdir = options.folder
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="knockwood-load-")))
        if cluster := options.nodes and Cluster(durable=True):
            cluster.start()
            stack.callback(cluster.remove)
        print("Knockwood", flush=True)
        players = PracticePlayers if options.master else RankedPlayers
        ours = run(knockwood, players, folder, cluster, options)
        if not options.no_bare:
            print("The bare server", flush=True)
            for real, bare in zip(
                ours, run(bare_server, Echoers, folder, cluster, options), strict=False
            ):
                ratio = real.per_move("server") / bare.per_move("server")
                print(f"{bare.tables:5} tables: {ratio:.1f} times the bare server's CPU per move")


if __name__ == "__main__":
    main()
