"""How long does a server take over a review? python -m bench.reviews

Each match goes through the worker process, as a request's does. The slowest is then reviewed in
plain Python, as a device would. Weak players make the longest matches, with the most to explain.
"""

import asyncio
import time
from statistics import median

from knockwood import Match, Rules
from knockwood.bots.levels import create_bot
from knockwood.coach.review import review_of
from knockwood.lab.referee import play_match
from knockwood.record.reading import read_record
from knockwood.record.writing import write_record
from knockwood.server.review.answers import review_json
from knockwood.server.runtime.workers import RECORDS

MATCHES = {"standard": 40, "hollywood": 10}
BUDGET_SECONDS = 1


def recorded(preset, number):
    seats = create_bot("beginner", number), create_bot(("casual", "club")[number % 2], number)
    match = Match(Rules.preset(preset), seed=f"reviews {number}")
    return write_record(play_match(match, seats, ("South", "North")).record)


async def cpu():
    return time.process_time() + await RECORDS.run("bench", time.process_time)


async def timed(text):
    """CPU in both processes, and the wait."""
    before, started = await cpu(), time.perf_counter()
    await review_json("bench", text)
    waited = time.perf_counter() - started
    return await cpu() - before, waited, text


async def main():
    first = await timed(recorded("standard", -1))
    print(f"The first review, which loads the coach: {first[0]:.2f} s of CPU")
    for preset, count in MATCHES.items():
        runs = [await timed(recorded(preset, number)) for number in range(count)]
        most, _, text = max(runs)
        started = time.process_time()
        decisions = len(review_of(read_record(text)).decisions)
        print(
            f"{count} {preset} matches: CPU median {median(run[0] for run in runs):.2f} s, "
            f"most {most:.2f} s, budget {BUDGET_SECONDS} s | "
            f"longest wait {max(run[1] for run in runs):.2f} s | the slowest has {decisions} "
            f"decisions, and takes {time.process_time() - started:.2f} s in plain Python",
            flush=True,
        )


if __name__ == "__main__":
    asyncio.run(main())
