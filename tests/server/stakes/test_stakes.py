import asyncio

from sqlalchemy import select

from knockwood.server.lobby.matchmaker import make_matches
from knockwood.server.store.tables import matches, ratings, searches
from tests.support.site import eventually, play_out, resign

ENTER = "PUT", "/stakes/search"


async def balances(*players):
    return [await player.balance() for player in players]


async def test_the_winner_takes_both_fees(site):
    players = [await site.veteran(), await site.veteran()]
    pair = await site.stake_pair(200, players)
    assert await balances(*players) == [300, 300]
    assert (await site.audit()).held == 400
    result = await play_out(*pair)

    assert (pair[0].seating["stake"], pair[0].update["rules"]["target"]) == (200, 51)
    for seat in pair:
        assert await seat.player.balance() == (
            700 if seat.update["seat"] == result["winner"] else 300
        )
    assert await site.rows(select(ratings)) == []


async def test_resigning_loses_the_fee_and_aborting_returns_it(site):
    players = [await site.veteran(), await site.veteran()]
    first, _ = await site.stake_pair(50, players)
    await first.command("abort")
    assert await balances(*players) == [500, 500]
    await resign(*await site.stake_pair(50, players))
    assert await balances(*players) == [450, 550]


async def test_a_forfeit_loses_the_fee(start_site):
    site = await start_site(turn_seconds=0.02, reserve_seconds=0)
    pair = await site.stake_pair(50, [await site.veteran(), await site.veteran()])
    await asyncio.gather(*(seat.play_until(lambda update: update["hand"]) for seat in pair))
    assert (await pair[0].until(lambda update: update["result"]))["result"]["ending"] == "forfeit"
    assert sorted(await balances(*(seat.player for seat in pair))) == [450, 550]


async def test_the_fee_is_held_once_and_returned_once(site):
    player = await site.veteran()
    await asyncio.gather(*(player.call(*ENTER, {"fee": 200}) for _ in range(4)))
    assert await player.balance() == 300
    await player.call(*ENTER, {"fee": 500})
    assert await player.balance() == 0
    await asyncio.gather(*(player.call("DELETE", "/search") for _ in range(4)))
    assert await player.balance() == 500
    await player.call(*ENTER, {"fee": 50})
    await player.call("PUT", "/search", {})
    assert await player.balance() == 500


async def test_the_fee_returns_if_nobody_comes(start_site):
    site = await start_site(stake_wait_seconds=0.1)
    player = await site.veteran()
    await player.call(*ENTER, {"fee": 50})

    async def given_up():
        return (await player.call("GET", "/search"))["state"] == "idle"

    await eventually(given_up)
    assert await player.balance() == 500


async def test_the_house_bot_sits_only_if_the_player_agrees(start_site):
    site = await start_site(bot_wait_seconds=0)
    player = await site.veteran()
    assert await player.refusal("PUT", "/stakes/search/bot") == "stake.no_offer"
    await player.call(*ENTER, {"fee": 50})
    await make_matches(site.parts)
    assert (await player.call("GET", "/search"))["bot_offered"]

    await player.call("PUT", "/stakes/search/bot")
    seat = await player.sit(await player.matched())
    assert seat.seating["players"][1]["bot"] == "master"
    assert (await site.audit()).held == 100
    await resign(seat)
    assert await player.balance() == (await site.audit()).issued == 450


async def test_each_refusal_at_the_door_says_why_and_takes_nothing(site):
    newcomer, veteran = await site.guest(), await site.veteran()
    assert await newcomer.refusal(*ENTER, {"fee": 50}) == "stake.locked"
    assert await veteran.refusal(*ENTER, {"fee": -50}) == "stake.unknown"
    await veteran.call(*ENTER, {"fee": 50})
    assert await veteran.refusal(*ENTER, {"fee": 1000}) == "coins.too_few"
    assert (await veteran.call("GET", "/search"))["stake"] == 50
    await site.add_history(veteran, "stake", coins=2900)
    assert await veteran.refusal(*ENTER, {"fee": 200}) == "stake.daily_cap"


async def test_different_fees_and_pairs_at_their_cap_are_kept_apart(site):
    ann, bo, cy = [await site.veteran() for _ in range(3)]
    await site.add_history(ann, "stake", opponent=bo, coins=900)
    for player, fee in (ann, 200), (bo, 200), (cy, 50):
        await player.call(*ENTER, {"fee": fee})
    await make_matches(site.parts)
    assert await site.rows(select(matches).where(matches.c.finished_at.is_(None))) == []


async def test_both_are_told_of_the_cap_between_them_and_a_block_changes_no_answer(site):
    ann, bo, cy = [await site.veteran() for _ in range(3)]
    await site.add_history(ann, "stake", opponent=bo, coins=1000)

    async def told(*players):
        for player in players:
            await player.call("DELETE", "/search")
        for player in players:
            await player.call(*ENTER, {"fee": 50})
        answers = [await player.call("GET", "/search") for player in players]
        await players[-1].call("DELETE", "/search")
        return [(answer["state"], answer["capped"]) for answer in answers]

    assert await told(ann) == [("searching", False)]
    assert await told(ann, bo) == [("searching", True)] * 2
    for other in bo, cy:
        await ann.call("PUT", f"/me/blocks/{other.id}")
    assert await told(ann, bo) == [("searching", True)] * 2
    assert await told(ann, cy) == [("searching", False)] * 2


async def test_deleting_an_account_in_a_stake_match_pays_the_opponent(site):
    leaving, staying = await site.stake_pair(50, [await site.veteran(), await site.veteran()])
    await asyncio.gather(*(s.play_until(lambda update: update["hand"]) for s in (leaving, staying)))
    await leaving.player.call("POST", "/account/deletion", {})
    assert await staying.player.balance() == (await site.audit()).issued == 550


async def test_the_audit_finds_a_fee_with_no_search(site):
    player = await site.veteran()
    await player.call(*ENTER, {"fee": 50})
    (search,) = await site.rows(select(searches))
    await site.execute(searches.delete())
    assert (await site.audit()).faults == [
        f"search:{player.id} has 50 in the ledger, but no longer exists."
    ]
    await site.execute(searches.insert().values(search._asdict()))
