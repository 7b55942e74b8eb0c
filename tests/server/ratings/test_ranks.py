"""A player's own rank comes from counts, and must be their place in the whole list."""

import asyncio
import random

from sqlalchemy import delete, insert, update

from knockwood.server.players.player_data import hand_over
from knockwood.server.ratings.leaderboard import read_leaderboard
from knockwood.server.store.opening import open_database
from knockwood.server.store.tables import players, ratings
from tests.support.revisions import at_revision

IDS = [f"p{number}" for number in range(14)]
# Ties, both edges of a band, and below zero, where SQLite and Python round differently.
RATINGS = -4.5, -4.0, -0.5, 0.5, 1499.999, 1500.0, 1500.0, 1501.5, 1503.999, 1504.0, 1720.25


def drawn(dice):
    return {
        "rating": dice.choice(RATINGS),
        "established": dice.random() < 0.7,
        "best_streak": dice.randrange(3),
    }


async def add_players(connection, dice):
    people = [dict.fromkeys(("id", "name", "name_key"), each) for each in IDS]
    await connection.execute(insert(players).values(avatar="fox", created_at=0), people)
    rated = [{"player_id": each, "pool": "quick"} | drawn(dice) for each in IDS[2:]]
    rated += [{"player_id": each, "pool": "standard"} | drawn(dice) for each in IDS[::2]]
    await connection.execute(insert(ratings).values(deviation=1, volatility=1, played_at=0), rated)


async def check_ranks(database):
    async with database.read() as connection:
        for by in "rating", "streak":
            whole = await read_leaderboard(connection, "quick", by, 100, None)
            assert whole.players == len(whole.standings) > 0
            listed = {standing.player.id: standing for standing in whole.standings}
            for viewer in IDS:
                board = await read_leaderboard(connection, "quick", by, 1, viewer)
                assert (board.players, board.you) == (whole.players, listed.get(viewer))


async def test_ranks_hold_through_new_ratings_bans_deletions_and_merges(database_url, tmp_path):
    dice = random.Random(1)
    async with open_database(database_url, tmp_path) as database:
        async with database.write() as connection:
            await add_players(connection, dice)
        await check_ranks(database)
        for guest, account, banned, gone in ("p2", "p0", "p5", "p6"), ("p4", "p3", "p7", "p5"):
            async with database.write() as connection:
                for each in IDS:
                    await connection.execute(
                        update(ratings).filter_by(player_id=each).values(drawn(dice))
                    )
                await hand_over(connection, ratings.c.player_id, guest, account, ratings.c.pool)
                await connection.execute(update(players).filter_by(id=banned).values(banned_at=1))
                await connection.execute(delete(players).where(players.c.id.in_([guest, gone])))
            await check_ranks(database)


async def test_an_upgrade_counts_the_ratings_that_were_there(database_url, tmp_path):
    async with at_revision(database_url, tmp_path, "0013") as connection:
        await add_players(connection, random.Random(2))
    async with open_database(database_url, tmp_path) as database:
        await check_ranks(database)


async def test_settlements_that_cross_the_same_bands_do_not_wait_for_each_other(postgres, tmp_path):
    async with open_database(postgres.empty_database(), tmp_path) as database:
        async with database.write() as connection:
            await add_players(connection, random.Random(3))
            await connection.execute(update(ratings).values(rating=1500, established=True))
        async with asyncio.timeout(30), database.write() as one, database.write() as other:
            for player_id, connection in zip(IDS[2:6], (one, other, other, one), strict=True):
                await connection.execute(
                    update(ratings).filter_by(player_id=player_id).values(rating=1600)
                )
        await check_ranks(database)
