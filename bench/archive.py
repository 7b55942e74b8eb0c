"""What "Download my matches" costs a server: python -m bench.archive

A player with a short history, and then one with a long history, downloads it from a real server.
Each history is copies of one match to 100. Meanwhile another player pings, as in bench/stalls.py.
Then the zip writer runs alone, beside the standard library's.
"""

import asyncio
import tempfile
import time
import tracemalloc
import zipfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import psutil

from bench.stalls import Bench
from knockwood.server.archives.zip_stream import entry_of, zipped
from knockwood.server.live.journal import write_whole_match
from knockwood.server.matches.command_rows import row_of
from knockwood.server.matches.stored_matches import Entrant, StoredMatch, insert_match
from knockwood.server.practice.kind import PRACTICE
from knockwood.server.runtime.ids import new_id
from knockwood.server.store.opening import open_database
from knockwood.table.table import Table
from tests.support.practice import finished
from tests.support.process import ServerProcess
from tests.support.site import RunningSite

HISTORIES = 10, 100, 1500
ENTRIES = 1_000, 70_000
MIB = 2**20


async def add_history(folder, player_id, count):
    played = finished(target=100)
    table, rows = Table.open(played.table.setup), []
    for command in played.commands:
        before, table = table, table.apply(command)
        rows.append(row_of(before, table))
    entrants = Entrant(player_id), Entrant(bot=table.setup.bots[1])
    async with open_database(None, folder) as database, database.write() as connection:
        for _ in range(count):
            match = StoredMatch(replace(table.setup, id=new_id()), PRACTICE)
            await insert_match(connection, match, entrants)
            copied = [row._replace(match_id=match.setup.id) for row in rows]
            await write_whole_match(connection, match, copied, table._replace(setup=match.setup))


async def download(bench, server, guest, count):
    def memory_and_cpu():
        processes = [server, *server.children()]
        cpu = sum(sum(each.cpu_times()[:2]) for each in processes)
        return sum(each.memory_info().rss for each in processes), cpu

    (most, cpu), measured = memory_and_cpu(), time.monotonic()
    bench.longest.value = 0
    with tempfile.TemporaryFile() as file:
        async with guest.http.stream("GET", "/account/archive.zip") as answer:
            async for piece in answer.aiter_raw():
                file.write(piece)
                if time.monotonic() > measured + 0.2:
                    most, measured = max(most, memory_and_cpu()[0]), time.monotonic()
        stall, size, (last, spent) = bench.longest.value, file.tell(), memory_and_cpu()
        assert sum(name.endswith(".gin") for name in zipfile.ZipFile(file).namelist()) == count
    print(
        f"{count:,} | {size / MIB:.2f} MiB | {max(most, last) / MIB:.1f} MiB | "
        f"{1000 * (spent - cpu) / count:.0f} ms | {1000 * stall:.0f} ms"
    )


async def serve(folder):
    with ExitStack() as stack:
        server = ServerProcess(folder).start()
        stack.callback(server.stop)
        site = RunningSite(port=server.port)
        guests = [await site.guest() for _ in HISTORIES]
        server.stop()
        for guest, count in zip(guests, HISTORIES, strict=True):
            await add_history(folder, guest.id, count)
        process, bench = psutil.Process(server.start().process.pid), Bench(site, stack)
        await bench.seat_bystander()
        print("Matches | Archive | Peak memory, with workers | CPU a match | Longest ping")
        for guest, count in zip(guests, HISTORIES, strict=True):
            await download(bench, process, guest, count)
        bench.longest.value = 0
        await asyncio.sleep(10)
        print(f"With no download, the longest ping in 10 s was {1000 * bench.longest.value:.0f} ms")
        await site.close()


async def ours(names, sink):
    async def entries():
        for name in names:
            yield entry_of(name, b"gin")

    async for piece in zipped(entries()):
        sink.write(piece)


async def standard(names, sink):
    with zipfile.ZipFile(sink, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(name, b"gin")


def peak_memory(write, count):
    with tempfile.TemporaryFile() as sink:
        tracemalloc.start()
        asyncio.run(write((f"{number:032}.gin" for number in range(count)), sink))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / MIB:.1f} MiB"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data_dir:
        asyncio.run(serve(Path(data_dir)))
    print("Entries | Our writer's peak | zipfile's")
    for size in ENTRIES:
        print(f"{size:,} | {peak_memory(ours, size)} | {peak_memory(standard, size)}")
