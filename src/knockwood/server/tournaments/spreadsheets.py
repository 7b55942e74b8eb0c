"""Results as CSV, in which a name is never taken for a formula, a number or a date."""

import asyncio
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, TypeAlias

from knockwood.server.tournaments.messages import Entrant, EventStanding, Pairing
from knockwood.server.tournaments.season import SeasonRow

DecimalMark: TypeAlias = Literal["point", "comma"]
Cell: TypeAlias = str | float | None

# The largest event has 5,000 results, and moves must go between them.
_ROWS_AT_ONCE: Final = 100
# In the four languages of the site.
_MONTHS: Final = (
    "jan|ene|f[eé][bv]|m[aä][riy]|a[pbv]r|ju[nil]|aug|ago|aoû|sep|o[ck]t|nov|d[eié][cz]"
)
_TRUTHS: Final = "true|false|verdadero|falso|vrai|faux|wahr|falsch"
_NOT_TEXT: Final = re.compile(
    rf"[\W\d_].*|({_MONTHS})[^\W\d]*[ .-]*\d[\d .-]*|{_TRUTHS}", re.I | re.S
)


def standings_rows(standings: Iterable[EventStanding]) -> Iterator[Sequence[Cell]]:
    yield "place", "name", "points", "opponents_points", "difference", "wins", "losses", "bot"
    for row in standings:
        figures = row.points, row.opponents_points, row.difference, row.wins, row.losses
        yield row.place, _name(row.entrant), *figures, row.entrant.bot


def results_rows(pairings: Iterable[Pairing]) -> Iterator[Sequence[Cell]]:
    yield "round", "table", "first", "second", "winner", "first_points", "second_points", "how"
    for each in pairings:
        if result := each.result:
            names = [_name(entrant) for entrant in each.entrants]
            winner = None if result.winner is None else names[result.winner]
            yield (
                each.round,
                each.table,
                *names,
                winner,
                *(result.points or (None, None)),
                result.how,
            )


def season_rows(season: Iterable[SeasonRow]) -> Iterator[Sequence[Cell]]:
    yield "place", "name", "points", "events", "wins"
    for row in season:
        yield row.place, as_text(row.player.name), row.points, row.events, row.wins


def as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.fullmatch(name) else name


async def csv_file(rows: Iterable[Sequence[Cell]], decimal: DecimalMark) -> bytes:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between cells."""
    mark, delimiter = (",", ";") if decimal == "comma" else (".", ",")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    for number, row in enumerate(rows, 1):
        writer.writerow(
            f"{cell:g}".replace(".", mark) if isinstance(cell, float) else cell for cell in row
        )
        if number % _ROWS_AT_ONCE == 0:
            await asyncio.sleep(0)
    # Excel reads UTF-8 only after a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def _name(entrant: Entrant | None) -> str | None:
    return as_text(entrant.name) if entrant else None
