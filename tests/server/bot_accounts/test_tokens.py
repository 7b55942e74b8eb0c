"""Making a bot, and what its token can and cannot reach."""

import asyncio
import json
from collections import defaultdict

from sqlalchemy import select

from knockwood.server.app import REGISTRY
from knockwood.server.bot_accounts.owned_bots import MOST_BOTS
from knockwood.server.operating.upkeep import clear_away
from knockwood.server.store.tables import metadata, players, sessions
from knockwood.server.tabs.ended_sessions import close_signed_out_sockets
from knockwood.server.web.mounts import Sockets
from tests.support.bots import anns_bot, approach, come_online, new_bot, sit, with_token
from tests.support.challenges import answer, challenge
from tests.support.clubs import account
from tests.support.guards import routes_tagged, routes_under
from tests.support.site import PATIENCE

FOR_BOTS = {
    ("POST", "/session"),
    ("GET", "/me/challenges"),
    ("POST", "/challenges/{challenge_id}/accept"),
    ("POST", "/challenges/{challenge_id}/decline"),
    ("GET", "/me/matches/live"),
    ("GET", "/matches/{match_id}/record"),
}


async def test_a_token_reaches_only_the_listed_routes_even_as_a_cookie(site):
    bot, posing = await anns_bot(site), await site.browser()
    posing.http.cookies["knockwood_session"] = bot.token
    assert set(routes_tagged("for-bots")) == FOR_BOTS
    for method, path in routes_under("/"):
        for caller in bot, posing:
            found = await caller.http.request(method, path.format_map(defaultdict(lambda: bot.id)))
            refused = found.status_code == 403 and found.json()["code"] == "bot.not_allowed"
            assert refused == ((method, path) not in FOR_BOTS), path
    assert not bot.http.cookies


async def test_of_the_sockets_it_has_its_own_news_and_its_own_seats(site):
    paths = {route.path for each in REGISTRY.every(Sockets) for route in each.router.routes}
    assert paths == {"/me/socket", "/matches/{match_id}/socket"}
    bot, (seat, _) = await anns_bot(site), await site.ranked_pair()
    spectator = await approach(bot, seat.match)
    assert (await spectator.receive())["code"] == "match.blocked"


async def test_a_token_is_stored_only_hashed_and_never_shown_again(site):
    bot = await anns_bot(site)
    assert bot.player["owner"] == {"id": bot.owner.id, "name": "Ann"}
    assert await bot.call("POST", "/session") == bot.player
    stored = [await site.rows(select(table)) for table in metadata.tables.values()]
    data = await bot.owner.call("GET", "/account/data")
    assert [each["name"] for each in data["bots"]] == ["Deep Knock"]
    for place in repr(stored), json.dumps([data, await bot.owner.call("GET", "/me/bots")]):
        assert bot.id in place
        assert bot.token.removeprefix("kwbot_") not in place


async def test_replacing_or_revoking_a_token_closes_its_sockets(site):
    bot, person = await anns_bot(site), await site.guest()
    match = (await answer(bot, "accept", await challenge(person, bot)))["match"]
    path, owner = f"/me/bots/{bot.id}/token", bot.owner
    for method in "POST", "DELETE":
        tab, seat = await come_online(bot), await sit(bot, match)
        made = await owner.call(method, path)
        await tab.closed()
        await seat.socket.wait_closed()
        # Nor does it make a guest, as a stale cookie would.
        assert await bot.refusal("POST", "/session") == "bot.bad_token"
        assert (await (await approach(bot, match)).receive())["code"] == "bot.bad_token"
        bot = made and await with_token(site, made["token"])
    (own,) = await owner.call("GET", "/me/bots")
    assert (own["has_token"], own["online"]) == (False, False)


async def test_a_table_is_left_even_if_no_word_of_the_revocation_reaches_its_node(site):
    bot, person = await anns_bot(site), await site.guest()
    match = (await answer(bot, "accept", await challenge(person, bot)))["match"]
    own, its = await person.sit(match), await sit(bot, match)
    await site.execute(sessions.delete().where(sessions.c.player_id == bot.id))
    await close_signed_out_sockets(site.parts)
    await asyncio.wait_for(its.socket.wait_closed(), PATIENCE)
    await own.send(type="ping")
    await own.receive("pong")


async def test_only_its_owner_can_change_a_bot(site):
    bot, other = await anns_bot(site), await account(site, "Bob")
    for method, path in ("POST", "/token"), ("DELETE", "/token"), ("DELETE", ""):
        for whose in bot.id, bot.owner.id, other.id:
            assert await other.refusal(method, f"/me/bots/{whose}{path}") == "bot.not_found"
    assert await bot.call("POST", "/session")


async def test_an_account_makes_five_bots_with_names_that_are_free(site):
    guest, ann = await site.guest(), await account(site, "Ann")
    assert await guest.refusal("POST", "/me/bots", {"name": "Mine"}) == "bot.needs_account"
    for name, code in ("ann", "name.taken"), ("Owl Bot", "name.reserved"), ("x", "name.length"):
        assert await ann.refusal("POST", "/me/bots", {"name": name}) == code
    made = [await new_bot(ann, f" Gin  Bot {number}") for number in range(MOST_BOTS)]
    assert made[0].player["name"] == "Gin Bot 0"
    assert await ann.refusal("POST", "/me/bots", {"name": "Sixth"}) == "bot.too_many"
    assert await guest.refusal("PUT", "/account/name", {"name": "My Bot"}) == "name.reserved"
    signing_in = {"name": "Gin Bot 0", "password": "anything at all"}
    assert await guest.refusal("POST", "/session/sign-in", signing_in) == "account.unknown"


async def test_upkeep_clears_away_neither_an_idle_bot_nor_its_token(site):
    bot = await anns_bot(site)
    for table in players, sessions:
        await site.execute(table.update().values(created_at=1))
    await clear_away(site.parts)
    assert await bot.call("POST", "/session") == bot.player
