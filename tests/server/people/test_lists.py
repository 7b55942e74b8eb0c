"""Followed players, recent opponents, and what a profile says of the two of you."""

from knockwood.server.app import REGISTRY
from knockwood.server.news import open_tabs
from knockwood.server.people.match_news import tell_of_matches
from knockwood.server.runtime.registry import Registry
from tests.support.admin import administer
from tests.support.people import choose, follow, named, names, relation, until_status
from tests.support.site import resign
from tests.support.tabs import open_tab


async def test_a_follower_is_told_of_coming_playing_hiding_and_going(site, monkeypatch):
    monkeypatch.setattr(open_tabs, "LINGER_SECONDS", 0)
    viewer, ann = await site.guest(), await site.guest()
    await follow(viewer, ann)
    tab, hers = await open_tab(viewer), await open_tab(ann)
    await until_status(tab, viewer, "online")
    pair = await site.ranked_pair(players=[ann, await site.guest()])
    assert (await until_status(tab, viewer, "playing"))["watch"] == pair[0].match
    await resign(*pair)
    assert (await until_status(tab, viewer, "online"))["watch"] is None
    await choose(ann, see_online="followed")
    await until_status(tab, viewer, None)
    await follow(ann, viewer)
    await until_status(tab, viewer, "online")
    await hers.socket.close()
    await until_status(tab, viewer, None)


async def test_a_match_that_begins_and_ends_between_two_looks_is_told_of(start_site):
    parts = [part for part in REGISTRY.every(object) if getattr(part, "run", 0) != tell_of_matches]
    site = await start_site(registry=Registry([parts]))
    viewer, ann = await site.guest(), await site.guest()
    await follow(viewer, ann)
    pair = await site.ranked_pair(players=[ann, await site.guest()])
    tab = await open_tab(viewer, listening=["watch"])
    await tab.hear("watch")
    assert len(await viewer.call("GET", "/watch")) == 1

    await resign(*pair)
    await tell_of_matches(site.parts)
    await tab.hear("watch", "people")
    assert await viewer.call("GET", "/watch") == []


async def test_a_room_shows_as_playing_and_its_match_is_not_given_away(site):
    viewer = await site.guest()
    _, (host, _) = await site.room_pair(clocked=True)
    await open_tab(host.player)
    seen = await relation(viewer, host.player)
    assert (seen["status"], seen["watch"]) == ("playing", None)
    assert await viewer.call("GET", "/watch") == []


async def test_those_who_are_here_come_first_and_then_names_in_order(site):
    viewer = await site.guest()
    others = [await named(site, name) for name in ("Zed", "bea", "Émile", "Ann")]
    await follow(viewer, *others)
    await open_tab(others[0])
    assert await names(viewer, "/me/follows") == ["Zed", "Ann", "bea", "Émile"]


async def test_recent_opponents_are_people_once_each_and_a_profile_has_the_record(site):
    viewer, ann, bea = await site.guest(), await named(site, "Ann"), await named(site, "Bea")
    await site.add_history(viewer, "ranked", ann, won=True)
    await site.add_history(viewer, "private", bea, won=True)
    await site.add_history(viewer, "private", ann, won=True)
    await site.add_history(ann, "stake", viewer, won=True)
    await site.add_history(viewer, "practice", won=True)
    await site.add_history(viewer, "private", bea, won=None)
    await site.add_history(ann, "ranked", bea, won=True)
    assert await names(viewer, "/me/opponents") == ["Ann", "Bea"]
    for one, other, record in (viewer, ann, (2, 1)), (ann, viewer, (1, 2)), (viewer, bea, (1, 0)):
        seen = await relation(one, other)
        assert (seen["wins"], seen["losses"]) == record
    assert await viewer.refusal("GET", "/players/nobody/relation") == "player.not_found"


async def test_the_banned_the_deleted_and_the_blocked_are_in_no_list(site):
    viewer = await site.guest()
    others = [await named(site, f"Xan {what}") for what in ("Ban", "Del", "Out", "Off", "Stay")]
    banned, deleted, blocked, blocker, _ = others
    for other in others:
        await site.add_history(viewer, "ranked", other)
        await follow(viewer, other)
    await administer(site, "ban", banned.id)
    await deleted.call("POST", "/account/deletion", {})
    await viewer.call("PUT", f"/me/blocks/{blocked.id}")
    await blocker.call("PUT", f"/me/blocks/{viewer.id}")
    for path in "/me/follows", "/me/opponents", "/players?name=xan":
        assert await names(viewer, path) == ["Xan Stay"]


async def test_a_profile_does_not_tell_a_block_from_a_choice(site):
    viewer, blocker, private = [await site.guest() for _ in range(3)]
    await blocker.call("PUT", f"/me/blocks/{viewer.id}")
    await choose(private, challenge="nobody", see_online="nobody")
    for other in blocker, private:
        await open_tab(other)
    await site.ranked_pair(players=[blocker, await site.guest()])
    assert await relation(viewer, blocker) | {"player": private.player} == await relation(
        viewer, private
    )
