"""Every rate limit. Those per address leave room for a whole club behind one router."""

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Final, NamedTuple

from knockwood.server.runtime.refusals import TooManyError

_SECONDS_IN: Final = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}


class Rate(NamedTuple):
    amount: int
    seconds: int

    @classmethod
    def parse(cls, text: str) -> "Rate":
        """Such as `200 per hour` or `10 per 5 minutes`."""
        amount, _, *units, unit = text.split()
        return cls(int(amount), int(units[0] if units else 1) * _SECONDS_IN[unit.rstrip("s")])


class Limit(Enum):
    REQUESTS_PER_ADDRESS = "30000 per minute", "requests from this address"
    SIGNED_OUT_PER_ADDRESS = "3000 per minute", "signed-out requests from this address"
    GUESTS_PER_ADDRESS = "1000 per hour", "new guests from this address"
    SIGN_UPS_PER_ADDRESS = "200 per hour", "sign-ups from this address"
    PASSWORDS_PER_ADDRESS = "600 per 10 minutes", "sign-in attempts from this address"
    PASSWORDS_PER_NAME = "10 per 5 minutes", "attempts for this name"
    WRONG_CODES_PER_PLAYER = "20 per 5 minutes", "wrong room codes"
    WRONG_CODES_PER_ADDRESS = "500 per 5 minutes", "wrong room codes from this address"
    NEW_MATCHES_PER_PLAYER = "120 per 10 minutes", "practice matches and rooms"
    UPLOADS_PER_PLAYER = "60 per 10 minutes", "matches played offline"
    RECORDS_PER_PLAYER = "600 per 5 minutes", "replays and records"
    COACHING_PER_PLAYER = "120 per 10 minutes", "reviews"
    HINTS_PER_PLAYER = "600 per 5 minutes", "hints and retries"
    PROGRESS_PER_PLAYER = "600 per 5 minutes", "requests for your progress"
    PUZZLE_ANSWERS_PER_PLAYER = "300 per 5 minutes", "answers to puzzles"
    ANALYSES_PER_PLAYER = "600 per 5 minutes", "positions on the analysis board"
    DOWNLOADS_PER_PLAYER = "20 per hour", "downloads of your data"
    REQUESTS_PER_PLAYER = "1200 per minute", "requests"
    CHAT_PER_PLAYER = "10 per 20 seconds", "chat messages"
    REPORTS_PER_PLAYER = "20 per day", "reports"
    CHALLENGES_PER_PLAYER = "30 per 10 minutes", "challenges and open tables"
    EVENTS_PER_PLAYER = "60 per hour", "new events"
    EVENT_CHANGES_PER_PLAYER = "1000 per 10 minutes", "changes to events"
    EVENT_ENTRIES_PER_PLAYER = "60 per 10 minutes", "entries to events and reported results"
    NEW_CLUBS_PER_PLAYER = "10 per day", "new clubs"
    CLUB_REQUESTS_PER_PLAYER = "30 per day", "requests to join a club"
    PAPER_CHANGES_PER_PLAYER = "200 per hour", "changes to members with no device"
    FOLLOWS_PER_PLAYER = "200 per hour", "follows"
    NAME_SEARCHES_PER_PLAYER = "120 per minute", "searches by name"
    PUSH_DEVICES_PER_PLAYER = "60 per hour", "requests for notifications"
    SCORE_PADS_PER_ADDRESS = "3000 per 10 minutes", "sums for score pads from this address"
    SOCKET_MESSAGES_PER_PLAYER = "2000 per 10 seconds", "messages"

    def __init__(self, rate: str, what: str) -> None:
        self.rate = Rate.parse(rate)
        self.what = what


@dataclass
class _Window:
    ends_at: float
    spent: Counter[tuple[str, ...]] = field(default_factory=Counter)


class RateLimits:
    """Counted in this process's memory.

    Everyone under a limit shares its window, so old counts go all at once. The `limits` package
    instead sweeps every key a hundred times a second, which thousands of players would feel.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._windows: dict[Limit, _Window] = {}

    def spend(self, limit: Limit, *who: str) -> None:
        self._window_with_room(limit, who).spent[who] += 1

    def check(self, limit: Limit, *who: str) -> None:
        """Refuse if the limit is used up, without using any."""
        self._window_with_room(limit, who)

    def forgive(self, limit: Limit, *who: str) -> None:
        if window := self._windows.get(limit):
            del window.spent[who]

    def _window_with_room(self, limit: Limit, who: tuple[str, ...]) -> _Window:
        at, window = self._clock(), self._windows.get(limit)
        if window is None or window.ends_at <= at:
            window = self._windows[limit] = _Window(at + limit.rate.seconds)
        if window.spent[who] >= limit.rate.amount:
            seconds = math.ceil(window.ends_at - at)
            message = f"Too many {limit.what}. Try again in {spoken_wait(seconds)}."
            raise TooManyError(
                "rate.limited",
                message,
                seconds,
                key=f"rate.{limit.name.lower()}",
                params={"seconds": seconds},
            )
        return window


def spoken_wait(seconds: int) -> str:
    if seconds > 90 * 60:
        return f"{math.ceil(seconds / 3600)} hours"
    if seconds > 90:
        return f"{math.ceil(seconds / 60)} minutes"
    return "a second" if seconds == 1 else f"{seconds} seconds"
