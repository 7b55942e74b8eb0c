"""A flood of tiny pieces ends its connection early, and real use stays under the limits."""

import asyncio

import pytest

from knockwood.server.app.protocols import MOST_PIPELINED
from tests.support.floods import FRAMES, REQUESTS, answer_until_closed
from tests.support.site import PATIENCE

SIZE = 256 * 1024


@pytest.fixture
def database_url():
    """None of this reaches the database."""


@pytest.mark.parametrize("flood", REQUESTS)
async def test_a_flood_of_pieces_closes_the_connection(site, flood, caplog):
    async with asyncio.timeout(PATIENCE):
        answer = await answer_until_closed(site.settings.port, REQUESTS[flood](SIZE))
    assert answer.count(b"200 OK") <= MOST_PIPELINED + 1
    assert flood == "an endless header" or "Invalid HTTP request received." in caplog.messages


@pytest.mark.parametrize("flood", FRAMES)
async def test_a_flood_of_frames_closes_the_socket(site, flood):
    seat = await (await site.guest()).practise()
    seat.socket.transport.write(FRAMES[flood](SIZE))
    async with asyncio.timeout(PATIENCE):
        await seat.socket.wait_closed()
    assert seat.socket.close_code == 1006


async def test_pings_and_a_message_in_fragments_are_answered(site):
    seat = await (await site.guest()).practise()
    await asyncio.gather(*[await seat.socket.ping() for _ in range(20)])
    await seat.socket.send(list('{"type": "ping"}'))
    await seat.receive("pong")
