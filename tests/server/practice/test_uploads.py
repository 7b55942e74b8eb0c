import asyncio

from sqlalchemy import select

from knockwood.server.runtime.clock import DAY, now
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.store.tables import hands, matches, ratings
from knockwood.table.length import MOST_COMMANDS
from knockwood.table.saved_match import saved
from tests.support.practice import finished, played_until, saved_in_format_1

UPLOAD = "/me/matches/offline"


async def history(player):
    return await player.call("GET", f"/players/{player.id}/matches")


async def test_a_finished_match_joins_the_history_as_practice_that_earns_nothing(site):
    player = await site.guest()
    uploaded = await player.call("POST", UPLOAD, saved_in_format_1())

    [match] = await history(player)
    assert (match["id"], match["kind"], match["won"]) == (uploaded["id"], "practice", True)
    assert (match["opponent"]["bot"], match["rating_change"], match["coins"]) == (
        "beginner",
        None,
        0,
    )
    figures = await player.call("GET", f"/players/{player.id}/statistics", kind="practice")
    assert (figures["matches"], figures["hands"], figures["gins"]) == (1, 2, 1)
    assert len(await site.rows(select(hands))) == 2
    assert not await site.rows(select(ratings))
    assert await player.call("GET", "/me/matches/live") == []


async def test_the_server_can_replay_what_it_stored(site):
    player, practice = await site.guest(), finished()
    seat = await player.sit((await player.call("POST", UPLOAD, saved(practice)))["id"])
    assert (seat.update["stage"], seat.update["seq"]) == ("over", practice.table.seq)
    assert tuple(seat.update["scores"]) == practice.table.match.scores


async def test_retries_and_tabs_store_it_once(site):
    player, document = await site.guest(), saved_in_format_1()
    answers = await asyncio.gather(*(player.call("POST", UPLOAD, document) for _ in range(6)))
    answers.append(await player.call("POST", UPLOAD, document | {"id": "renamed"}))
    assert {answer["id"] for answer in answers} == {match["id"] for match in await history(player)}
    assert len(await site.rows(select(matches))) == 1


async def test_a_retry_after_signing_in_stores_nothing_new(site):
    account, guest = await site.guest(), await site.guest()
    credentials = {"name": "Marjorie", "password": "a long enough password"}
    await account.call("POST", "/account", credentials)
    first = await guest.call("POST", UPLOAD, saved_in_format_1())
    await guest.call("POST", "/session/sign-in", credentials)
    assert await guest.call("POST", UPLOAD, saved_in_format_1()) == first
    assert len(await history(account)) == 1


async def test_nothing_that_a_device_sends_can_name_another_players_match(site):
    one, other = await site.guest(), await site.guest()
    live = await one.practise()
    first = await one.call("POST", UPLOAD, saved_in_format_1())
    second = await other.call("POST", UPLOAD, saved_in_format_1() | {"id": live.match})
    assert len({live.match, first["id"], second["id"]}) == 3
    assert [match["id"] for match in await history(other)] == [second["id"]]
    assert [match["id"] for match in await one.call("GET", "/me/matches/live")] == [live.match]


async def test_what_does_not_replay_to_the_end_is_refused_and_leaves_nothing(site):
    player, document = await site.guest(), saved_in_format_1()
    commands = document["commands"]
    for code, body in [
        ("saved.damaged", document | {"commands": commands[:4] + commands[5:]}),
        ("saved.damaged", document | {"commands": [*commands, [0, "resign", 0]]}),
        ("saved.damaged", document | {"bot": "nobody"}),
        ("saved.unfinished", saved(played_until(lambda table: table.match))),
        ("saved.unfinished", document | {"commands": [[0, "abort", 0]]}),
        ("saved.newer", document | {"format": 99}),
        ("saved.too_long", document | {"commands": [[0, "pass", 0]] * (MOST_COMMANDS + 1)}),
        ("request.invalid", [document]),
    ]:
        assert await player.refusal("POST", UPLOAD, body) == code
    assert await (await site.browser()).refusal("POST", UPLOAD, document) == "session.missing"
    assert not await site.rows(select(matches))


async def test_a_match_keeps_its_date_unless_that_is_in_the_future(site):
    player = await site.guest()
    last_week = now() - 7 * DAY
    for at in last_week, now() + 7 * DAY:
        await player.call("POST", UPLOAD, saved(finished(at=at)))
    newer, older = await history(player)
    assert last_week == older["finished_at"] < newer["finished_at"] <= now()


async def test_uploads_are_rate_limited(site):
    player = await site.guest()
    for _ in range(Limit.UPLOADS_PER_PLAYER.rate.amount):
        site.parts.limits.spend(Limit.UPLOADS_PER_PLAYER, player.id)
    assert await player.refusal("POST", UPLOAD, saved_in_format_1()) == "rate.limited"
