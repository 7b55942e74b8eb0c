"""A win before any hand has finished, against a provisional player."""

import asyncio

import pytest
from sqlalchemy import insert

from knockwood.server.runtime.clock import now
from knockwood.server.store.tables import ratings
from tests.support.accounts import ANN, beat, history, walk_over
from tests.support.site import deal


async def record_of(player):
    """The rating, then the streak on the profile and on the leaderboard."""
    _, quick = (await player.call("GET", f"/players/{player.id}"))["ratings"]
    statistics = await player.call("GET", f"/players/{player.id}/statistics")
    standing = (await player.call("GET", "/leaderboard", pool="quick"))["you"]
    return quick["rating"], statistics["streak"], standing["streak"]


async def test_it_neither_raises_a_rating_nor_changes_a_streak_and_the_quitter_loses(site):
    ann, quitter = await site.guest(), await site.guest()
    await walk_over(site, ann, quitter)
    assert await record_of(ann) == (1500, 0, 0)
    assert await record_of(quitter) == (1338, 0, 0)

    await beat(site, ann, await site.guest())
    await walk_over(site, ann, await site.guest())
    assert await record_of(ann) == (1662, 1, 1)
    assert [match["rating_change"] for match in await history(ann)] == [0, 162, 0]


@pytest.mark.parametrize("way_out", ["forfeit", "deletion"])
async def test_other_ways_of_leaving_earn_the_winner_nothing(start_site, way_out):
    short = {"turn_seconds": 0.05, "reserve_seconds": 0.05}
    site = await start_site(**short if way_out == "forfeit" else {})
    seats = await deal(*await site.ranked_pair())
    if way_out == "deletion":
        await seats[0].player.call("POST", "/account/deletion", {})
    result = (await seats[1].until(lambda update: update["result"]))["result"]
    (winner,) = (seat.player for seat in seats if seat.update["seat"] == result["winner"])
    assert await record_of(winner) == (1500, 0, 0)
    assert await winner.balance() == 500


async def test_a_win_over_an_established_player_counts_at_once(site):
    ann, bo = await site.guest(), await site.guest()
    settled = {"rating": 1500, "deviation": 60, "volatility": 0.06, "played_at": now()}
    await site.execute(insert(ratings).values(player_id=bo.id, pool="quick", **settled))
    await walk_over(site, ann, bo)
    assert await record_of(ann) == (1675, 1, 1)


async def test_a_win_after_one_hand_counts_but_walkovers_bring_no_achievement_nearer(site):
    players = [await site.guest(), await site.guest()]
    for player in players * 2:
        await walk_over(site, player, await site.guest(), "standard")
    winner, loser = await site.ranked_pair("standard", players)
    await asyncio.gather(*(seat.play_until(lambda now: now["sheet"]) for seat in (winner, loser)))
    await loser.command("resign")

    assert (await history(winner.player))[0]["rating_change"] == 162
    assert "streak-3" not in (await winner.player.call("GET", "/me/wallet"))["achieved"]


async def test_it_is_still_no_streak_once_the_guest_has_signed_in(site):
    ann, guest = await site.guest(), await site.guest()
    await ann.call("POST", "/account", ANN)
    await beat(site, ann, await site.guest())
    await walk_over(site, guest, await site.guest())
    await guest.call("POST", "/session/sign-in", ANN)
    assert await record_of(ann) == (1662, 1, 1)


async def test_one_that_was_rated_before_this_rule_keeps_its_place_in_the_streak(site):
    ann = await site.guest()
    rated = {"rated_in": "quick", "rating_change": 0, "rating_after": 1500}
    await site.add_history(ann, "ranked", await site.guest(), won=True, hands=0, **rated)
    assert (await ann.call("GET", f"/players/{ann.id}/statistics"))["streak"] == 1
