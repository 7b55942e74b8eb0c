from sqlalchemy import select

from knockwood.server.store.tables import reports


async def test_text_in_a_room_arrives_as_typed_and_is_kept(site):
    _, (host, friend) = await site.room_pair()
    typed = "<b>hi</b> '); DROP TABLE chat; -- 👩‍👩‍👧"
    await host.send(type="chat", kind="text", content=f" {typed}\x00\u202e\n")
    heard = await friend.receive("chat")
    assert (heard["seat"], heard["content"]) == (0, typed)
    assert await friend.player.call("GET", f"/matches/{host.match}/chat") == [heard]
    stranger = await site.guest()
    assert await stranger.refusal("GET", f"/matches/{host.match}/chat") == "match.not_found"


async def test_ranked_matches_have_stickers_and_reactions_but_no_text(site):
    first, second = await site.ranked_pair()
    for kind, content, code in [("text", "hi", "chat.no_text"), ("reaction", "hi", "chat.unknown")]:
        await first.send(type="chat", kind=kind, content=content)
        assert (await first.receive("refused"))["code"] == code
    for kind, content in ("sticker", "thumbs-up"), ("reaction", "Good luck!"):
        await first.send(type="chat", kind=kind, content=content)
        assert (await second.receive("chat"))["content"] == content


async def test_chat_is_rate_limited(site):
    _, (host, _) = await site.room_pair()
    for _ in range(11):
        await host.send(type="chat", kind="sticker", content="fire")
    answers = [await host.receive("chat", "refused") for _ in range(11)]
    assert [answer.get("code") for answer in answers] == [None] * 10 + ["rate.limited"]


async def test_a_blocked_player_is_not_heard_and_cannot_join(site):
    _, (host, friend) = await site.room_pair()
    await host.player.call("PUT", f"/me/blocks/{friend.player.id}")
    assert await host.player.call("GET", "/me/blocks") == [friend.player.player]
    await friend.send(type="chat", kind="text", content="unheard")
    await friend.receive("chat")
    await host.send(type="chat", kind="text", content="own")

    assert (await host.receive("chat"))["content"] == "own"
    assert len(await host.player.call("GET", f"/matches/{host.match}/chat")) == 1
    code = (await host.player.call("POST", "/rooms", {}))["code"]
    assert await friend.player.refusal("POST", f"/rooms/{code}/seat") == "room.blocked"


async def test_a_report_is_stored_for_the_host(site):
    _, (host, friend) = await site.room_pair()
    report = {"player": friend.player.id, "match": host.match, "reason": "abuse", "details": "x\0"}
    await host.player.call("POST", "/reports", report)
    (stored,) = await site.rows(select(reports))
    assert (stored.reported_id, stored.match_id, stored.details) == (
        report["player"],
        host.match,
        "x",
    )
    assert await friend.player.refusal("POST", "/reports", report) == "player.yourself"
