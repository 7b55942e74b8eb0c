"""Chat in the database."""

from collections.abc import Collection
from typing import Final

from sqlalchemy import select

from knockwood.server.chat.delivery import spectators_hear
from knockwood.server.live.wire import Chat
from knockwood.server.matches.kinds import Kinds
from knockwood.server.matches.seats import players_in
from knockwood.server.matches.stored_matches import StoredMatch, load_match, no_such_match
from knockwood.server.social.blocks import kept_from
from knockwood.server.social.privacy import check_spectator
from knockwood.server.store.database import Connection, Record, upsert
from knockwood.server.store.tables import chat, matches

_MOST_LISTED: Final = 100


async def find_message(connection: Connection, chat_id: str) -> Chat | None:
    row = (await connection.execute(select(chat).where(chat.c.id == chat_id))).first()
    return _message(row) if row else None


async def add_message(connection: Connection, match_id: str, player_id: str, said: Chat) -> Chat:
    """The message as it is stored, which another socket of the sender's may have just done."""
    statement = upsert(connection, chat).values(
        id=said.id,
        match_id=match_id,
        player_id=player_id,
        seat=said.seat,
        kind=said.kind,
        content=said.content,
        at=said.at,
    )
    await connection.execute(statement.on_conflict_do_nothing())
    return await find_message(connection, said.id) or said


async def transcript_for(
    connection: Connection, kinds: Kinds, match_id: str, reader_id: str, whole_room: bool
) -> list[Chat]:
    match = await load_match(connection, kinds, match_id)
    seated = await players_in(connection, match_id)
    if reader_id not in seated:
        if not (whole_room and match.kind.capabilities.watchable) or match.kind.public:
            raise no_such_match()
        await check_spectator(connection, reader_id, seated)
        if not spectators_hear(match):
            return []
    unheard = await kept_from(connection, reader_id, seated)
    return await _last_messages(connection, match, unheard, whole_room)


async def _last_messages(
    connection: Connection, match: StoredMatch, unheard: Collection[str], whole_room: bool
) -> list[Chat]:
    """Oldest first, and none from the `unheard` players."""
    here = chat.c.match_id == match.setup.id
    if whole_room and match.room_code:
        here = chat.c.match_id.in_(
            select(matches.c.id).where(matches.c.room_code == match.room_code)
        )
    rows = await connection.execute(
        select(chat)
        .where(here, chat.c.player_id.not_in(unheard))
        .order_by(chat.c.at.desc())
        .limit(_MOST_LISTED)
    )
    return [_message(row) for row in reversed(rows.all())]


def _message(row: Record) -> Chat:
    return Chat(id=row.id, seat=row.seat, kind=row.kind, content=row.content, at=row.at)
