"""`knockwood train`."""

import os
from pathlib import Path
from typing import Annotated, Final, Literal

import typer

_SHIPPED_BATCHES: Final = 4000
_BATCHES_PER_CHECKPOINT: Final = 50
_EXPLOIT_MATCHES: Final = 10_000


def train(
    folder: Annotated[Path, typer.Argument(help="Holds the checkpoint and weights.json.")],
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same weights.")] = 1,
    batches: Annotated[
        int, typer.Option(min=1, help="How long to train, in batches of 8,192 decisions.")
    ] = _SHIPPED_BATCHES,
    exploit: Annotated[
        Literal["fresh", "copy"] | None,
        typer.Option(help="Train to beat the shipped master, from nothing or from a copy of it."),
    ] = None,
    judge: Annotated[
        bool, typer.Option("--judge", help="Train only the coach's second judge.")
    ] = False,
) -> None:
    """Train the master bot by self-play. Run it again to resume."""
    if judge and exploit:
        raise typer.BadParameter("--judge and --exploit cannot be combined.")
    # More threads would be slower on matrices this small, and would change the rounding.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    try:
        from knockwood.lab.training import checkpoint
        from knockwood.lab.training.room import duel
        from knockwood.lab.training.trainer import Plan
    except ModuleNotFoundError as error:
        typer.echo(f"Training needs {error.name}: install Knockwood's `train` extra.", err=True)
        raise typer.Exit(1) from error

    plan = Plan(seed, batches, exploit, judge_only=judge)
    trainer = checkpoint.start_or_resume(plan, folder)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=1) as progress:
        task = progress.add_task("Training", total=plan.all_batches, completed=trainer.batches_done)
        while trainer.batches_done < plan.all_batches:
            trainer.train_batch()
            progress.advance(task)
            done = trainer.batches_done
            if done % _BATCHES_PER_CHECKPOINT == 0 or done == plan.all_batches:
                checkpoint.save(trainer, folder)
                progress.console.log(f"Saved batch {done:,}, after {trainer.hands_played:,} hands")
    typer.echo(f"The weights are in {folder / checkpoint.WEIGHTS}.")
    if exploit:
        share = duel(trainer.players, _EXPLOIT_MATCHES, seed + 1)
        typer.echo(f"They win {share:.1%} of {_EXPLOIT_MATCHES:,} or more matches against master.")
