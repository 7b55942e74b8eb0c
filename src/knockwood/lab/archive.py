"""Saves the arena's matches as records."""

from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from knockwood.game.errors import KnockwoodError
from knockwood.lab.arena import Pair
from knockwood.record.writing import write_record


def saved_in(folder: Path, pairs: Iterable[Pair]) -> Iterator[Pair]:
    """The same pairs, each saved on its way. Records already in the folder are kept."""
    paths = (folder / f"{number:05}.gin" for number in count(1))
    free = (path for path in paths if not path.exists())
    for pair in pairs:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for record in filter(None, (played.record for played in pair)):
                next(free).write_text(write_record(record), encoding="utf-8", newline="\n")
        except OSError as error:
            cause = f"Cannot write records in {folder}: {error.strerror}."
            raise KnockwoodError("arena.unwritable", cause) from None
        yield pair
