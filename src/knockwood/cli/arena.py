"""`knockwood arena`."""

import json
import os
from pathlib import Path
from typing import Annotated, Any, Final

import typer

from knockwood.game.rules import PRESETS, parse_rules

_PLAYER_HELP: Final = "A level, simple, module:Class or exec:COMMAND."
RULES_HELP: Final = f"{', '.join(PRESETS)}; house rules may follow: quick,big_gin=true."
_FORFEITS_SHOWN: Final = 5


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help=_PLAYER_HELP)],
    matches: Annotated[int, typer.Option(min=2, help="An even number.")] = 100,
    rules: Annotated[str, typer.Option(help=RULES_HELP)] = "standard",
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    move_time: Annotated[
        float, typer.Option(min=0.01, max=3600, help="Seconds until a silent bot forfeits.")
    ] = 10,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to play in.", show_default="all cores")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each match there, as a .gin record.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Measure bot A against bot B, in seat-swapped pairs of matches on the same deals."""
    if matches % 2:
        raise typer.BadParameter(
            f"{matches} is odd, and matches are played in pairs.", param_hint="--matches"
        )
    # The jobs already fill the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from rich.console import Console
    from rich.progress import track

    from knockwood.lab.archive import saved_in
    from knockwood.lab.arena import Contest, play_pairs
    from knockwood.lab.players import advice_for
    from knockwood.lab.tally import Tally

    contest = Contest((a, b), parse_rules(rules), seed, move_time, recorded=record is not None)
    pairs = play_pairs(contest, matches // 2, jobs)
    if record:
        pairs = saved_in(record, pairs)
    console = Console(stderr=True)
    if console.is_terminal:
        pairs = iter(track(pairs, "Playing", matches // 2, console=console, transient=True))
    tally = Tally.of(pairs)
    summary = tally.summary((a, b))
    advice = [
        advice_for(name) if side.never_answered else ""
        for name, side in zip((a, b), tally.sides, strict=True)
    ]
    print(json.dumps(summary, indent=2) if as_json else _report(summary, advice))


def _report(summary: dict[str, Any], advice: list[str]) -> str:
    a, b = players = summary["players"]
    low, high = summary["interval"]
    hands = max(summary["hands"], 1)
    rows = [("", "A", "B"), ("Points per hand", *(f"{p['points_per_hand']:.2f}" for p in players))]
    for ending in a["hands_won"]:
        if ending != "big-gin" or any(p["hands_won"][ending] for p in players):
            shares = (f"{p['hands_won'][ending] / hands:.1%}" for p in players)
            rows.append((f"Hands won by {ending}", *shares))
    rows.append(("Time per decision", *(f"{p['ms_per_decision']:.2f} ms" for p in players)))
    lines = [
        f"A: {a['name']}\nB: {b['name']}\n",
        f"A won {summary['win_rate']:.1%} of {summary['matches']:,} matches "
        f"(95% interval {low:.1%} to {high:.1%}).\n",
        *(f"{label:<22}{first:>10}{second:>10}" for label, first, second in rows),
        f"\n{summary['void_hands']:,} of {summary['hands']:,} hands were void.",
    ]
    if summary["abandoned"]:
        lines.append(f"{summary['abandoned']:,} matches had only void hands, and count as halves.")
    for letter, player, tip in zip("AB", players, advice, strict=True):
        reasons = list(player["forfeits"].items())
        if reasons:
            lines.append(f"{letter} forfeited {sum(player['forfeits'].values()):,}:")
            lines += [f"{count:>6,}  {reason}" for reason, count in reasons[:_FORFEITS_SHOWN]]
            lines.append(tip or f"Anything that it printed is on standard error, after [{letter}].")
    return "\n".join(lines)
