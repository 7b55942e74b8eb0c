"""The kind of match that is played in a room."""

from typing import Final

from knockwood.server.matches.kinds import Kind
from knockwood.server.rooms.expiry import start_expiry
from knockwood.table.messages import Capabilities

PRIVATE: Final = Kind(
    "private",
    Capabilities(chat="text", watchable=True, again="room"),
    # The host may have opened the room days ago, or offered a rematch from a page now closed.
    waits_for_both=True,
    on_finish=start_expiry,
)
