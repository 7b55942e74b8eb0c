"""A match's WebSocket. docs/api.md describes the protocol."""

import asyncio
from contextlib import suppress
from typing import Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from knockwood.game.errors import KnockwoodError
from knockwood.server.accounts.sessions import required, visitor
from knockwood.server.chat.messages import say
from knockwood.server.chat.spectators import check_may_watch
from knockwood.server.ids import Id
from knockwood.server.play.live_match import LiveMatch
from knockwood.server.play.watcher import Watcher
from knockwood.server.play.wire import CLIENT_MESSAGE, Ping, Pong, SendChat, SendCommand, encode
from knockwood.server.site import Site, ThisSite
from knockwood.server.store.database import STORE_ERRORS
from knockwood.server.web.errors import RefusalError, describe, unavailable
from knockwood.server.web.rate_limits import Limit
from knockwood.table.messages import Refused

router = APIRouter()

_CLOSE_SECONDS: Final = 2
_TRY_AGAIN: Final = 1013
# What Starlette and uvicorn raise for a socket that has already gone.
_GONE: Final = (WebSocketDisconnect, RuntimeError, TimeoutError)


@router.websocket("/matches/{match_id}/socket")
async def match_socket(socket: WebSocket, match_id: Id, site: ThisSite) -> None:
    # Accepted before any check, since a browser cannot read why a handshake was refused.
    await socket.accept()
    try:
        player = await required(await visitor(socket, site))
        with site.live.watcher(player.id) as watcher:
            async with site.live.hold(match_id) as live:
                await check_may_watch(site, live, player.id)
                try:
                    live.audience.join(watcher, live.table)
                    await _converse(socket, site, live, watcher)
                finally:
                    live.audience.leave(watcher)
    except RefusalError as refusal:
        await _turn_away(socket, refusal)
    except STORE_ERRORS:
        await _turn_away(socket, unavailable())


async def _converse(socket: WebSocket, site: Site, live: LiveMatch, watcher: Watcher) -> None:
    async def read() -> None:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            async with handling:
                await _handle(site, live, watcher, frame.get("text") or frame.get("bytes") or "")
            # Messages that arrive together are read without a pause, so make one for the others.
            await asyncio.sleep(0)

    async def write() -> None:
        with suppress(*_GONE):
            while True:
                await socket.send_text(await watcher.next_text())

    handling = asyncio.Lock()
    both = asyncio.create_task(read()), asyncio.create_task(write())
    try:
        for task in both:
            task.add_done_callback(lambda _: watcher.close())
        await watcher.closed.wait()
        # A command that is being committed is seen through, for the other seat's sake.
        await handling.acquire()
    finally:
        for task in both:
            if not task.cancel():
                task.result()
    with suppress(*_GONE):
        async with asyncio.timeout(_CLOSE_SECONDS):
            await socket.close(_TRY_AGAIN)


async def _handle(site: Site, live: LiveMatch, watcher: Watcher, data: str | bytes) -> None:
    message = None
    try:
        try:
            message = CLIENT_MESSAGE.validate_json(data)
        except ValidationError as error:
            raise RefusalError(422, "message.malformed", describe(error)) from None
        finally:
            site.limits.spend(Limit.SOCKET_MESSAGES_PER_PLAYER, watcher.player_id)
        match message:
            case Ping():
                watcher.send(Pong())
            case _ if watcher.seat is None:
                raise RefusalError(403, "match.spectator", "Spectators can only watch.")
            case SendCommand():
                await live.submit(watcher.seat, message.command, message.seq, (watcher, message.id))
            case SendChat():
                await say(site, live, watcher, message)
    except (KnockwoodError, *STORE_ERRORS) as error:
        refusal = error if isinstance(error, KnockwoodError) else unavailable()
        refused_id = message.id if isinstance(message, SendCommand | SendChat) else None
        watcher.send(Refused(id=refused_id, code=refusal.code, message=refusal.message))


async def _turn_away(socket: WebSocket, refusal: RefusalError) -> None:
    with suppress(*_GONE):
        await socket.send_text(encode(Refused(id=None, code=refusal.code, message=refusal.message)))
        await socket.close(_TRY_AGAIN if refusal.retry_after else 4000 + refusal.status)
