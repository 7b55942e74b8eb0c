"""Keeps the garbage collector's pauses short, or rare."""

import gc
from typing import Final

from knockwood.server.live.live_matches import LiveMatches

QUIET_COLLECTION_SECONDS: Final = 300
QUIET_MATCHES: Final = 100


def tune_collector() -> None:
    """Call once, when the server has been built.

    A full collection visits every socket's objects, which stops a full server for half a second.
    Tables are immutable and freed without it, yet by default their turnover would set one off
    several times a minute.
    """
    gc.freeze()
    gc.set_threshold(700, 2, 1000)


async def collect_if_quiet(live: LiveMatches) -> None:
    """SQLAlchemy's statements leave cycles, which on a small site would pile up for hours."""
    if live.census().matches <= QUIET_MATCHES:
        gc.collect()
