"""A bot account's matches with people, and what follows from its owner's fate."""

from sqlalchemy import select

from knockwood.server.challenges.expiry import withdraw_barred
from knockwood.server.store.tables import players, ratings, transfers
from tests.support.accounts import ANN
from tests.support.admins import new_admin
from tests.support.bots import anns_bot, come_online, new_bot, sit
from tests.support.challenges import answer, challenge, refused_answer, refused_challenge, states
from tests.support.previews import Head
from tests.support.site import deal, resign


async def seated(person, bot, **terms):
    match = (await answer(bot, "accept", await challenge(person, bot, **terms)))["match"]
    return await person.sit(match), await sit(bot, match)


async def ready_to_play(viewer):
    return [each["player"]["name"] for each in (await viewer.call("GET", "/bots"))["online"]]


async def test_it_is_labelled_with_its_owner_wherever_it_appears(site):
    bot, person = await anns_bot(site), await site.guest()
    await come_online(bot)
    await person.call("PUT", f"/me/follows/{bot.id}")
    own, its = await seated(person, bot)
    shown = [
        own.seating["players"][1],
        (await person.call("GET", "/me/matches/live"))[0]["opponent"],
        (await person.call("GET", "/me/challenges"))[0]["recipient"],
        (await person.call("GET", "/me/inbox"))[0]["opponent"],
        (await person.call("GET", "/me/follows"))[0]["player"],
        (await person.call("GET", "/players", name="knock"))[0]["player"],
        (await person.call("GET", f"/players/{bot.id}"))["player"],
        (await person.call("GET", "/bots"))["online"][0]["player"],
    ]
    await resign(its, own)
    history = f"/players/{person.id}/matches"
    outline = (await bot.call("GET", f"/matches/{own.match}/record"))["outline"]
    shown += (
        (await person.call("GET", history, against="bots"))[0]["opponent"],
        outline["players"][1],
    )
    assert [each["owner"] for each in shown] == [{"id": bot.owner.id, "name": "Ann"}] * len(shown)
    assert "North name: Deep Knock (bot by Ann)\n" in outline["record"]
    code = (await person.call("PUT", f"/matches/{own.match}/share"))["code"]
    preview = Head(await person.http.get(f"{site.url}/to/replay/shared/{code}"))
    assert preview.og["title"].endswith(" v Deep Knock (bot by Ann)")
    assert await person.call("GET", history, against="people") == []
    assert (await person.call("GET", f"/players/{bot.id}/relation"))["wins"] == 1


async def test_it_plays_several_at_once_but_has_no_rating_coins_or_open_table(site):
    bot, first, second = await anns_bot(site), await site.guest(), await site.guest()
    assert await refused_challenge(first, bot, rated=True) == "challenge.bot_unrated"
    assert (await first.call("GET", "/challenges/terms", player_id=bot.id))["rated_left"] == 0
    table = await challenge(first, None, pace="3d")
    assert await refused_answer(bot, "accept", table) == "challenge.not_found"
    for pair in [await seated(first, bot), await seated(second, bot)]:
        await resign(*pair)
    assert await site.rows(select(ratings)) == []
    assert await site.rows(select(transfers).where(transfers.c.target.contains(bot.id))) == []
    rematch = await second.call("POST", f"/matches/{pair[0].match}/rematch")
    assert (await answer(bot, "accept", rematch))["match"]


async def test_a_deleted_bot_or_owner_resigns_and_leaves_nothing_behind(site):
    first, person = await anns_bot(site), await site.guest()
    ann = first.owner
    second = await new_bot(ann, "Second")
    for bot, deletion in [
        (first, ("DELETE", f"/me/bots/{first.id}")),
        (second, ("POST", "/account/deletion", {"password": ANN["password"]})),
    ]:
        tab, (own, its) = await come_online(bot), await seated(person, bot)
        await deal(own, its)
        await ann.call(*deletion)
        assert (await own.until(lambda update: update["result"]))["result"]["winner"] == 0
        await tab.closed()
        assert await bot.refusal("POST", "/session") == "bot.bad_token"
    assert await site.rows(select(players.c.id)) == [(person.id,)]


