"""The server's time: whole milliseconds since 1970, in the database and in the API."""

import time
from typing import Final

SECOND: Final = 1000
MINUTE: Final = 60 * SECOND
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR


def now() -> int:
    return time.time_ns() // 1_000_000


def start_of_day(at: int) -> int:
    return at - at % DAY
