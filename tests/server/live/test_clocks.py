import asyncio

from sqlalchemy import select

from knockwood.server.runtime.clock import now
from knockwood.server.store.tables import commands
from tests.support.site import deal, eventually


async def test_three_timeouts_in_a_row_forfeit(start_site):
    site = await start_site(turn_seconds=0.05, reserve_seconds=0.05)
    seats = await site.ranked_pair()
    await deal(*seats)
    final = await seats[0].until(lambda update: update["result"])

    opener = final["hand"]["history"][0]["seat"]
    assert (final["result"]["ending"], final["result"]["winner"]) == ("forfeit", 1 - opener)
    actions = [move["action"] for move in final["hand"]["history"]]
    assert actions == ["pass", "pass", "draw", "discard", "draw", "discard"]
    assert seats[0].seating["players"][opener]["rating_change"] < 0


async def test_a_move_and_its_own_timeout_never_both_count(site):
    _, seats = await site.room_pair(clocked=True)
    mover, _ = await deal(*seats)
    seq = mover.update["seq"]
    async with site.parts.live.cache.hold(mover.match) as live:
        move, timeout = await asyncio.gather(
            mover.command("pass"), live.submit(None, "timeout", seq), return_exceptions=True
        )
        assert (move["type"] == "accepted") == isinstance(timeout, Exception)
        assert live.table.seq == seq + 1

        # And the other way round: the move lands first, and the timeout is too late.
        await live.submit(live.table.turn, "pass")
        (late,) = await asyncio.gather(
            live.submit(None, "timeout", seq + 1), return_exceptions=True
        )
        assert late.code == "table.stale"


async def test_nobody_loses_time_while_the_server_is_down(start_site):
    site = await start_site(turn_seconds=600)
    _, seats = await site.room_pair(clocked=True)
    mover, _ = await deal(*seats)
    await site.stop()
    back_at = now()
    await site.start()

    async def extension():
        return await site.rows(select(commands).where(commands.c.text.like("extend%")))

    await eventually(extension)
    resumed = await mover.player.sit(mover.match)
    time_lost = mover.update["clock"]["turn_left"] - resumed.update["clock"]["turn_left"]
    assert time_lost <= now() - back_at
    assert (await resumed.command("pass", seq=mover.update["seq"]))["type"] == "accepted"


async def test_the_next_hand_is_dealt_even_if_nobody_is_ready(start_site):
    site = await start_site(between_hands_seconds=0.05)
    _, seats = await site.room_pair(clocked=True, rules={"target": 500})
    await asyncio.gather(*(seat.play_until(lambda update: update["sheet"]) for seat in seats))
    await seats[0].until(lambda update: update["hand"]["number"] == 2)
    assert not await site.rows(select(commands).where(commands.c.text == "ready"))
