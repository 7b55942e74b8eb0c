from sqlalchemy import select

from knockwood.server.store.tables import reports
from tests.support.events import hold


async def transcript(reader, match, **query):
    return [line["content"] for line in await reader.call("GET", f"/matches/{match}/chat", **query)]


async def rematch(code, host, friend):
    await host.command("abort")
    await host.player.call("PUT", f"/rooms/{code}/rematch")
    return (await friend.player.call("PUT", f"/rooms/{code}/rematch"))["match"]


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


async def test_a_message_sent_again_is_said_once_even_across_a_rematch(site):
    code, (host, friend) = await site.room_pair()
    for message_id in ["a"] * 12 + ["b"]:
        await host.send(type="chat", id=message_id, kind="text", content=f"say {message_id}")
        assert (await host.receive("accepted", "refused"))["type"] == "accepted"
    await friend.send(type="chat", id="a", kind="text", content="my own a")
    heard = [(await friend.receive("chat"))["content"] for _ in range(3)]
    assert heard == ["say a", "say b", "my own a"]

    again = await host.player.sit(await rematch(code, host, friend))
    await again.send(type="chat", id="b", kind="text", content="say b")
    assert (await again.receive("accepted"))["id"] == "b"
    assert await transcript(host.player, again.match, whole_room=True) == heard


async def test_a_refused_message_is_named_by_its_id(site):
    first, _ = await site.ranked_pair()
    await first.send(type="chat", id="a", kind="text", content="hi")
    refusal = await first.receive("refused")
    assert (refusal["id"], refusal["code"]) == ("a", "chat.no_text")


async def test_players_and_spectators_read_a_rooms_chat_after_a_rematch(site):
    code, (host, friend) = await site.room_pair()
    await host.send(type="chat", kind="text", content="before")
    await friend.receive("chat")
    again = await friend.player.sit(await rematch(code, host, friend))
    await again.send(type="chat", kind="text", content="after")
    await again.receive("chat")

    assert await transcript(host.player, again.match) == ["after"]
    stranger = await site.guest()
    for reader in host.player, stranger:
        assert await transcript(reader, again.match, whole_room=True) == ["before", "after"]
    ranked, _ = await site.ranked_pair()
    path = f"/matches/{ranked.match}/chat?whole_room=true"
    assert await stranger.refusal("GET", path) == "match.not_found"


async def test_someone_who_looks_in_on_a_tournament_reads_none_of_its_chat(site):
    event, stranger = await hold(site, 2), await site.guest()
    [pairing] = await event.start()
    first, second = await event.seats(pairing)
    watching = await stranger.sit(first.match)
    await first.send(type="chat", kind="text", content="between us")
    await second.receive("chat")
    await second.command("resign")
    await watching.until(lambda update: update["result"])

    assert [each for each in watching.received if each["type"] == "chat"] == []
    assert await transcript(stranger, first.match, whole_room=True) == []
    assert await transcript(second.player, first.match, whole_room=True) == ["between us"]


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
