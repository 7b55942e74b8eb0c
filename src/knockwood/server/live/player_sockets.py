"""Each player's open sockets on this node."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from knockwood.server.live.watcher import Watcher
from knockwood.server.runtime.line import Line
from knockwood.server.runtime.refusals import TooManyError

MOST_SOCKETS_PER_PLAYER: Final = 32


class PlayerSockets:
    def __init__(self) -> None:
        self._watchers: dict[str, set[Watcher]] = {}

    def __iter__(self) -> Iterator[Watcher]:
        return (watcher for own in self._watchers.values() for watcher in own)

    @contextmanager
    def open(self, player_id: str, token_hash: str, line: Line) -> Iterator[Watcher]:
        own = self._watchers.setdefault(player_id, set())
        if len(own) >= MOST_SOCKETS_PER_PLAYER:
            message = f"You have {len(own)} tables open, which is the most. Close some tabs."
            raise TooManyError("socket.too_many", message, params={"count": len(own)})
        own.add(watcher := Watcher(player_id, token_hash, line))
        try:
            yield watcher
        finally:
            own.remove(watcher)
            if not own:
                del self._watchers[player_id]

    def close(self, player_id: str) -> None:
        for watcher in self._watchers.get(player_id, ()):
            watcher.close()
