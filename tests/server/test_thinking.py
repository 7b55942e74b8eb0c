import os
import signal

import psutil
import pytest

from knockwood.game.errors import KnockwoodError
from knockwood.game.spelling import parse_cards
from knockwood.server.thinking import BOTS
from tests.support.site import RunningSite, eventually


async def test_a_thinker_that_dies_is_replaced_and_a_refusal_keeps_its_code():
    first = await BOTS.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await BOTS.run(os.getpid) not in (first, os.getpid())
    with pytest.raises(KnockwoodError) as refusal:
        await BOTS.run(parse_cards, "11H")
    assert refusal.value.code == "cards.unknown"


async def test_no_thinker_outlives_a_killed_server(server):
    site = RunningSite(port=server.port)
    seat = await (await site.guest()).practise()
    await seat.play_until(lambda update: update["hand"] and len(update["hand"]["history"]) > 5)
    await site.close()
    children = psutil.Process(server.process.pid).children()
    assert children
    server.kill()

    async def all_gone():
        living = psutil.wait_procs(children, timeout=0)[1]
        return all(child.status() == psutil.STATUS_ZOMBIE for child in living)

    await eventually(all_gone)
