"""The disk that a finished match takes, folded and not: python -m bench.disk [--postgresql]

Ranked matches between two people are stored in waves, move by move in turn, and settled as a server
does it. One database is folded after each wave, and the other never. The figure is how much every
table and index grows over the later waves, so it includes the gaps that folding leaves.
"""

import argparse
import asyncio
import gc
import random
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from itertools import cycle, islice, zip_longest
from pathlib import Path

from sqlalchemy import insert, text

from knockwood.server.matches.command_inserts import insert_rows
from knockwood.server.matches.folding import fold_some
from knockwood.server.matches.settlement import settle
from knockwood.server.matches.stored_matches import Entrant, insert_match
from knockwood.server.ranked.kind import RANKED
from knockwood.server.runtime.clock import DAY, now
from knockwood.server.runtime.ids import new_id
from knockwood.server.store.opening import open_database
from knockwood.server.store.tables import players
from tests.support.folding import Played
from tests.support.postgres import Cluster

DIFFERENT_MATCHES = 15
WAVE = 30
FIRST_WAVES = 5
MEASURED_WAVES = 15
MOVES = "commands", "folds"

SIZES = {
    "sqlite": "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY 1",
    "postgresql": "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables",
}


async def store_wave(connection, played, player_ids, day):
    copies = [each.copy("standard") for each in islice(cycle(played), WAVE)]
    entrants = (Entrant(player_id, rating=1500) for player_id in player_ids)
    for match, _, _ in copies:
        await insert_match(connection, match, (next(entrants), next(entrants)))
    for turn in zip_longest(*(rows for _, rows, _ in copies)):
        await insert_rows(connection, [row for row in turn if row])
    for match, _, table in copies:
        # A day apart, so that no daily limit stops the coins.
        last = table.last._replace(at=table.last.at + day * DAY)
        await settle(connection, match, table._replace(last=last))


async def measure(url, played, folding):
    """The bytes a match for each table, and the CPU time of each transaction that folded."""
    player_ids, sizes, batches = [new_id() for _ in range(2 * WAVE)], [], []
    people = [dict.fromkeys(("id", "name", "name_key"), each) for each in player_ids]
    with tempfile.TemporaryDirectory() as folder:
        async with open_database(url, Path(folder)) as database:
            async with database.write() as connection:
                await connection.execute(insert(players).values(avatar="fox", created_at=0), people)
            for wave in range(FIRST_WAVES + MEASURED_WAVES):
                random.Random(wave).shuffle(player_ids)
                async with database.write() as connection:
                    await store_wave(connection, played, player_ids, wave)
                more = folding
                while more:
                    began = time.process_time()
                    more = await fold_some(database, now())
                    batches.append(time.process_time() - began)
                async with database.read() as connection:
                    if url:
                        # As autovacuum would.
                        await connection.execute(text("VACUUM (TRUNCATE false)"))
                    rows = await connection.execute(text(SIZES[connection.dialect.name]))
                    sizes.append(Counter(dict(rows.all())))
    grown = sizes[-1] - sizes[FIRST_WAVES - 1]
    return Counter({name: size / (WAVE * MEASURED_WAVES) for name, size in grown.items()}), batches


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--target", type=int, default=100, help="the points that win a match")
    options = parser.parse_args()
    played = [
        Played(random.Random(seed), RANKED, options.target) for seed in range(DIFFERENT_MATCHES)
    ]
    # As in a server, or the collector would go through all that in the middle of a fold.
    gc.freeze()
    length = statistics.mean(len(each.rows) for each in played)
    print(f"A match has {length:.0f} commands on average.")
    with ExitStack() as stack:
        cluster = Cluster() if options.postgresql else None
        if cluster:
            cluster.start()
            stack.callback(cluster.remove)
        (plain, _), (folded, batches) = (
            asyncio.run(measure(cluster and cluster.empty_database(), played, folding))
            for folding in (False, True)
        )
    print(f"{'Bytes a match':14} {'As rows':>8} {'Folded':>8}")
    lines = {name: [name] for name, _ in (plain | folded).most_common(6)}
    for label, names in (lines | {"Its moves": MOVES, "All": list(plain | folded)}).items():
        before, after = (sum(sizes[name] for name in names) for sizes in (plain, folded))
        print(
            f"{label:14} {before:8,.0f} {after:8,.0f}", f"{after / before:5.1%}" if before else ""
        )
    each = sum(batches) / (WAVE * (FIRST_WAVES + MEASURED_WAVES))
    print(
        f"Folding takes {1000 * each:.1f} ms of the server's CPU a match, and a transaction "
        f"{1000 * statistics.median(batches):.1f} ms (at most {1000 * max(batches):.1f})."
    )


if __name__ == "__main__":
    main()
