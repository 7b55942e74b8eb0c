"""From a socket's route to a conversation on its `Line`."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeAlias

from fastapi import WebSocket

from knockwood.game.errors import problem_of
from knockwood.server.live.wire import encode
from knockwood.server.players.player import Player
from knockwood.server.players.sessions import signed_out
from knockwood.server.runtime.line import Line
from knockwood.server.runtime.refusals import RefusalError, unavailable
from knockwood.server.store.database import STORE_ERRORS
from knockwood.server.web.statuses import status_of
from knockwood.server.web.visitors import identify
from knockwood.table.messages import Refused

TAKE_LINE: Final = "knockwood.line"
"""The ASGI extension by which our web server gives up an accepted socket."""

Conversation: TypeAlias = Callable[[Line, Player], Awaitable[None]]


async def hand_over(socket: WebSocket, converse: Conversation, quiet_seconds: float) -> None:
    """The conversation gets a task of its own, so that the request and its layers can be freed."""
    # Accepted before any check, since a browser cannot read why a handshake was refused.
    await socket.accept()
    line: Line = socket.scope["extensions"].pop(TAKE_LINE)(quiet_seconds)
    try:
        if (player := await identify(socket)) is None:
            raise signed_out()
    except BaseException as error:
        _turn_away(line, error)
    else:
        socket.app.state.site.tasks.spawn(_see_through(converse, line, player))


async def _see_through(converse: Conversation, line: Line, player: Player) -> None:
    try:
        await converse(line, player)
    except BaseException as error:
        _turn_away(line, error)


def _turn_away(line: Line, error: BaseException) -> None:
    """Says why, if the error is one that a player should hear of, and otherwise raises it."""
    refusal = unavailable() if isinstance(error, STORE_ERRORS) else error
    if not isinstance(refusal, RefusalError):
        line.close()
        raise error
    line.send(encode(Refused(id=None, **problem_of(refusal))))
    if refusal.retry_after:
        line.close()
    else:
        line.close(4000 + status_of(refusal))
