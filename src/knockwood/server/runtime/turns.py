"""A fair share of something scarce."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Turns:
    """So many at once for each key, and the rest in the order that they came."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._lines: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, key: Hashable) -> asyncio.Semaphore:
        """A line is forgotten once nobody is in it."""
        line = self._lines.get(key)
        if line is None:
            line = self._lines[key] = asyncio.Semaphore(self._at_once)
        return line

    async def trickle(self, key: Hashable) -> None:
        """Lets a burst through a few at a time, with the event loop's other work in between."""
        async with self.of(key):
            await asyncio.sleep(0)
