"""How a feature declares what it keeps about a player."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from sqlalchemy import Column, select, update

from knockwood.server.store.database import Connection, Database

Export: TypeAlias = Callable[[Database, str], AsyncIterator[bytes]]
"""One JSON value about a player, in pieces."""


@dataclass(frozen=True, kw_only=True)
class PlayerData:
    columns: tuple[Column[str], ...]
    """The feature's foreign keys to `players`. A test holds that each key has one owner."""
    merge: Callable[[Connection, str, str], Awaitable[None]] | None
    """Given a guest, and the account that they sign in to. What is left goes with the guest."""
    export: Mapping[str, Export]
    """Its sections of "Download my data"."""
    release: Callable[[Connection, str], Awaitable[None]] | None
    """What must happen before the player is deleted. The keys' ON DELETE does the rest."""
    keeps_guest: tuple[Column[str], ...] = ()
    """A guest who is named in one of these is never cleared away for being idle."""


async def hand_over(
    connection: Connection,
    owner: Column[str],
    guest_id: str,
    account_id: str,
    unless_same: Column[str] | None = None,
) -> None:
    """Give the guest's rows to the account, except where it has its own for the same thing."""
    statement = update(owner.table).where(owner == guest_id).values({owner: account_id})
    if unless_same is not None:
        taken = select(unless_same).where(owner == account_id).correlate(None)
        statement = statement.where(unless_same.not_in(taken))
    await connection.execute(statement)
