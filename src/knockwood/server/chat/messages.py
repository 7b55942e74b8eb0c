"""What players say at the table. It stays outside the sequence of moves."""

from typing import Final

from sqlalchemy import insert

from knockwood.server.chat.blocks import blockers_of
from knockwood.server.ids import new_id
from knockwood.server.moments import now
from knockwood.server.play.live_match import LiveMatch
from knockwood.server.play.watcher import Watcher
from knockwood.server.play.wire import Chat, SendChat
from knockwood.server.shop.belongings import stickers_of
from knockwood.server.site import Site
from knockwood.server.store.tables import chat
from knockwood.server.web.bodies import one_line
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit
from knockwood.table.messages import MatchKind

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
    assert sender.seat is not None
    site.limits.spend(Limit.CHAT_PER_PLAYER, sender.player_id)
    async with site.database.read() as connection:
        stickers = await stickers_of(connection, sender.player_id)
    content = _checked(message, live.stored.kind, stickers)
    said = Chat(id=new_id(), seat=sender.seat, kind=message.kind, content=content, at=now())
    # Stored so that a report has its evidence, and a friend who was away can read it.
    async with site.database.write() as connection:
        await connection.execute(
            insert(chat).values(
                id=said.id,
                match_id=live.id,
                player_id=sender.player_id,
                seat=said.seat,
                kind=said.kind,
                content=said.content,
                at=said.at,
            )
        )
        blockers = await blockers_of(connection, sender.player_id)
    live.hear(said, blockers)
    site.live.peers.chatted(live.id)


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
