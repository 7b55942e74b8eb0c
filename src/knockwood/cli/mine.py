"""`knockwood mine`."""

import os
from pathlib import Path
from typing import Annotated, Final

import typer

_SHIPPED_BATCHES: Final = 66


def mine(
    folder: Annotated[Path, typer.Argument(help="Holds the rollouts so far and puzzles.txt.")],
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same puzzles.")] = 1,
    batches: Annotated[
        int, typer.Option(min=1, help="How long to mine, in batches of 500 hands.")
    ] = _SHIPPED_BATCHES,
) -> None:
    """Mine puzzles from self-play. Run it again to resume."""
    # More threads would be slower on matrices this small, and would change the rounding.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from rich.console import Console
    from rich.progress import track

    try:
        from knockwood.lab.puzzles.mining import PUZZLES, Mine
    except ModuleNotFoundError as error:
        typer.echo(f"Mining needs {error.name}: install Knockwood's `train` extra.", err=True)
        raise typer.Exit(1) from error

    run = Mine(folder, seed)
    for batch in track(range(batches), "Mining", console=Console(stderr=True), update_period=1):
        run.dig(batch)
    run.write_puzzles()
    typer.echo(", ".join(f"{count:,} {stage}" for stage, count in run.counts.items()))
    typer.echo(f"The {len(run.puzzles):,} puzzles are in {folder / PUZZLES}.")
