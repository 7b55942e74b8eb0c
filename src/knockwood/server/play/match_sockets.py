"""A match's WebSocket. docs/api.md describes the protocol."""

from functools import partial
from typing import Final

from fastapi import WebSocket
from pydantic import ValidationError

from knockwood.game.errors import KnockwoodError, problem_of
from knockwood.server.chat.messages import TableChat
from knockwood.server.live.live_match import LiveMatch
from knockwood.server.live.watcher import Watcher
from knockwood.server.live.wire import CLIENT_MESSAGE, Ping, Pong, SendChat, SendCommand
from knockwood.server.play.spectators import check_may_watch
from knockwood.server.players.player import Player
from knockwood.server.players.sessions import hashed
from knockwood.server.runtime.bodies import refusal_of
from knockwood.server.runtime.line import Line
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.refusals import ForbiddenError, unavailable
from knockwood.server.site import Site
from knockwood.server.store.database import STORE_ERRORS
from knockwood.server.web.sockets import hand_over
from knockwood.server.web.visitors import token_in
from knockwood.table.messages import Refused

# Short, since the opponent is shown who is connected.
_QUIET_SECONDS: Final = 12


class MatchSockets:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._live = site.live
        self._limits = site.limits
        self._chat = site.service(TableChat)

    async def serve(self, socket: WebSocket, match_id: str) -> None:
        converse = partial(self._converse, match_id, hashed(token_in(socket)))
        await hand_over(socket, converse, _QUIET_SECONDS)

    async def _converse(self, match_id: str, token_hash: str, line: Line, player: Player) -> None:
        with self._live.sockets.open(player.id, token_hash, line) as watcher:
            async with self._live.cache.hold(match_id) as live:
                await check_may_watch(self._database, live, player.id)
                try:
                    live.audience.join(watcher, live.table)
                    async for data in line:
                        await self._handle(live, watcher, data)
                finally:
                    live.audience.leave(watcher)

    async def _handle(self, live: LiveMatch, watcher: Watcher, data: bytes) -> None:
        message = None
        try:
            try:
                message = CLIENT_MESSAGE.validate_json(data)
            except ValidationError as error:
                raise refusal_of("message.malformed", error.errors()) from None
            finally:
                self._limits.spend(Limit.SOCKET_MESSAGES_PER_PLAYER, watcher.player_id)
            match message:
                case SendCommand() if watcher.seat is not None:
                    reply = watcher, message.id
                    await live.submit(watcher.seat, message.command, message.seq, reply)
                case Ping():
                    watcher.send(Pong())
                case _ if watcher.seat is None:
                    raise ForbiddenError("match.spectator", "Spectators can only watch.")
                case SendChat():
                    await self._chat.say(live, watcher, message)
        except (KnockwoodError, *STORE_ERRORS) as error:
            refusal = error if isinstance(error, KnockwoodError) else unavailable()
            refused_id = message.id if isinstance(message, SendCommand | SendChat) else None
            watcher.send(Refused(id=refused_id, **problem_of(refusal)))
