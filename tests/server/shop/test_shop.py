import asyncio
import secrets
from collections import Counter

from examples import client
from knockwood.server.coins import ledger
from knockwood.server.shop.items import ITEMS
from tests.support.site import play_out


def cheapest(slot):
    for_sale = [item for item in ITEMS.values() if item.slot == slot and item.price]
    return min(for_sale, key=lambda item: item.price)


async def with_everything(site, player):
    """Buys and equips the cheapest item in each slot."""
    async with site.database.write() as connection:
        await ledger.grant(connection, player.id, 100_000, "daily")
    for slot in "felt", "back", "face", "avatar", "stickers":
        await player.call("PUT", f"/me/items/{cheapest(slot).id}")
        await player.call("PUT", f"/me/outfit/{cheapest(slot).id}")


def test_the_shop_is_stocked():
    for_sale = Counter(item.slot for item in ITEMS.values() if item.price)
    assert min(for_sale["felt"], for_sale["back"]) >= 6
    assert all(for_sale[slot] for slot in ("face", "avatar", "stickers"))


async def test_a_double_click_buys_once(site):
    guest, felt = await site.guest(), cheapest("felt")
    assert await guest.refusal("PUT", f"/me/outfit/{felt.id}") == "item.not_owned"
    await asyncio.gather(*(guest.call("PUT", f"/me/items/{felt.id}") for _ in range(4)))
    mine = await guest.call("PUT", f"/me/outfit/{felt.id}")
    assert (mine["balance"], mine["outfit"]["felt"]) == (500 - felt.price, felt.id)
    assert await guest.refusal("PUT", "/me/items/felt-of-gold") == "item.not_found"


async def test_buying_everything_at_once_never_overdraws(site):
    guest = await site.guest()
    answers = await asyncio.gather(*(guest.http.put(f"/me/items/{item}") for item in ITEMS))
    assert {answer.json().get("code") for answer in answers} == {None, "coins.too_few"}
    mine = await guest.call("GET", "/me/items")
    assert 0 <= mine["balance"] == 500 - sum(ITEMS[item].price for item in mine["owned"])


async def test_the_opponent_sees_the_avatar_the_back_and_the_stickers(site):
    rich, plain = await site.guest(), await site.guest()
    await with_everything(site, rich)
    pair = await site.ranked_pair(players=[rich, plain])
    own, other = sorted(pair, key=lambda seat: seat.player is plain)

    shown = other.seating["players"][own.update["seat"]]
    assert (shown["avatar"], shown["card_back"]) == (
        cheapest("avatar").faces[0],
        cheapest("back").id,
    )
    sticker = {"type": "chat", "kind": "sticker", "content": cheapest("stickers").faces[0]}
    await other.send(**sticker)
    assert (await other.receive("refused"))["code"] == "chat.unknown"
    await own.send(**sticker)
    assert (await other.receive("chat"))["content"] == sticker["content"]


async def test_the_same_deal_and_moves_give_the_same_game_whatever_is_equipped(site, monkeypatch):
    guests = [await site.guest() for _ in range(4)]
    await with_everything(site, guests[0])
    monkeypatch.setattr(client, "CONTRIBUTION", bytes(32))
    games = []
    for host, friend in guests[:2], guests[2:]:
        code = (await host.call("POST", "/rooms", {"rules": {"target": 30}}))["code"]
        with monkeypatch.context() as same_secret:
            same_secret.setattr(secrets, "token_bytes", bytes)
            match = (await friend.call("POST", f"/rooms/{code}/seat"))["match"]
        seat = await host.sit(match)
        await play_out(seat, await friend.sit(match))
        dealt = [message for message in seat.received if message.get("hand")]
        games.append([(update["hand"], update["own"], update["result"]) for update in dealt])
    assert games[0] == games[1]
    assert len(games[0]) > 10
