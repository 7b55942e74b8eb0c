"""Which players have a tab on each node, as PostgreSQL records it."""

from collections.abc import Collection
from typing import Final

import asyncpg

from knockwood.server.news.open_tabs import OpenTabs
from knockwood.server.news.topics import OWN_TOPICS
from knockwood.server.nodes.leases import LIVING_NODES

_RECORD: Final = """
WITH gone AS (DELETE FROM online WHERE node_id = $1 AND player_id = ANY($2))
INSERT INTO online (player_id, node_id, looking)
SELECT player_id, $1, looking FROM unnest($3::text[], $4::bool[]) AS here(player_id, looking)
ON CONFLICT (player_id, node_id) DO UPDATE SET looking = excluded.looking
"""
_ELSEWHERE: Final = f"""
SELECT player_id FROM online
WHERE player_id = ANY($2) AND node_id <> $1 AND node_id IN ({LIVING_NODES}) AND looking >= $3
"""
_REMOVE_EXPIRED: Final = f"""
DELETE FROM online WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM online WHERE node_id NOT IN ({LIVING_NODES}) FOR UPDATE SKIP LOCKED
)) RETURNING player_id
"""


def news_concerns(node_id: str) -> str:
    """SQL: whether a row of `news` has something public, or for a player who is on that node."""
    return f"""EXISTS (
        SELECT FROM json_array_elements(news.changes::json) AS change
        WHERE change->>0 NOT IN {OWN_TOPICS} OR (
            SELECT true FROM online WHERE player_id = change->>1 AND online.node_id = {node_id}
        )
    )"""


class WhoIsOnline:
    def __init__(self, pool: asyncpg.Pool, node_id: str, tabs: OpenTabs) -> None:
        self._pool = pool
        self._node_id = node_id
        self._tabs = tabs

    async def record(self, player_ids: list[str]) -> None:
        """Write down how these players stand on this node."""
        here = list(filter(self._tabs.is_online, player_ids))
        gone = list(set(player_ids).difference(here))
        looking = list(map(self._tabs.is_looking, here))
        await self._pool.execute(_RECORD, self._node_id, gone, here, looking)

    async def elsewhere(self, player_ids: Collection[str], only_looking: bool = False) -> set[str]:
        if not player_ids:
            return set()
        rows = await self._pool.fetch(_ELSEWHERE, self._node_id, list(player_ids), only_looking)
        return {row[0] for row in rows}

    async def remove_those_of_expired_nodes(self) -> list[str]:
        return [row[0] for row in await self._pool.fetch(_REMOVE_EXPIRED)]
