"""The pages that read a big database: python -m bench.load_queries [--postgresql]

It makes up 100,000 rated players and a million finished matches, without their commands, which
these pages never read. Then it times a real server's answers to the worst case: a player who has
10,000 of the matches, and is last on the leaderboard. `--board PLAYERS` makes and times only the
leaderboard, which is far quicker.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil
from sqlalchemy import text

from knockwood import Rules
from knockwood.server.players.sessions import start_session
from knockwood.server.social.follows import MOST_FOLLOWED
from knockwood.server.store.opening import open_database
from knockwood.server.web.visitors import COOKIE
from tests.support.postgres import Cluster
from tests.support.process import ServerProcess
from tests.support.revisions import at_revision

PLAYERS = 100_000
MATCHES = 1_000_000
BANNED = 100
ROUNDS = 40

BOARDS = {
    "leaderboard": "/leaderboard",
    "leaderboard with own rank": "/leaderboard",
    "streaks with own rank": "/leaderboard?by=streak",
}
PAGES = {
    "profile": "/players/p0",
    "statistics": "/players/p0/statistics",
    "history": "/players/p0/matches",
    "history, last page": "/players/p0/matches?before=m2100",
    "search by name": "/players?name=player",
    "500 followed": "/me/follows",
    "recent opponents": "/me/opponents",
    "record against one": "/players/p1/relation",
}


def _for_each(count, insert):
    numbers = f"SELECT CAST(0 AS bigint) UNION ALL SELECT n + 1 FROM up WHERE n < {count - 1}"
    return text(f"WITH RECURSIVE up(n) AS ({numbers}) {insert} FROM up")


def _seats(seat, player):
    return _for_each(
        MATCHES,
        "INSERT INTO seats (match_id, seat, seat_id, player_id, kind, finished_at, won, points,"
        " hands, gins, rating_before, rating_change, rating_after, rated_in)"
        f" SELECT 'm' || n, {seat}, 's', 'p' || ({player}), 'ranked', n, n / 7 % 2 = {seat},"
        " n % 120, 6, n % 2, 1500, 8, 1400 + n % 200, 'standard'",
    )


def _board(count):
    """Everyone is ahead of `p0`, so every band is summed, and the whole of their own is counted."""
    return [
        _for_each(
            count,
            "INSERT INTO players (id, name, name_key, avatar, password_hash, created_at, banned_at)"
            " SELECT 'p' || n, 'Player ' || n, 'player' || n, 'fox', 'none', 0,"
            f" CASE WHEN n % {count // BANNED} = 7 THEN 0 END",
        ),
        _for_each(
            count,
            "INSERT INTO ratings (player_id, pool, rating, deviation, volatility, established,"
            " matches, best_streak, played_at) SELECT 'p' || n, 'standard',"
            " 1000 + n * 7919 % 1000003 / 1000.0, 80, 0.06, n % 5 > 0, 20, 1 + n % 9, 0",
        ),
    ]


def _history():
    others = PLAYERS - 1
    return [
        _for_each(
            PLAYERS,
            "INSERT INTO name_index (chosen, search_key, player_id)"
            " SELECT true, 'player' || n, 'p' || n",
        ),
        _for_each(
            MOST_FOLLOWED,
            "INSERT INTO follows (player_id, followed_id, created_at)"
            " SELECT 'p0', 'p' || (1 + n * 199), 0",
        ),
        _for_each(
            MATCHES,
            "INSERT INTO matches (id, format, kind, pool, rules, secret, created_at, finished_at,"
            f" ending) SELECT 'm' || n, 1, 'ranked', 'standard', '{json.dumps(Rules().to_dict())}',"
            f" '{'s' * 32}', n, n, 'target'",
        ),
        _seats(0, f"CASE WHEN n % 100 = 0 THEN 0 ELSE 1 + n * 7919 % {others} END"),
        _seats(1, f"1 + (n * 7919 + 1) % {others}"),
    ]


async def fill(url, folder, statements):
    """Returns the session of the player `p0`."""
    # An upgrade counts the ratings all at once, where the triggers would go one by one.
    async with at_revision(url, folder, "0013") as connection:
        if not url:
            await connection.execute(text("PRAGMA cache_size = -1000000"))
        for statement in statements:
            await connection.execute(statement)
        token = await start_session(connection, "p0")
    async with open_database(url, folder) as database:
        if url:
            # What autovacuum would have done while so many matches were played.
            async with database.read() as connection:
                await connection.execute(text("VACUUM ANALYZE"))
    return token


def cpu_seconds(pids):
    """Of these processes and their children, which for PostgreSQL are its connections."""
    parents = [psutil.Process(pid) for pid in pids]
    family = [*parents, *(child for parent in parents for child in parent.children())]
    return Counter({each.pid: sum(each.cpu_times()[:2]) for each in family})


def time_pages(server_url, pids, token, pages, players):
    with httpx.Client(base_url=f"{server_url}/api/v1", trust_env=False, timeout=60) as api:

        def timed(name):
            cookie = {} if name == "leaderboard" else {"Cookie": f"{COOKIE}={token}"}
            began = time.perf_counter()
            answer = api.get(pages[name], headers=cookie).raise_for_status().json()
            assert answer
            assert "own rank" not in name or answer["you"]["rank"] == players - BANNED
            return 1000 * (time.perf_counter() - began)

        for name in pages:
            first, before = timed(name), cpu_seconds(pids)
            times = [timed(name) for _ in range(ROUNDS)]
            cpu = 1000 * (cpu_seconds(pids) - before).total() / ROUNDS
            print(
                f"{name:26} median {statistics.median(times):5.1f}  worst {max(times):5.1f}  "
                f"first {first:5.1f}  CPU {cpu:5.1f} ms"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--board", type=int, metavar="PLAYERS")
    parser.add_argument("--folder", default="/var/tmp", help="on the disk to be measured")
    options = parser.parse_args()
    players, pages = options.board or PLAYERS, BOARDS if options.board else BOARDS | PAGES
    statements = _board(players) + ([] if options.board else _history())
    tempfile.tempdir = options.folder
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="knockwood-load-")))
        url, pids = "", []
        if options.postgresql:
            cluster = Cluster()
            cluster.start()
            stack.callback(cluster.remove)
            url, pids = cluster.empty_database(), [cluster.pid]
        token = asyncio.run(fill(url, folder, statements))
        server = ServerProcess(folder, database_url=url).start()
        stack.callback(server.stop)
        time_pages(server.url, [*pids, server.process.pid], token, pages, players)


if __name__ == "__main__":
    main()
