import asyncio
import random
from collections import Counter

import pytest
from sqlalchemy import insert

from knockwood.bots.levels import Level
from knockwood.server.bot_accounts import pairing
from knockwood.server.bot_accounts.league import POOL, run_league
from knockwood.server.bot_accounts.pairing import Contender, pairings
from knockwood.server.challenges.challenges import Challenges
from knockwood.server.ratings.glicko import Rating
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.refusals import SignedOutError
from knockwood.server.store.tables import ratings
from tests.support.bots import anns_bot, come_online, new_bot, sit
from tests.support.challenges import challenge, matches_in_play
from tests.support.clubs import account
from tests.support.site import resign


def play_a_day(bots, on_match=lambda bot, opponent: None):
    """How often each bot met each owner, or the `site`."""
    met = Counter()
    while due := list(pairings(bots)):
        for bot, opponent in due:
            on_match(bot, opponent)
            if isinstance(opponent, Level):
                bot.against_levels += 1
                met[bot.id, "site"] += 1
            else:
                for one, other in (bot, opponent), (opponent, bot):
                    one.against_owners[other.owner_id] += 1
                    met[one.id, other.owner_id] += 1
    return met


def test_a_day_has_20_matches_against_the_site_and_5_against_each_other_owner():
    bots = [Contender(name, name[:3], 1500, True) for name in ("ann1", "bob1", "bob2")]
    met = play_a_day([*bots, Contender("new", "cat", 1500, False)])
    assert met["ann1", "bob"] == met["bob1", "ann"] + met["bob2", "ann"] == 5
    assert [met[each, "site"] for each in ("ann1", "bob1", "bob2", "new")] == [20] * 4
    assert met.total() == 80 + 10


def test_a_line_of_accounts_that_lose_on_purpose_lifts_a_rating_only_so_far():
    chance, own = random.Random(1), Rating(1500, 100)

    def rate(bot, opponent):
        nonlocal own
        if "farmer" in (bot.id, opponent.id):
            honest = isinstance(opponent, Level)
            won = not honest or chance.random() < 1 / (1 + 10 ** ((opponent.rating - 1500) / 400))
            own = own.after([(Rating(opponent.rating if honest else 1500, 60), float(won))])
            farmer.rating = own.rating

    for _ in range(30):
        farmer = Contender("farmer", "ann", own.rating, True)
        play_a_day([farmer, *(Contender(f"{n}", f"{n}", 1500, True) for n in range(8))], rate)
    assert own.rating < 1800


async def next_match(site, bot):
    # Twice at once, as two nodes would.
    await asyncio.gather(run_league(site.parts), run_league(site.parts))
    (match,) = await bot.call("GET", "/me/matches/live")
    assert match["kind"] == "league"
    return await sit(bot, match["id"])


async def test_bots_play_the_site_and_then_each_other_for_a_leaderboard_of_their_own(
    site, monkeypatch
):
    monkeypatch.setattr(pairing, "LEVEL_MATCHES_PER_DAY", 1)
    first, second = await anns_bot(site), await new_bot(await account(site, "Bob"), "Rival")
    resting = await new_bot(first.owner, "Resting")
    await come_online(resting)
    known = {"rating": 1500, "deviation": 60, "volatility": 0.06, "established": True}
    for bot in first, second:
        await site.execute(
            insert(ratings).values(player_id=bot.id, pool=POOL, played_at=now(), **known)
        )
        await come_online(bot, for_the_league=True)
        seat = await next_match(site, bot)
        assert seat.seating["players"][1]["bot"]
        await resign(seat)
    loser = await next_match(site, first)
    await resign(loser, await sit(second, loser.match))

    visitor = await site.browser()
    board = (await visitor.call("GET", "/bots"))["leaderboard"]
    records = [(each["player"]["name"], each["wins"], each["matches"]) for each in board]
    assert records == [("Rival", 1, 2), ("Deep Knock", 0, 2)]
    assert board[0]["rating"] > board[1]["rating"]
    assert await visitor.call("GET", f"/bots/{second.id}") == board[0]
    assert len(await visitor.call("GET", f"/players/{first.id}/matches")) == 2
    assert await resting.call("GET", "/me/matches/live") == []
    for pool in "standard", "quick":
        assert (await visitor.call("GET", "/leaderboard", pool=pool))["players"] == 0


async def test_a_bot_that_aborts_loses(site):
    bot = await anns_bot(site)
    await come_online(bot, for_the_league=True)
    await (await next_match(site, bot)).command("abort")
    (own,) = await bot.owner.call("GET", "/me/bots")
    assert (own["matches"], own["wins"], own["rating"] < 1500) == (1, 0, True)


async def test_a_bot_starts_no_match_while_it_is_being_deleted(site, monkeypatch):
    bot, person = await anns_bot(site), await site.guest()
    await come_online(bot, for_the_league=True)
    await next_match(site, bot)
    sent, resign_now = await challenge(person, bot), site.parts.live.resign

    async def resign_and_be_wanted_again(*seat):
        await resign_now(*seat)
        await run_league(site.parts)
        # As a request would that had been let in already.
        with pytest.raises(SignedOutError):
            await site.parts.service(Challenges).accept(sent["id"], bot.id)

    monkeypatch.setattr(site.parts.live, "resign", resign_and_be_wanted_again)
    await bot.owner.call("DELETE", f"/me/bots/{bot.id}")
    assert await matches_in_play(site) == []
