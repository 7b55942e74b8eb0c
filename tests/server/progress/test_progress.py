import asyncio

import pytest
from sqlalchemy import select, update

from knockwood.coach.puzzles import shipped_puzzles
from knockwood.game.errors import KnockwoodError
from knockwood.server.progress import review_store, reviewer
from knockwood.server.runtime.clock import now
from knockwood.server.store.tables.study import reviews
from tests.support.accounts import ANN
from tests.support.site import deal, eventually, resign
from tests.support.study import badly_played, reviewed


async def upload(player, count=1, **rules):
    """The ids of so many new matches, oldest first."""
    matches = [badly_played(1_000 * (number + 1), **rules) for number in range(count)]
    return [(await player.call("POST", "/me/matches/offline", each))["id"] for each in matches]


@pytest.fixture
def reviews_run(monkeypatch):
    """The id of each match that is sent to the worker."""
    sent, run = [], reviewer.BACKGROUND.run

    async def noted(owner, work, match):
        sent.append(match.setup.id)
        return await run(owner, work, match)

    monkeypatch.setattr(reviewer.BACKGROUND, "run", noted)
    return sent


async def test_only_a_player_who_asks_is_reviewed_and_each_match_once(site, reviews_run):
    player, other = await site.guest(), await site.guest()
    matches = await upload(player, 2)
    await upload(other)
    await resign(await player.practise())

    assert (await player.call("GET", "/me/progress"))["waiting"] == 2
    progress = await reviewed(player)
    await site.restart()
    assert await player.call("GET", "/me/progress") == progress
    assert sorted(reviews_run) == sorted(matches)
    assert (len(progress["history"]), progress["leak"]) == (2, None)


async def test_progress_and_mistakes_agree_with_the_review_of_the_match(site):
    player = await site.guest()
    (match,) = await upload(player, secret=b"\1" * 32, knock_limit=7)
    record = (await player.call("GET", f"/matches/{match}/record"))["outline"]["record"]
    review = await player.call("POST", "/records/review", {"record": record})
    own, progress = review["seats"][0], await reviewed(player)
    assert progress["accuracy"] == pytest.approx(own["accuracy"], abs=0.11)
    assert (progress["luck"], progress["skill"]) == (own["luck"], own["skill"])
    assert max(progress["lost"], key=progress["lost"].get) == "discard"

    mistakes = (await reviewed(player, "/me/mistakes"))["mistakes"]
    assert mistakes == await player.call("POST", "/records/mistakes", {"record": record, "seat": 0})
    assert mistakes == await player.call("GET", f"/me/mistakes/{match}")
    worst, position = own["worst"][0], {key: mistakes[0][key] for key in ("position", "rules")}
    table = await player.call("POST", "/puzzles/table", position)
    assert (table["hand"]["knock_limit"], len(table["hand"]["history"])) == (7, worst["step"])
    again = await player.call("POST", "/puzzles/verdict", {**position, "move": worst["played"]})
    assert (again["solved"], again["best"], again["cost"]) == (False, worst["best"], worst["cost"])
    better = await player.call("POST", "/puzzles/verdict", {**position, "move": worst["best"]})
    assert better["solved"]


async def test_moves_that_came_after_a_hint_are_not_the_players_own(site):
    player, played = await site.guest(), badly_played()
    commands = []
    for seat, text, at in played["commands"]:
        commands += [[seat, "hint", at]] * (seat == 0 and text.startswith("discard"))
        commands.append([seat, text, at])
    match = await player.call("POST", "/me/matches/offline", {**played, "commands": commands})
    assert (await reviewed(player))["lost"]["discard"] == 0
    mistakes = (await reviewed(player, "/me/mistakes"))["mistakes"]
    assert not [each for each in mistakes if each["played"].startswith("discard")]
    assert await player.call("GET", f"/me/mistakes/{match['id']}") == mistakes
    stranger = await site.guest()
    assert await stranger.refusal("GET", f"/me/mistakes/{match['id']}") == "match.not_found"


async def test_two_nodes_share_the_work(start_site, database_url, reviews_run):
    if not database_url:
        pytest.skip("Only PostgreSQL has nodes.")
    player = await (await start_site()).guest()
    there = await player.through(await start_site())
    matches = await upload(player, 4)
    here, elsewhere = await asyncio.gather(reviewed(player), reviewed(there))
    assert here == elsewhere
    assert sorted(reviews_run) == sorted(matches)


async def test_a_review_that_a_dead_node_claimed_is_made_when_the_claim_runs_out(site, reviews_run):
    player = await site.guest()
    claimed, free = await upload(player, 2)
    claim = {"player_id": player.id, "match_id": claimed, "finished_at": 1, "claimed_at": now()}
    await site.execute(reviews.insert().values(claim))

    async def one_waiting():
        return (await player.call("GET", "/me/progress"))["waiting"] == 1

    await eventually(one_waiting)
    assert reviews_run == [free]
    await site.execute(update(reviews).values(claimed_at=now() - review_store.CLAIM_LASTS))
    await reviewed(player)
    assert reviews_run == [free, claimed]


async def test_reviews_are_bounded_and_made_again_by_a_new_coach(site, monkeypatch, reviews_run):
    monkeypatch.setattr(review_store, "RECENT_MATCHES", 2)
    monkeypatch.setattr(review_store, "MOST_KEPT", 2)
    player = await site.guest()
    await upload(player, 3)
    assert len((await reviewed(player))["history"]) == len(reviews_run) == 2
    await site.execute(update(reviews).values(version=1, claimed_at=1))
    assert (await player.call("GET", "/me/progress"))["history"] == []
    await reviewed(player)
    await player.call("POST", "/me/matches/offline", badly_played(at=now()))
    await reviewed(player)
    assert (len(reviews_run), len(await site.rows(select(reviews)))) == (5, 2)


async def test_a_match_that_cannot_be_reviewed_is_not_tried_for_ever(site, monkeypatch):
    async def refuse(*_):
        raise KnockwoodError("review.too_long", "Too long.")

    monkeypatch.setattr(reviewer.BACKGROUND, "run", refuse)
    player = await site.guest()
    await upload(player)
    assert (await reviewed(player))["accuracy"] is None


async def test_an_account_is_shown_the_matches_of_a_guest_who_signs_in(site):
    account, guest = await site.guest(), await site.guest()
    await account.call("POST", "/account", ANN)
    await upload(guest)
    before = await reviewed(guest)
    await guest.call("POST", "/session/sign-in", ANN)
    assert await reviewed(account) == before


async def test_all_of_it_is_withheld_while_a_clock_runs(site):
    pair = await deal(*await site.ranked_pair())
    puzzle = next(iter(shipped_puzzles().values()))
    position = {"position": puzzle.position, "rules": ""}
    for request in (
        ("GET", "/me/progress"),
        ("GET", "/me/mistakes"),
        ("GET", "/me/mistakes/any"),
        ("POST", "/records/mistakes", {"record": "", "seat": 0}),
        ("POST", "/puzzles/table", position),
        ("POST", "/puzzles/verdict", {**position, "move": str(puzzle.answer)}),
    ):
        assert await pair[0].player.refusal(*request) == "coach.withheld"
