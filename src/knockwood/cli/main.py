"""The entry point. Subcommands import what is heavy only when they run."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from knockwood.cli.admin import admin
from knockwood.cli.analyse import analyse
from knockwood.cli.arena import arena
from knockwood.cli.bot import bot
from knockwood.cli.export_site import export_site
from knockwood.cli.mine import mine
from knockwood.cli.play import play
from knockwood.cli.records import review, verify
from knockwood.cli.serve import serve
from knockwood.cli.solve import solve
from knockwood.cli.train import train
from knockwood.game.errors import KnockwoodError

_OWN_FLAGS = ("--help", "--version")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in serve, play, solve, analyse, verify, review, arena, bot, train, mine, export_site:
    app.command()(command)
app.add_typer(admin, name="admin")


@app.callback(invoke_without_command=True)
def knockwood(
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Gin Rummy that anyone can host. With no command, this serves the game."""
    if show_version:
        print(f"knockwood {version('knockwood')}")
        raise typer.Exit


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        # A console that cannot show a suit symbol should not stop the program.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    # `knockwood` and `knockwood --port 8000` both mean `knockwood serve`.
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="knockwood")
    except KnockwoodError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
