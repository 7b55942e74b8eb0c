"""The entry point. Subcommands import what is heavy only when they run."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from knockwood.cli.serve import serve
from knockwood.cli.solve import solve
from knockwood.game.errors import KnockwoodError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in serve, solve:
    app.command()(command)


@app.callback(invoke_without_command=True)
def knockwood(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Gin Rummy that anyone can host. With no command, this serves the game."""
    if show_version:
        print(f"knockwood {version('knockwood')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        # A console that cannot show a suit symbol should not stop the program.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app()
    except KnockwoodError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
