"""Whether this node is keeping up, judged by how long its players are really waiting."""

import asyncio
import time
from collections import deque
from typing import Final

# The waits that make a beat a bad one, in seconds. A slow disk alone should not reach its limit.
LOOP_WAIT: Final = 0.05
DISK_WAIT: Final = 0.25
BOT_WAIT: Final = 1.0

_BEAT_SECONDS: Final = 0.1
_BEATS_REMEMBERED: Final = 50
# Apart, so that the verdict does not flicker. One long pause is a single bad beat.
_STRAINED_FROM: Final = 15
_RECOVERED_AT: Final = 5


class Strain:
    def __init__(self) -> None:
        self.strained = False
        self._beats: deque[bool] = deque(maxlen=_BEATS_REMEMBERED)
        self._too_slow = False

    def waited(self, since: float, most: float) -> None:
        """`since` is by `time.monotonic`."""
        self._too_slow |= time.monotonic() - since > most

    async def watch(self) -> None:
        while True:
            due = time.monotonic() + _BEAT_SECONDS
            await asyncio.sleep(_BEAT_SECONDS)
            self.waited(due, LOOP_WAIT)
            self.beat()

    def beat(self) -> None:
        self._beats.append(self._too_slow)
        self._too_slow, bad = False, sum(self._beats)
        self.strained = bad > _RECOVERED_AT if self.strained else bad >= _STRAINED_FROM
