import asyncio

import pytest
from sqlalchemy import update
from sqlalchemy.exc import IntegrityError

from knockwood.server.ranked.achievements import achieved
from knockwood.server.runtime.clock import DAY, now
from knockwood.server.store.tables import wallets
from knockwood.server.wallet import summary
from tests.support.site import play_out, resign


async def entries(player, **query):
    return await player.call("GET", "/me/wallet/entries", **query)


async def ranked_pay(seat):
    paid = await entries(seat.player, match=seat.match)
    return sum(entry["amount"] for entry in paid if entry["reason"] == "ranked")


def test_what_earns_each_achievement():
    def ids(gins=0, undercuts=0, shutout=False, streak=0, bot=None):
        return [feat.id for feat in achieved(gins, undercuts, shutout, streak, bot)]

    assert ids(streak=2) == []
    assert ids(gins=2, undercuts=1, shutout=True) == ["gin", "undercut", "shutout"]
    assert ids(streak=5) == ["streak-3", "streak-5"]
    assert ids(bot="club") == ["beat-beginner", "beat-casual", "beat-club"]


async def test_the_starting_balance_is_given_once(site):
    guest = await site.guest()
    assert await asyncio.gather(*(guest.balance() for _ in range(4))) == [500] * 4
    assert [entry["description"] for entry in await entries(guest)] == ["Starting balance"]


async def test_the_daily_bonus_is_paid_once_a_day(site, monkeypatch):
    guest = await site.guest()
    await asyncio.gather(*(guest.call("PUT", "/me/wallet/daily") for _ in range(4)))
    wallet = await guest.call("GET", "/me/wallet")
    assert (wallet["balance"], wallet["daily_ready"]) == (550, False)

    monkeypatch.setattr(summary, "now", lambda: now() + DAY)
    assert (await guest.call("PUT", "/me/wallet/daily"))["balance"] == 600
    newest, *older = await entries(guest)
    assert await entries(guest, before=newest["id"]) == older


async def test_a_ranked_match_pays_both_and_each_achievement_once(site):
    players = [await site.guest(), await site.guest()]
    for player in players * 2:
        await site.add_history(player, "ranked", won=True)
    earned = []
    for is_first in True, False:
        pair = await site.ranked_pair(players=players)
        winner = (await play_out(*pair))["winner"]
        assert [await ranked_pay(pair[seat]) for seat in (winner, 1 - winner)] == [25, 10]
        earned += [(pair[row["winner"]].player, row["outcome"]) for row in won_hands(pair[0])]
        if is_first:
            earned.append((pair[winner].player, "streak-3"))

    for player in players:
        wallet = await player.call("GET", "/me/wallet")
        feats = {feat for who, feat in earned if who is player} - {"knock"}
        assert sorted(set(wallet["achieved"]) - {"shutout"}) == sorted(feats)
        assert len(wallet["achieved"]) == len(set(wallet["achieved"]))
        assert wallet["balance"] == sum(entry["amount"] for entry in await entries(player))


def won_hands(seat):
    return [row for row in seat.update["sheet"] if row["winner"] is not None]


async def test_ranked_pay_is_capped_per_day_and_per_pair(site):
    ann, bo = await site.guest(), await site.guest()
    await site.add_history(ann, "ranked", coins=497)
    await site.add_history(bo, "ranked", opponent=ann, coins=146)
    pair = await site.ranked_pair(players=[ann, bo])
    await play_out(*pair)
    assert {seat.player: await ranked_pay(seat) for seat in pair} == {ann: 3, bo: 4}


async def test_practice_rooms_and_instant_resignations_pay_nothing(site):
    _, room = await site.room_pair(rules={"target": 1})
    await play_out(*room)
    players = [seat.player for seat in room]
    await play_out(await players[0].practise(target=1))
    await resign(*await site.ranked_pair(players=players))
    assert [await player.balance() for player in players] == [500, 500]


async def test_an_entry_names_its_match_and_opponent_even_for_a_fee_paid_before_it(site):
    players = [await site.veteran(), await site.veteran()]
    await players[0].call("PUT", "/stakes/search", {"fee": 200})
    await players[0].call("DELETE", "/search")
    loser, winner = await site.stake_pair(50, players)
    await resign(loser, winner)

    async def listed(seat):
        return [
            (entry["amount"], entry["match"], entry["opponent"] and entry["opponent"]["player_id"])
            for entry in await entries(seat.player)
        ]

    match, no_match = loser.match, [(amount, None, None) for amount in (200, -200, 500)]
    assert await listed(loser) == [(-50, match, winner.player.id), *no_match]
    assert (await listed(winner))[:2] == [(coins, match, loser.player.id) for coins in (100, -50)]


async def test_signing_in_as_new_guests_brings_no_coins(site):
    account = {"name": "Ann", "password": "correct horse"}
    await (await site.guest()).call("POST", "/account", account)
    guest = await site.veteran()
    await guest.call("PUT", "/stakes/search", {"fee": 200})
    await guest.call("POST", "/session/sign-in", account)
    assert await guest.balance() == (await site.audit()).issued == 500


async def test_the_database_refuses_a_negative_balance(site):
    await (await site.guest()).balance()
    with pytest.raises(IntegrityError):
        await site.execute(update(wallets).values(balance=-1))
