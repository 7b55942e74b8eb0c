from sqlalchemy import update

from knockwood.server.profiles.statistics import Played, summed
from knockwood.server.store.tables import ratings
from tests.support.accounts import beat
from tests.support.site import play_out, resign


def test_streaks_and_rates():
    figures = summed(Played(won, 30, 4, 1, 0) for won in [True, True, True, False, True])
    assert (figures.streak, figures.best_streak, figures.win_rate) == (1, 3, 0.8)
    assert (figures.points_per_hand, figures.gins) == (7.5, 5)
    assert summed([]).win_rate is None


async def test_statistics_agree_with_the_score_sheet(site):
    guest = await site.guest()
    seat = await guest.practise(target=60)
    result = await play_out(seat)
    sheet = seat.update["sheet"]
    won = [row["outcome"] for row in sheet if row["winner"] == 0]

    figures = await guest.call("GET", f"/players/{guest.id}/statistics")
    assert figures["wins"] == (result["winner"] == 0)
    assert (figures["gins"], figures["undercuts"]) == (won.count("gin"), won.count("undercut"))
    assert figures["points_per_hand"] == seat.update["scores"][0] / len(sheet)
    (past,) = await guest.call("GET", f"/players/{guest.id}/matches")
    assert past["scores"] == seat.update["scores"]


async def test_a_profile_splits_pages_and_shows_others_only_ranked_play(site):
    ann, bo = await site.guest(), await site.guest()
    await beat(site, ann, bo)
    await beat(site, ann, bo)
    await resign(await ann.practise())
    path = f"/players/{ann.id}"

    async def counted(viewer, **selection):
        return (await viewer.call("GET", f"{path}/statistics", **selection))["matches"]

    assert await counted(ann) == 3
    assert await counted(ann, kind="practice") == await counted(ann, against="bots") == 1
    assert await counted(ann, kind="ranked", against="people") == await counted(bo) == 2
    assert await counted(bo, kind="practice") == 0
    whole = await ann.call("GET", f"{path}/matches")
    assert await ann.call("GET", f"{path}/matches", before=whole[0]["id"], limit=1) == whole[1:2]
    standard, quick = (await bo.call("GET", path))["ratings"]
    assert (standard["rating"], standard["history"]) == (1500, [])
    assert [point["rating"] for point in quick["history"]] == [1662, quick["rating"]]
    assert await bo.refusal("GET", "/players/nobody") == "player.not_found"


async def test_the_leaderboard_ranks_by_rating_and_by_streak_with_your_own_place(site):
    ann, bo, cy = [await site.guest() for _ in range(3)]
    assert await ann.call("GET", "/leaderboard") == {"players": 0, "standings": [], "you": None}
    await beat(site, ann, bo)
    await beat(site, ann, cy)

    board = await bo.call("GET", "/leaderboard", pool="quick", limit=1)
    assert [standing["player"]["id"] for standing in board["standings"]] == [ann.id]
    assert (board["players"], board["you"]["rank"], board["you"]["people_matches"]) == (3, 3, 1)
    streaks = await bo.call("GET", "/leaderboard", pool="quick", by="streak")
    assert ([row["best_streak"] for row in streaks["standings"]], streaks["you"]) == ([2], None)

    await site.execute(update(ratings).where(ratings.c.player_id == bo.id).values(established=True))
    board = await (await site.browser()).call("GET", "/leaderboard", pool="quick")
    assert [row["player"]["id"] for row in board["standings"]] == [bo.id, ann.id, cy.id]
