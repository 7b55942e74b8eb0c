"""Reading a match's chat, and what a player has said."""

from knockwood.server.chat.routes import router
from knockwood.server.players.exporting import rows_of
from knockwood.server.players.player_data import PlayerData, hand_over
from knockwood.server.runtime.registry import Feature
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import chat


async def _merge(connection: Connection, guest_id: str, account_id: str) -> None:
    await hand_over(connection, chat.c.player_id, guest_id, account_id)


FEATURE: Feature = (
    router,
    PlayerData(
        columns=(chat.c.player_id,),
        merge=_merge,
        export={"chat": rows_of(chat.c.player_id)},
        release=None,
    ),
)
