"""Merges, exports and deletes a player, through what each feature has declared."""

from collections.abc import AsyncIterator, Sequence

from pydantic_core import to_json
from sqlalchemy import delete, select

from knockwood.server.players.owners import bots_of
from knockwood.server.players.player_data import PlayerData
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.tables import players


class PlayerRows:
    def __init__(self, declared: Sequence[PlayerData]) -> None:
        self._declared = declared

    async def merge(self, connection: Connection, guest_id: str, account_id: str) -> None:
        """A guest who signs in to an account brings their history along."""
        for data in self._declared:
            if data.merge:
                await data.merge(connection, guest_id, account_id)
        await self.delete(connection, guest_id)

    async def delete(self, connection: Connection, player_id: str) -> None:
        for data in self._declared:
            if data.release:
                await data.release(connection, player_id)
        # After the releases, whose lock on the wallet keeps a new bot from being made meanwhile.
        for bot_id in await bots_of(connection, player_id):
            await self.delete(connection, bot_id)
        await connection.execute(delete(players).where(players.c.id == player_id))

    async def delete_idle(self, connection: Connection, ids: Sequence[str]) -> None:
        """For many who are locked and not here, so only those with rows need releasing."""
        for data in self._declared:
            for column in data.columns:
                if data.release:
                    holders = await connection.scalars(select(column).where(column.in_(ids)))
                    for player_id in set(holders):
                        await data.release(connection, player_id)
        await connection.execute(delete(players).where(players.c.id.in_(ids)))

    async def export(self, database: Database, player_id: str) -> AsyncIterator[bytes]:
        """One JSON object, in pieces."""
        opening = b"{"
        for data in self._declared:
            for name, section in data.export.items():
                yield opening + to_json(name) + b":"
                opening = b","
                async for piece in section(database, player_id):
                    yield piece
        yield b"}"
