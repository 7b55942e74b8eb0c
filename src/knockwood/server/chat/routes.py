"""Reading a match's chat."""

from fastapi import APIRouter

from knockwood.server.chat.transcript import transcript_for
from knockwood.server.live.wire import Chat
from knockwood.server.runtime.ids import Id
from knockwood.server.web.dependencies import TheDatabase, TheKinds
from knockwood.server.web.visitors import Me

router = APIRouter(tags=["chat"])


@router.get("/matches/{match_id}/chat")
async def chat_so_far(
    match_id: Id, database: TheDatabase, kinds: TheKinds, me: Me, whole_room: bool = False
) -> list[Chat]:
    """The last hundred messages of one of your matches, oldest first.

    With `whole_room`, they come from every match in its room, and a spectator may read them too.
    """
    async with database.read() as connection:
        return await transcript_for(connection, kinds, match_id, me.id, whole_room)
