"""Serves a Python strategy over the protocol, on standard input and output."""

import sys
from contextlib import redirect_stdout

from knockwood.game.errors import KnockwoodError
from knockwood.lab.players import load_strategy
from knockwood.lab.protocol import ProtocolError, read_request


def serve(name: str, seed: int | None = None) -> None:
    """Answer each request until the input ends."""
    answers = sys.stdout
    # What a strategy prints must not be taken for its move.
    with redirect_stdout(sys.stderr):
        strategy = load_strategy(name, seed)
        for number, line in enumerate(sys.stdin.buffer, start=1):
            if not line.strip():
                continue
            try:
                view = read_request(line)
            except KnockwoodError as error:
                raise ProtocolError(f"Line {number}: {error}") from error
            print(strategy.choose(view), file=answers, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