async def test_a_bot_shares_its_owners_ban_but_keeps_one_of_its_own(site):
    bot, admin = await anns_bot(site), await new_admin(site)
    rogue, tab = await new_bot(bot.owner, "Rogue"), await come_online(bot)
    for each in rogue, bot.owner:
        await admin.call("PUT", f"/admin/players/{each.id}/ban")
    assert await bot.refusal("POST", "/session") == "bot.bad_token"
    assert await ready_to_play(admin) == []
    await tab.closed()
    await admin.call("DELETE", f"/admin/players/{bot.owner.id}/ban")
    assert await bot.call("POST", "/session")
    assert [each["banned"] for each in await bot.owner.call("GET", "/me/bots")] == [False, True]


async def test_an_owners_new_name_reaches_the_bots_tables(site):
    bot, admin = await anns_bot(site), await new_admin(site)
    own, _ = await seated(admin, bot)
    await admin.call("PUT", f"/admin/players/{bot.owner.id}/name", {"name": "Anna"})
    while own.seating["players"][1]["owner"]["name"] != "Anna":
        await own.receive("seating")
    await admin.call("PUT", f"/admin/players/{bot.id}/name", {"name": "Polite Bot"})
    reset = await admin.refusal("POST", f"/admin/players/{bot.id}/reset-link", {})
    assert reset == "site.guest_has_no_password"


async def test_a_block_of_or_by_its_owner_keeps_the_bot_away_too(site):
    bot, bystander = await anns_bot(site), await site.guest()
    await come_online(bot)
    for by_owner in True, False:
        person = await site.guest()
        sent = await challenge(person, bot)
        blocker, blocked = (bot.owner, person) if by_owner else (person, bot.owner)
        await blocker.call("PUT", f"/me/blocks/{blocked.id}")
        assert await refused_answer(bot, "accept", sent) == "challenge.withdrawn"
        await withdraw_barred(site.parts)
        assert await states(person) == {sent["id"]: "withdrawn"}
        assert await refused_challenge(person, bot) == "challenge.not_allowed"
        assert await ready_to_play(person) == []
    assert await ready_to_play(bystander) == ["Deep Knock"]


async def test_a_blocked_owner_cannot_chat_through_the_bot_nor_be_written_to(site):
    bot, person = await anns_bot(site), await site.guest()
    own, its = await seated(person, bot)
    await person.call("PUT", f"/me/blocks/{bot.owner.id}")
    for seat, words in (its, "from the bot"), (own, "to the bot"):
        await seat.send(type="chat", id="one", kind="text", content=words)
        await seat.receive("accepted")
    for seat, words in (its, "from the bot"), (own, "to the bot"):
        await seat.send(type="ping")
        await seat.receive("pong")
        assert [each["content"] for each in seat.received if each["type"] == "chat"] == [words]
    transcript = await person.call("GET", f"/matches/{own.match}/chat")
    assert [each["content"] for each in transcript] == ["to the bot"]


async def test_a_guest_who_signs_in_as_the_owner_plays_on_against_the_bot(site):
    bot, guest = await anns_bot(site), await site.guest()
    own, _ = await seated(guest, bot)
    await guest.call("POST", "/session/sign-in", ANN)
    assert (await guest.sit(own.match)).update["seat"] == 0
    assert len(await guest.call("GET", "/me/bots")) == 1


async def test_a_members_bot_plays_on_a_site_that_is_by_invitation(site):
    bot, admin = await anns_bot(site), await new_admin(site)
    await admin.call("PATCH", "/admin/site", {"by_invitation": True})
    assert await bot.call("POST", "/session") == bot.player
    await deal(*await seated(admin, bot))
