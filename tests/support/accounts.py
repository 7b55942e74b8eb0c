"""An account to sign in to, and quick ways to give a player a ranked record."""

from sqlalchemy import update

from knockwood.server.store.tables import seats
from tests.support.site import resign

ANN = {"name": "Ann", "password": "correct hórse"}


async def history(player):
    return await player.call("GET", f"/players/{(await player.arrive())['id']}/matches")


async def signed_in(site, credentials=ANN):
    device = await site.browser()
    await device.call("POST", "/session/sign-in", credentials)
    return device


async def walk_over(site, winner, loser, pool="quick"):
    """The loser resigns at the deal."""
    pair = await site.ranked_pair(pool, [winner, loser])
    await resign(*sorted(pair, key=lambda seat: seat.player is winner))


async def beat(site, winner, loser):
    """A win that counts. The loser is taken for established, which saves playing a hand."""
    pair = await site.ranked_pair(players=[winner, loser])
    await site.execute(
        update(seats).where(seats.c.match_id == pair[0].match).values(provisional=False)
    )
    await resign(*sorted(pair, key=lambda seat: seat.player is winner))
