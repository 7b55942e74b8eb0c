"""`knockwood bot`."""

from typing import Annotated

import typer


def bot(
    level: Annotated[
        str, typer.Argument(help="beginner, casual, club, expert, master, simple or module:Class.")
    ],
    seed: Annotated[int | None, typer.Option(help="Makes the bot's play repeatable.")] = None,
) -> None:
    """Serve a bot over the protocol: JSON requests on standard input, moves on standard output."""
    from knockwood.lab.host import serve

    serve(level, seed)
