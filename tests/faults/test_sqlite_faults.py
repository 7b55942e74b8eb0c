"""One server on SQLite, with matches in play. `--long` repeats each fault."""

import asyncio
import resource
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import pytest

from tests.faults.deployment import RESUMES_WITHIN, Deployment
from tests.support.site import deal


@pytest.fixture(scope="module")
def disk(tmp_path_factory):
    """A folder that is a small disk of its own, wherever we are allowed to mount one."""
    folder = tmp_path_factory.mktemp("disk")
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", folder], capture_output=True)
    yield folder
    if folder.is_mount():
        subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture(scope="module")
def site(disk, tmp_path_factory, pytestconfig):
    deployment = Deployment(tmp_path_factory.mktemp("log"), 1, pytestconfig.getoption("long"), disk)
    yield deployment
    deployment.stop()


def repeats(site):
    return range(6 if site.long else 1)


@contextmanager
def filled(disk, process):
    """Without a disk of our own to fill, the kernel is told to refuse the process's writes."""
    limit = resource.RLIMIT_FSIZE
    if disk.is_mount():
        with suppress(OSError):
            (disk / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free + 4096))
    else:
        resource.prlimit(process.pid, limit, (0, resource.RLIM_INFINITY))
    try:
        yield
    finally:
        (disk / "ballast").unlink(missing_ok=True)
        resource.prlimit(process.pid, limit, resource.getrlimit(limit))


async def test_the_disk_fills(site, disk):
    (node,) = site.nodes
    async with site.crowd() as crowd:
        for _ in repeats(site):
            async with site.thinker(node) as thinker:
                # SQLite would otherwise go on for a while in the space that its log already has.
                await asyncio.to_thread(site.empty_the_log)
                with filled(disk, node.process):
                    await crowd.until_refused("server.unavailable")
                    thinker.struck()
                    await asyncio.sleep(site.turn_seconds * 1.1)  # The outage outlasts a turn.
                await crowd.moves_on(RESUMES_WITHIN)
                await thinker.check_time_given_back()


async def test_the_server_is_killed_and_started_again(site):
    (node,) = site.nodes
    async with site.crowd() as crowd:
        for _ in repeats(site):
            async with site.thinker(node) as thinker:
                node.kill()
                thinker.struck()
                await asyncio.to_thread(node.start)
                await crowd.moves_on(RESUMES_WITHIN)
                await thinker.check_time_given_back()


async def test_the_server_freezes_for_longer_than_a_turn(site):
    (node,) = site.nodes
    async with site.crowd() as crowd:
        for _ in repeats(site):
            async with site.thinker(node) as thinker:
                node.process.send_signal(signal.SIGSTOP)
                thinker.struck()
                await asyncio.sleep(site.turn_seconds * 1.1)
                node.process.send_signal(signal.SIGCONT)
                await crowd.moves_on(RESUMES_WITHIN)
                await thinker.check_time_given_back()


async def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(site):
    (node,) = site.nodes
    async with site.crowd() as crowd, site.visitors(node) as visitors:
        _, seats = await visitors.room_pair(rules={"target": 500})
        await deal(*seats)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", node.port))
        stalled = await (await visitors.guest()).open_socket(seats[0].match, sock=narrow)
        stalled.socket.transport.pause_reading()
        for seat in seats:
            while not seat.seating["spectators"]:
                await seat.receive("seating")

        def until_dropped(seat):
            return seat.play_until(lambda _: not seat.seating["spectators"])

        playing = [asyncio.create_task(until_dropped(seat)) for seat in seats]
        done, _ = await asyncio.wait(playing, return_when=asyncio.FIRST_COMPLETED)
        for task in playing:
            task.cancel()
        assert not done.pop().result()["result"]
        stalled.socket.transport.abort()
        await crowd.moves_on(RESUMES_WITHIN)
