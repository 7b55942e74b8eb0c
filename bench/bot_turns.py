"""What does one of master's moves cost a server? python -m bench.bot_turns

Turns arrive at random, at each rate in turn. They are sent to the worker process in batches, as the
server does, and beside that one at a time to the plain Python bot. CPU counts both processes.
"""

import asyncio
import random
import time
from itertools import cycle
from statistics import quantiles

from knockwood import Match
from knockwood.bots.levels import create_bot
from knockwood.server.live.bot_turns import BotTurns
from knockwood.server.runtime.tasks import Tasks
from knockwood.server.runtime.workers import MOVES

# A table against a bot asks it for a move every two seconds.
TABLES = 50, 300, 1000, 2000
MOST_TABLES_SINGLY = 300
SECONDS = 3


def played_views():
    bot, views = create_bot("club", 1), []
    for seed in range(3):
        match = Match(seed=seed)
        while not match.is_over:
            match = match.next_hand() if match.turn is None else match
            views.append(match.view(match.turn))
            match = match.play(bot.choose(views[-1]))
    return [view for view in views if len(view.legal) > 1]


async def measure(name, ask, views, tables):
    async def turn(view):
        asked = time.perf_counter()
        await ask(view)
        return 1000 * (time.perf_counter() - asked)

    async def cpu():
        return time.process_time(), await MOVES.run("bench", time.process_time)

    await asyncio.gather(*map(ask, views[:20]))
    chance, turns, before = random.Random(1), [], await cpu()
    due = started = time.perf_counter()
    for view in cycle(views):
        due += chance.expovariate(tables / 2)
        if due > started + SECONDS:
            break
        if (wait := due - time.perf_counter()) > 0:
            await asyncio.sleep(wait)
        turns.append(asyncio.create_task(turn(view)))
    delays = await asyncio.gather(*turns)
    here, there = (1e6 * (b - a) / len(turns) for a, b in zip(before, await cpu(), strict=True))
    print(
        f"{tables:5} tables, {name:10} | {here + there:5.0f} us a move: "
        f"{here:4.0f} in the server, {there:4.0f} in the worker | "
        f"p99 {quantiles(delays, n=100)[-1]:.0f} ms",
        flush=True,
    )


async def main():
    views, master, tasks = played_views(), create_bot("master"), Tasks()
    bots = BotTurns(tasks)

    def singly(view):
        return MOVES.run(str(id(view)), master.choose, view)

    for tables in TABLES:
        if tables <= MOST_TABLES_SINGLY:
            await measure("singly", singly, views, tables)
        await measure("in batches", lambda view: bots.move("master", view), views, tables)
    await tasks.stop()


if __name__ == "__main__":
    asyncio.run(main())
