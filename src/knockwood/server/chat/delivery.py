"""Shows a stored message to this node's sockets, whichever node it was said on."""

from knockwood.server.live.live_match import LiveMatch
from knockwood.server.live.wire import Chat
from knockwood.server.matches.stored_matches import StoredMatch
from knockwood.server.social.blocks import kept_from
from knockwood.server.store.database import Database


def spectators_hear(match: StoredMatch) -> bool:
    """Those who were given a room's code are company. Those from a list or a tournament are not."""
    return match.room_code is not None


async def deliver(database: Database, live: LiveMatch, said: Chat, sender_id: str) -> None:
    # The seats too, since the other player's socket may open while this is being asked.
    listeners = [each.player_id for each in live.audience.seated]
    listeners += [watcher.player_id for watcher in live.audience.watchers]
    async with database.look_up() as connection:
        deaf = await kept_from(connection, sender_id, listeners)
    if not spectators_hear(live.stored):
        deaf.update(each.player_id for each in live.audience.watchers if each.seat is None)
    live.audience.hear(said, deaf)
