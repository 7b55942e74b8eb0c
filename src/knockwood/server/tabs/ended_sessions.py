"""A socket checks its session on opening. This finds one that has ended without a word to us."""

from typing import Final

from sqlalchemy import select

from knockwood.server.live.watcher import Watcher
from knockwood.server.news.open_tabs import Tab
from knockwood.server.site import Site
from knockwood.server.store.tables import players, sessions

CHECK_SECONDS: Final = 30
_AT_ONCE: Final = 500


async def close_signed_out_sockets(site: Site) -> None:
    everyone: list[Tab | Watcher] = [*site.news.tabs, *site.live.sockets]
    for start in range(0, len(everyone), _AT_ONCE):
        sockets = everyone[start : start + _AT_ONCE]
        theirs = sessions.c.token_hash.in_([each.token_hash for each in sockets])
        query = select(sessions.c.token_hash).join(players)
        async with site.database.read() as connection:
            good = set(await connection.scalars(query.where(theirs, players.c.banned_at.is_(None))))
        for socket in sockets:
            if socket.token_hash not in good:
                socket.close()
