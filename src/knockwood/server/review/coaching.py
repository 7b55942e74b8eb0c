"""What the coach's process is asked to do with a record's text."""

from knockwood.coach.review import Review, review_of
from knockwood.record.reading import read_record
from knockwood.table.replays import Retry, retry


def review_text(record: str) -> Review:
    return review_of(read_record(record))


def retry_text(record: str, hand: int, step: int, moves: list[str]) -> Retry:
    return retry(read_record(record), hand, step, moves)
