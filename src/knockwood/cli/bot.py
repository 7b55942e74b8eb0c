"""`knockwood bot`."""

import os
from typing import Annotated, Final

import typer

_ONLINE: Final = "With --server"


def bot(
    level: Annotated[
        str,
        typer.Argument(
            metavar="PLAYER",
            help="beginner, casual, club, expert, master, simple or module:Class. "
            "With --server, also exec:COMMAND.",
        ),
    ],
    seed: Annotated[int | None, typer.Option(help="Makes the bot's play repeatable.")] = None,
    server: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Play on this site, as the bot account whose token is in KNOCKWOOD_BOT_TOKEN.",
        ),
    ] = None,
    matches: Annotated[
        int,
        typer.Option(
            min=1, max=20, help="Timed challenges to play at once.", rich_help_panel=_ONLINE
        ),
    ] = 8,
    move_time: Annotated[
        float,
        typer.Option(min=0.01, max=3600, help="Seconds for each answer.", rich_help_panel=_ONLINE),
    ] = 10,
    league: Annotated[
        bool, typer.Option(help="Play other bots for a rating.", rich_help_panel=_ONLINE)
    ] = True,
) -> None:
    """Put a bot online, or serve it over the protocol on standard input and output."""
    if server is None:
        from knockwood.lab.host import serve

        serve(level, seed)
        return
    # Several matches at once already fill the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    import asyncio
    import logging

    from knockwood.lab.online.copies import Copies
    from knockwood.lab.online.runner import MOST_SEATS, Runner, log
    from knockwood.lab.online.server import Server, is_exposed, site_url, take_token
    from knockwood.lab.players import check_player

    token, url = take_token(), site_url(server)
    check_player(level, "bot")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("knockwood").setLevel(logging.INFO)
    # It logs a trace for each lost connection, which the runner reports in a line.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    if is_exposed(url):
        log.warning("%s is not HTTPS, so anyone on the way could read the token.", url)
    copies = Copies(level, seed, move_time, MOST_SEATS)
    asyncio.run(Runner(Server(url, token), copies, matches, league).run())
