"""A tab's socket says which topic has changed, to the right players, after the commit."""

import pytest
from sqlalchemy import delete
from websockets.exceptions import InvalidStatus

from knockwood.server.news.open_tabs import MOST_TABS_PER_PLAYER
from knockwood.server.news.publishing import announce, publish
from knockwood.server.store.tables import sessions
from knockwood.server.tabs.ended_sessions import close_signed_out_sockets
from tests.support.accounts import ANN
from tests.support.tabs import connect_tab, open_tab


async def test_each_tab_of_the_player_hears_after_the_commit_and_nobody_else_does(site):
    ann, bob = await site.guest(), await site.guest()
    first, second, bobs = await open_tab(ann), await open_tab(ann), await open_tab(bob)
    async with site.database.write() as connection:
        publish(connection, "challenges", ann.id, None)
        await first.say(type="ping")
        assert not first.unheeded
    await first.hear("challenges")
    await second.hear("challenges")

    site.parts.news.publish("room", bob.id)
    await bobs.hear("room")
    assert not bobs.unheeded


async def test_what_is_rolled_back_is_never_told(site):
    ann = await site.guest()
    tab = await open_tab(ann)

    async def fail():
        async with site.database.write() as connection:
            publish(connection, "challenges", ann.id)
            raise LookupError

    with pytest.raises(LookupError):
        await fail()
    async with site.database.write() as connection:
        publish(connection, "room", ann.id)
    await tab.hear("room")
    assert not tab.unheeded


async def test_a_public_topic_reaches_only_tabs_that_listen_and_once_on_starting_to(site):
    ann = await site.guest()
    listening, other = await open_tab(ann, listening=["tables"]), await open_tab(ann)
    await listening.hear("tables")
    async with site.database.write() as connection:
        announce(connection, "tables")
        publish(connection, "room", ann.id)
    await listening.hear("tables", "room")
    await other.hear("room")
    assert not other.unheeded


async def test_a_burst_of_changes_is_one_message(site):
    ann = await site.guest()
    tab = await open_tab(ann)
    for topic in ["room", "matches"] * 5000:
        site.parts.news.publish(topic, ann.id)
    assert await tab.receive() == {"type": "changed", "topics": ["matches", "room"]}


async def test_a_bad_message_is_refused_with_its_cause_and_the_socket_goes_on(site):
    tab = await open_tab(await site.guest())
    answer = await tab.say(type="state", listening=["inbox"])
    assert (answer["code"], answer["params"]) == (
        "message.malformed",
        {"field": "state.listening.0"},
    )
    assert await tab.say(type="ping") == {"type": "pong"}


async def test_a_socket_needs_a_session_and_our_own_origin(site):
    stranger = await connect_tab(await site.browser())
    assert (await stranger.receive())["code"] == "session.missing"
    assert await stranger.closed() == 4401
    with pytest.raises(InvalidStatus, match="403"):
        await connect_tab(await site.guest(), origin="https://elsewhere.example")


async def test_a_players_tabs_and_messages_are_limited(site):
    ann = await site.guest()
    tabs = [await open_tab(ann) for _ in range(MOST_TABS_PER_PLAYER)]
    extra = await connect_tab(ann)
    assert (await extra.receive())["code"] == "socket.too_many"
    assert await extra.closed() == 4429

    while (answer := await tabs[0].say(type="ping"))["type"] == "pong":
        pass
    assert answer["code"] == "rate.limited"
    assert await tabs[0].closed() == 1013


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("DELETE", "/session", None),
        ("POST", "/account/deletion", {}),
        ("POST", "/session/sign-in", ANN),
    ],
)
async def test_signing_out_leaving_or_merging_closes_the_socket(site, method, path, body):
    await (await site.guest()).call("POST", "/account", ANN)
    guest = await site.guest()
    tab = await open_tab(guest)
    await guest.call(method, path, body)
    assert await tab.closed() == 1013


async def test_a_session_that_ends_without_a_word_is_found_and_others_are_left(site):
    ann, bob = await site.guest(), await site.guest()
    anns, bobs = await open_tab(ann), await open_tab(bob)
    await site.execute(delete(sessions).where(sessions.c.player_id == ann.id))
    await close_signed_out_sockets(site.parts)
    assert await anns.closed() == 1013
    assert await bobs.say(type="ping") == {"type": "pong"}
