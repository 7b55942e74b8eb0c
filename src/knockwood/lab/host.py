"""Serves a Python strategy over the protocol, on standard input and output."""

import faulthandler
import os
import sys
import traceback
from typing import BinaryIO, TextIO

from knockwood.bots.strategy import Strategy
from knockwood.game.errors import KnockwoodError
from knockwood.game.view import View
from knockwood.lab.players import CHECK, PlayerError, load_strategy
from knockwood.lab.protocol import ProtocolError, read_request


def serve(name: str, seed: int | None = None) -> None:
    """Answer each request until the input ends."""
    # Our own bots, whose names have no colon, print nothing.
    requests, answers = _private_streams() if ":" in name else (sys.stdin.buffer, sys.stdout)
    strategy = load_strategy(name, seed)
    for number, line in enumerate(requests, start=1):
        if not line.strip():
            continue
        try:
            view = read_request(line)
        except KnockwoodError as error:
            raise ProtocolError(f"Line {number}: {error}") from error
        print(_choice(strategy, view), file=answers, flush=True)


def check(name: str) -> None:
    """Answer one line with why the strategy cannot play, or with an empty line if it can."""
    requests, answers = _private_streams()
    requests.readline()
    try:
        load_strategy(name, seed=0)
    except PlayerError as error:
        print(*error.message.split(), file=answers, flush=True)
    else:
        print(file=answers, flush=True)


def _private_streams() -> tuple[BinaryIO, TextIO]:
    """Takes standard input and output for the protocol alone, for the rest of the process's life.

    This moves the descriptors, which compiled libraries and child processes use too. Whatever they
    or the strategy print then goes to standard error, and they find nothing to read.
    """
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    # A crash in compiled code then names its line of Python too.
    faulthandler.enable()
    return requests, answers


def _choice(strategy: Strategy, view: View) -> str:
    try:
        # On one line whatever it is, or the rest would be taken for the next answer.
        return " ".join(str(strategy.choose(view)).split())
    except (Exception, SystemExit):
        traceback.print_exc()
        sys.exit(1)


if __name__ == "__main__":
    (check if CHECK in sys.argv else serve)(sys.argv[1])
