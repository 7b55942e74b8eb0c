import asyncio

from sqlalchemy import select

from knockwood.server.coins.ledger import STARTING_BALANCE, lock_wallet
from knockwood.server.operating.upkeep import clear_away
from knockwood.server.players.player import create_guest
from knockwood.server.runtime.clock import DAY, now
from knockwood.server.store.tables import matches, players, rooms, sessions
from tests.support.site import resign


async def let_days_pass(site, days):
    for moment in players.c.created_at, sessions.c.created_at, rooms.c.expires_at:
        await site.execute(moment.table.update().values({moment: moment - days * DAY}))


async def remaining(site, column):
    return {key for (key,) in await site.rows(select(column))}


async def test_only_guests_who_never_played_and_stopped_coming_are_removed(site):
    idle, returning, played, signed_up = [await site.guest() for _ in range(4)]
    await idle.balance()
    await played.call("POST", "/practice", {"bot": "club"})
    await signed_up.call("POST", "/account", {"name": "Ann", "password": "open sesame"})
    await let_days_pass(site, 29)
    await returning.arrive()
    await clear_away(site.parts)
    assert idle.id in await remaining(site, players.c.id)

    await let_days_pass(site, 2)
    await clear_away(site.parts)
    assert await remaining(site, players.c.id) == {returning.id, played.id, signed_up.id}


async def test_nodes_that_clear_away_together_close_each_wallet_once(site):
    async with site.database.write() as connection:
        for _ in range(25):
            await lock_wallet(connection, (await create_guest(connection)).id)
    assert (await site.audit()).issued == 25 * STARTING_BALANCE
    await let_days_pass(site, 31)
    await asyncio.gather(*(clear_away(site.parts) for _ in range(3)))
    assert not await remaining(site, players.c.id)
    audit = await site.audit()
    assert (audit.issued, audit.faults) == (0, [])


async def test_an_expired_room_goes_and_its_matches_stay(site):
    playing, _ = await site.room_pair()
    finished, seats = await site.room_pair()
    await resign(*seats)
    host = seats[0].player
    await let_days_pass(site, 8)
    await clear_away(site.parts)
    assert await host.refusal("GET", f"/rooms/{finished}") == "room.expired"

    await let_days_pass(site, 7)
    await clear_away(site.parts)
    assert await remaining(site, rooms.c.code) == {playing}
    assert await remaining(site, matches.c.room_code) == {playing, None}
    assert len(await host.call("GET", f"/players/{host.id}/matches")) == 1


async def test_a_session_goes_once_its_cookie_has_lapsed(site):
    away, regular = await site.veteran(), await site.veteran()
    this_one = sessions.update().where(sessions.c.player_id == away.id)
    await site.execute(this_one.values(created_at=now() - 402 * DAY))
    await clear_away(site.parts)
    assert await remaining(site, sessions.c.player_id) == {regular.id}
