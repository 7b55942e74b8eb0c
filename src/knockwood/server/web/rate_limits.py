"""Every rate limit. Those per address leave room for a whole club behind one router."""

import math
import time
from enum import Enum

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from knockwood.server.web.errors import RefusalError


class Limit(Enum):
    GUESTS_PER_ADDRESS = "1000 per hour", "new guests from this address"
    SIGN_UPS_PER_ADDRESS = "200 per hour", "sign-ups from this address"
    PASSWORDS_PER_ADDRESS = "600 per 10 minutes", "sign-in attempts from this address"
    PASSWORDS_PER_NAME = "10 per 5 minutes", "attempts for this name"
    WRONG_CODES_PER_PLAYER = "20 per 5 minutes", "wrong room codes"
    WRONG_CODES_PER_ADDRESS = "500 per 5 minutes", "wrong room codes from this address"
    NEW_MATCHES_PER_PLAYER = "120 per 10 minutes", "new matches and rooms"
    UPLOADS_PER_PLAYER = "60 per 10 minutes", "matches played offline"
    RECORDS_PER_PLAYER = "600 per 5 minutes", "replays and records"
    COACHING_PER_PLAYER = "120 per 10 minutes", "reviews"
    HINTS_PER_PLAYER = "600 per 5 minutes", "hints and retries"
    REQUESTS_PER_PLAYER = "1200 per minute", "requests"
    CHAT_PER_PLAYER = "10 per 20 seconds", "chat messages"
    REPORTS_PER_PLAYER = "20 per day", "reports"
    SOCKET_MESSAGES_PER_PLAYER = "2000 per 10 seconds", "messages"

    def __init__(self, rate: str, what: str) -> None:
        self.rate = parse(rate)
        self.what = what


class RateLimits:
    """Counted in this process's memory."""

    def __init__(self) -> None:
        self._windows = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, limit: Limit, *who: str) -> None:
        if not self._windows.hit(limit.rate, limit.name, *who):
            raise self._refusal(limit, who)

    def check(self, limit: Limit, *who: str) -> None:
        """Refuse if the limit is used up, without using any."""
        if not self._windows.test(limit.rate, limit.name, *who):
            raise self._refusal(limit, who)

    def forgive(self, limit: Limit, *who: str) -> None:
        self._windows.clear(limit.rate, limit.name, *who)

    def _refusal(self, limit: Limit, who: tuple[str, ...]) -> RefusalError:
        reset = self._windows.get_window_stats(limit.rate, limit.name, *who).reset_time
        seconds = max(1, math.ceil(reset - time.time()))
        message = f"Too many {limit.what}. Try again in {spoken_wait(seconds)}."
        return RefusalError(429, "rate.limited", message, seconds)


def spoken_wait(seconds: int) -> str:
    if seconds > 90:
        return f"{math.ceil(seconds / 60)} minutes"
    return "a second" if seconds == 1 else f"{seconds} seconds"
