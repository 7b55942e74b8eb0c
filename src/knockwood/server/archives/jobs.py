"""From a match's rows to its file. A server runs this in the worker process."""

from collections.abc import Callable
from datetime import UTC, datetime

from knockwood.game.errors import KnockwoodError
from knockwood.record.record import SEATS, Participant, Record
from knockwood.record.writing import write_record
from knockwood.server.archives.zip_stream import Entry, entry_of
from knockwood.server.review.jobs import FinishedMatch, record_from
from knockwood.server.runtime.clock import SECOND


def own_entry(match: FinishedMatch, finished_at: int) -> Entry:
    """The file that the match's review gives. Its name holds nothing that a player typed."""
    at = datetime.fromtimestamp(finished_at // SECOND, UTC)
    return entry_of(*_file(f"{at:%Y-%m-%d-%H%M}-{match.setup.id}", match, lambda whole: whole), at)


def anonymous_entry(match: FinishedMatch, number: int) -> Entry:
    return entry_of(*_file(f"{number:07}", match, _anonymous))


def _anonymous(record: Record) -> Record:
    """Built from what may be shown, so that a field that records gain later is left out."""
    south, north = (
        Participant(seat, player.bot) for seat, player in zip(SEATS, record.players, strict=True)
    )
    return Record(
        (south, north),
        record.rules,
        record.hands,
        record.cuts,
        record.concession,
        ended_on_time=record.ended_on_time,
    )


def _file(stem: str, match: FinishedMatch, shown: Callable[[Record], Record]) -> tuple[str, bytes]:
    try:
        return f"{stem}.gin", write_record(shown(record_from(match))).encode()
    except KnockwoodError as error:
        # One damaged match must not cost all the others.
        return f"{stem}.txt", f"This match's stored moves do not replay. {error}\n".encode()
