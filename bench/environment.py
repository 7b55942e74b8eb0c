"""Random legal play, beside PettingZoo's own gin rummy: python bench/environment.py PEER_PYTHON

PettingZoo has since dropped that game, so the peer needs an environment of its own:

    uv venv /tmp/peer
    uv pip install --python /tmp/peer pettingzoo==1.25.0 rlcard pygame setuptools
    python bench/environment.py /tmp/peer/bin/python

Both run this file's loop, each in its own process. Rounds alternate between the two and count CPU
time, so a busy machine slows both alike.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time

ROUNDS = 7
ROUND_SECONDS = 0.4
TARGET = 10


def from_the_mask(space, mask):
    return random.choice(mask.nonzero()[0])


def from_the_space(space, mask):
    return space.sample(mask)


CHOOSERS = {"random.choice": from_the_mask, "action_space.sample": from_the_space}


def steps_a_second(game, choose):
    """Whole hands with their resets. A step is one observation and one move."""
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < ROUND_SECONDS:
        game.reset()
        for agent in game.agent_iter():
            seen, _, terminated, truncated, _ = game.last()
            if terminated or truncated:
                game.step(None)
            else:
                game.step(choose(game.action_space(agent), seen["action_mask"]))
                steps += 1
    return steps / spent


def serve(side):
    """Plays a round for each chooser that is named on standard input."""
    if side == "ours":
        from knockwood.env import env
    else:
        from pettingzoo.classic import gin_rummy_v4

        env = gin_rummy_v4.env if side == "peer" else gin_rummy_v4.raw_env
    game = env()
    game.reset(seed=0)
    for line in sys.stdin:
        print(steps_a_second(game, CHOOSERS[line.strip()]), flush=True)


def compare(peer_python):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    pythons = {"ours": sys.executable, "peer": peer_python, "unwrapped": peer_python}
    sides = [
        subprocess.Popen([python, __file__, peer_python, "--serve", side], **pipes)
        for side, python in pythons.items()
    ]

    def one_round(side, chooser):
        print(chooser, file=side.stdin, flush=True)
        return float(side.stdout.readline())

    print(f"Chosen by | Knockwood | gin_rummy_v4 | Ratio (target {TARGET}) | Unwrapped | Ratio")
    for chooser in CHOOSERS:
        rounds = [[one_round(side, chooser) for side in sides] for _ in range(ROUNDS)]
        ours, *peers = map(statistics.median, zip(*rounds, strict=True))
        beside = (f"{peer:,.0f}/s | {ours / peer:.1f}" for peer in peers)
        print(chooser, f"{ours:,.0f}/s", *beside, sep=" | ")
    for side in sides:
        side.communicate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer_python", help="A Python that has PettingZoo 1.25.")
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.serve:
        serve(arguments.serve)
    else:
        compare(arguments.peer_python)
