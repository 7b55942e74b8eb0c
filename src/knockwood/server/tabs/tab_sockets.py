"""A tab's WebSocket. docs/notifications.md describes the protocol."""

from functools import partial
from typing import Final

from fastapi import WebSocket
from pydantic import ValidationError

from knockwood.game.errors import problem_of
from knockwood.server.live.wire import Pong
from knockwood.server.lobby.lobby import Lobby
from knockwood.server.players.player import Player
from knockwood.server.players.sessions import hashed
from knockwood.server.runtime.bodies import refusal_of
from knockwood.server.runtime.line import Line
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.site import Site
from knockwood.server.tabs.tab import SocketTab
from knockwood.server.tabs.wire import FROM_TAB, StillSearching, TabState, Welcome
from knockwood.server.web.sockets import hand_over
from knockwood.server.web.visitors import token_in
from knockwood.table.messages import Refused

# Longer than the app's own heartbeat, so that a tab which is awake is never pinged.
_QUIET_SECONDS: Final = 25


class TabSockets:
    def __init__(self, site: Site) -> None:
        self._tabs = site.news.tabs
        self._limits = site.limits
        self._lobby = site.service(Lobby)

    async def serve(self, socket: WebSocket) -> None:
        await hand_over(socket, partial(self._converse, hashed(token_in(socket))), _QUIET_SECONDS)

    async def _converse(self, token_hash: str, line: Line, player: Player) -> None:
        tab = SocketTab(line, player.id, token_hash)
        with self._tabs.holding(tab):
            tab.send(Welcome(player=player.id))
            async for data in line:
                self._limits.spend(Limit.SOCKET_MESSAGES_PER_PLAYER, player.id)
                tab.send(self._answer(tab, data))

    def _answer(self, tab: SocketTab, data: bytes) -> Pong | Refused:
        try:
            message = FROM_TAB.validate_json(data)
        except ValidationError as error:
            return Refused(id=None, **problem_of(refusal_of("message.malformed", error.errors())))
        match message:
            case TabState():
                self._tabs.set_state(tab, message.visible, message.changes)
            case StillSearching():
                self._lobby.still_searching.add(tab.player_id)
        return Pong()
