"""A guest signs in to an account."""

import pytest

from tests.support.accounts import ANN, beat, history, walk_over
from tests.support.site import deal, resign


@pytest.fixture
async def ann(site):
    account = await site.guest()
    await account.call("POST", "/account", ANN)
    return account


async def assert_graph_and_history_agree_with(player, pool, rating):
    profile = await player.call("GET", f"/players/{player.id}")
    (shown,) = (each for each in profile["ratings"] if each["pool"] == pool)
    changes = [match["rating_change"] for match in await history(player) if match["pool"] == pool]
    graph = [1500, *(point["rating"] for point in shown["history"])]
    assert shown["rating"] == graph[-1] == 1500 + sum(filter(None, changes)) == rating


async def test_a_guest_who_signs_in_brings_matches_and_ratings_along(site, ann):
    guest, rival = await site.guest(), await site.guest()
    await resign(await ann.practise())
    pair = await site.ranked_pair(players=[guest, rival])
    assert await guest.refusal("POST", "/session/sign-in", ANN) == "account.in_match"
    await resign(*pair)
    unfinished = await guest.practise()
    await guest.call("POST", "/session/sign-in", ANN)

    assert [match["kind"] for match in await history(ann)] == ["ranked", "practice"]
    assert (await history(rival))[0]["opponent"]["name"] == "Ann"
    assert (await ann.call("GET", "/leaderboard", pool="quick"))["you"]["matches"] == 1
    assert (await ann.sit(unfinished.match)).update["seat"] == 0


async def test_a_guest_who_played_the_account_does_not_become_both_seats(site):
    _, (host, friend) = await site.room_pair()
    await resign(host, friend)
    await host.player.call("POST", "/account", ANN)
    await friend.player.call("POST", "/session/sign-in", ANN)
    assert len(await history(friend.player)) == 1


async def test_only_the_changes_behind_the_accounts_rating_are_shown(site, ann):
    guest, rival = await site.guest(), await site.guest()
    await beat(site, ann, await site.guest())
    await walk_over(site, rival, guest)
    await walk_over(site, rival, guest, "standard")
    await guest.call("POST", "/session/sign-in", ANN)

    assert [match["rating_change"] for match in await history(ann)] == [-162, None, 162]
    await assert_graph_and_history_agree_with(ann, "quick", 1662)
    await assert_graph_and_history_agree_with(ann, "standard", 1338)


async def test_a_rating_lost_to_the_account_itself_stays_behind(site, ann):
    guest = await site.guest()
    await walk_over(site, ann, guest)
    await guest.call("POST", "/session/sign-in", ANN)
    await assert_graph_and_history_agree_with(ann, "quick", 1500)


async def test_coins_that_stay_behind_are_not_shown_as_the_accounts(site, ann):
    guest = await site.guest()
    await site.add_history(guest, "ranked", coins=25)
    await site.add_history(guest, "stake", coins=-200)
    await guest.call("POST", "/session/sign-in", ANN)
    assert [match["coins"] for match in await history(ann)] == [0, 0]
    assert (await ann.call("GET", "/me/wallet"))["earning"]["today"] == 0


@pytest.mark.parametrize("how", ["guest joins", "guest hosts", "before the deal", "by recovery"])
async def test_a_match_against_oneself_is_called_off_with_its_room(site, ann, how):
    guest = await site.guest()
    host, friend = (guest, ann) if how == "guest hosts" else (ann, guest)
    code = (await host.call("POST", "/rooms", {}))["code"]
    match = (await friend.call("POST", f"/rooms/{code}/seat"))["match"]
    if how != "before the deal":
        await deal(await host.sit(match), await friend.sit(match))
    if how == "by recovery":
        new = await ann.call("POST", "/account/recovery-code", {"password": ANN["password"]})
        recovery = {"name": "Ann", "recovery_code": new["recovery_code"], "new_password": "x" * 8}
        await guest.call("POST", "/account/recovery", recovery)
    else:
        await guest.call("POST", "/session/sign-in", ANN)

    assert await guest.call("GET", "/me/matches/live") == await history(guest) == []
    assert await guest.refusal("GET", f"/rooms/{code}") == "room.expired"


async def test_blocks_by_and_against_a_guest_hold_for_the_account(site, ann):
    guest, pest, wary, both = [await site.guest() for _ in range(4)]
    for blocker, blocked in [
        *((guest, other) for other in (pest, both, ann)),
        *((other, guest) for other in (wary, both, ann)),
        (ann, both),
        (both, ann),
    ]:
        await blocker.call("PUT", f"/me/blocks/{blocked.id}")
    await guest.call("POST", "/session/sign-in", ANN)

    async def blocked_by(player):
        return {blocked["id"] for blocked in await player.call("GET", "/me/blocks")}

    assert await blocked_by(ann) == {pest.id, both.id}
    assert await blocked_by(wary) == await blocked_by(both) == {ann.id}
    code = (await wary.call("POST", "/rooms", {}))["code"]
    assert await ann.refusal("POST", f"/rooms/{code}/seat") == "room.blocked"
