"""One tab's socket, and the topics that it has yet to be told."""

import asyncio
from typing import Final

from knockwood.server.news.topics import Change, Topic
from knockwood.server.runtime.line import Line
from knockwood.server.tabs.wire import TO_TAB, Changed, ToTab

# Each message makes the tab ask for something, so a burst of changes is told together.
_PAUSE_SECONDS: Final = 0.1


class SocketTab:
    __slots__ = "_line", "_unsent", "listening", "player_id", "token_hash", "visible"

    def __init__(self, line: Line, player_id: str, token_hash: str) -> None:
        self.player_id = player_id
        self.token_hash = token_hash
        self.visible = False
        self.listening: frozenset[Change] = frozenset()
        self._line = line
        self._unsent: set[Topic] | None = None

    def send(self, message: ToTab) -> None:
        self._line.send(TO_TAB.dump_json(message))

    def tell(self, *topics: Topic) -> None:
        if self._unsent is None:
            self._unsent = set()
            asyncio.get_running_loop().call_soon(self._send_changes)
        self._unsent.update(topics)

    def close(self) -> None:
        self._line.close()

    def _send_changes(self) -> None:
        if self._unsent:
            self.send(Changed(topics=sorted(self._unsent)))
            self._unsent.clear()
            asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._send_changes)
        else:
            self._unsent = None
