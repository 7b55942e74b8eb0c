"""The runner, in this process, when too much is asked of it or of the server."""

import asyncio
from contextlib import asynccontextmanager, suppress

import pytest

from knockwood.lab.online import runner, seat
from knockwood.lab.online.copies import Copies
from knockwood.lab.online.server import Server
from tests.support.bots import anns_bot
from tests.support.challenges import answer, challenge, states
from tests.support.site import deal, eventually


@pytest.fixture
def database_url():
    """The runner cannot tell which it is."""


@asynccontextmanager
async def running(bot):
    parts = Server(bot.site.url, bot.token), Copies("simple", 1, 10, 2)
    task = asyncio.create_task(runner.Runner(*parts, most_matches=8, league=False).run())
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def answer_to(person, sent):
    async def answered():
        return (state := (await states(person))[sent["id"]]) != "open" and state

    return await eventually(answered)


async def test_one_person_cannot_take_all_its_slow_matches(site):
    bot, person = await anns_bot(site), await site.guest()
    for _ in range(runner.MOST_WITH_ONE_PERSON):
        await answer(bot, "accept", await challenge(person, bot, pace="3d"))
    async with running(bot):
        assert await answer_to(person, await challenge(person, bot, pace="3d")) == "declined"


async def test_it_leaves_an_idle_table_for_one_that_is_waiting(site, monkeypatch):
    monkeypatch.setattr(runner, "_MOST_UNCLOCKED", 1)
    monkeypatch.setattr(seat, "_IDLE_SECONDS", 0.5)
    bot, seats = await anns_bot(site), []
    for person in await site.guest(), await site.guest():
        accepted = await answer(bot, "accept", await challenge(person, bot, pace="3d"))
        seats.append(await person.sit(accepted["match"]))
    async with running(bot):
        assert all(each.update["hand"] for each in await deal(*seats))


async def test_a_full_server_holds_up_no_slow_challenge(start_site):
    site = await start_site(most_matches=1)
    bot, hasty, patient = await anns_bot(site), await site.guest(), await site.guest()
    timed, slow = await challenge(hasty, bot), await challenge(patient, bot, pace="3d")
    await (await site.guest()).practise()
    async with running(bot):
        assert await answer_to(patient, slow) == "accepted"
    assert await states(hasty) == {timed["id"]: "open"}
