"""`knockwood verify` and `knockwood review`."""

from pathlib import Path
from typing import Annotated, Final

import typer

from knockwood.coach.review import Decision, Performance, review_of
from knockwood.coach.sentences import without_braces
from knockwood.game.errors import KnockwoodError
from knockwood.game.sheet import games_won, scores_text
from knockwood.record.lines import MOST_BYTES, RecordError
from knockwood.record.proof import check_deals
from knockwood.record.reading import read_record
from knockwood.record.record import Record
from knockwood.record.replay import ending_of

File = Annotated[Path, typer.Argument(help="A .gin record.")]

_ASSURANCES: Final = {
    "verified": (
        "Every deal is the one that the shuffle's proof gives. That shows that no deck was\n"
        "chosen or changed, provided that the commitment shown before the match was\n{commitment}"
    ),
    "incomplete": (
        "The deals match the shuffle's proof, but are not verified: the match went ahead\n"
        "without a player's contribution, so the server could have chosen between decks."
    ),
    "unproven": "The deals are not verified: this record has no shuffle proof.",
}


def verify(file: File) -> None:
    """Replay a record, and check every move, score and deal."""
    try:
        record = _read(file)
        assurance = check_deals(record)
    except RecordError as error:
        typer.echo(f"Not valid. {error}", err=True)
        raise typer.Exit(1) from None
    moves = sum(len(hand.moves) for hand in record.hands)
    print(_headline(record))
    print(
        f"Every move is legal and every score right (hands: {len(record.hands)}, moves: {moves})."
    )
    print(_ASSURANCES[assurance].format(commitment=record.proof and record.proof.commitment))


def review(file: File) -> None:
    """Print the coach's review of a record."""
    record = _read(file)
    from knockwood.batch.appraiser import appraise_batch

    reviewed = review_of(record, appraise_batch)
    print(_headline(record))
    for seat, (player, performance) in enumerate(zip(record.players, reviewed.seats, strict=True)):
        own = [decision for decision in reviewed.decisions if decision.seat == seat]
        print(f"\n{player.name}: {_summary(performance, own)}")
        for decision in performance.worst:
            print(_mistake(decision))


def _read(file: Path) -> Record:
    try:
        with file.open("rb") as opened:
            return read_record(opened.read(MOST_BYTES + 1))
    except OSError as error:
        raise KnockwoodError(
            "record.unreadable", f"Cannot read {file}: {error.strerror}."
        ) from None


def _headline(record: Record) -> str:
    last = ending_of(record)
    south, north = (player.name for player in record.players)
    ending = f"{record.players[last.result.winner].name} won" if last.result else "Unfinished"
    if record.rules.hollywood:
        won = games_won(last.sheet)
        return f"{south} {won[0]}, {north} {won[1]} in games ({scores_text(last.sheet)}). {ending}."
    return f"{south} {last.scores[0]}, {north} {last.scores[1]}. {ending}."


def _summary(performance: Performance, own: list[Decision]) -> str:
    if performance.accuracy is None:
        return "no decisions"
    mistakes = sum(decision.reason is not None for decision in own)
    return (
        f"accuracy {performance.accuracy:.0f}%. Mistakes in {mistakes} of {len(own)} decisions."
        f"\nOf the margin, {performance.skill:+.0f} points came from decisions "
        f"and {performance.luck:+.0f} from the cards."
    )


def _mistake(decision: Decision) -> str:
    return (
        f"  Hand {decision.hand}, move {decision.step + 1}: {decision.played} cost "
        f"{decision.cost:.1f} points. Better was {decision.best}.\n"
        f"    {without_braces(decision.reason or '')}"
    )
