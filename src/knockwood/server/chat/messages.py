"""What players say at the table. It stays outside the sequence of moves."""

import asyncio
from hashlib import sha256
from typing import Final

from knockwood.server.chat.delivery import deliver
from knockwood.server.chat.transcript import add_message, find_message
from knockwood.server.ids import new_id
from knockwood.server.moments import now
from knockwood.server.play.live_match import LiveMatch
from knockwood.server.play.watcher import Watcher
from knockwood.server.play.wire import Chat, SendChat
from knockwood.server.shop.belongings import stickers_of
from knockwood.server.site import Site
from knockwood.server.web.bodies import one_line
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit
from knockwood.table.messages import Accepted, MatchKind

REACTIONS: Final = (
    "Hello!",
    "Good luck!",
    "Nice one!",
    "So close!",
    "Oops!",
    "Thanks!",
    "Well played!",
    "Good game!",
)


async def say(site: Site, live: LiveMatch, sender: Watcher, message: SendChat) -> None:
    chat_id = _chat_id(live, sender, message)
    async with site.database.look_up() as connection:
        said = await find_message(connection, chat_id)
    said = said or await _store(site, live, sender, message, chat_id)
    site.live.peers.chatted(live.id)
    await deliver(site.database, live, said, sender.player_id)
    if message.id:
        sender.send(Accepted(id=message.id, seq=live.table.seq))


def _chat_id(live: LiveMatch, sender: Watcher, message: SendChat) -> str:
    """The same for a message that is sent again, even if a rematch has begun meanwhile."""
    if message.id is None:
        return new_id()
    place = live.stored.room_code or live.id
    return sha256(f"{place} {sender.player_id} {message.id}".encode()).hexdigest()[:32]


async def _store(
    site: Site, live: LiveMatch, sender: Watcher, message: SendChat, chat_id: str
) -> Chat:
    """Stored so that a report has its evidence, and a friend who was away can read it."""
    assert sender.seat is not None
    site.limits.spend(Limit.CHAT_PER_PLAYER, sender.player_id)
    async with site.database.read() as connection:
        stickers = await stickers_of(connection, sender.player_id)
    content = _checked(message, live.stored.kind, stickers)
    # Messages are ordered by time, so two that arrive together must not share a millisecond.
    await asyncio.sleep(0.002)
    said = Chat(id=chat_id, seat=sender.seat, kind=message.kind, content=content, at=now())
    async with site.database.write() as connection:
        return await add_message(connection, live.id, sender.player_id, said)


def _checked(message: SendChat, match_kind: MatchKind, stickers: list[str]) -> str:
    content = one_line(message.content)
    if message.kind == "text":
        if match_kind != "private":
            raise RefusalError(403, "chat.no_text", "Text chat is for private rooms.")
        if not content:
            raise RefusalError(422, "chat.empty", "There is nothing to send.")
    elif content not in (stickers if message.kind == "sticker" else REACTIONS):
        raise RefusalError(422, "chat.unknown", f"That is not one of your {message.kind}s.")
    return content
