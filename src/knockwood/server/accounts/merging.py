"""A guest who signs in to an account brings their history along."""

from sqlalchemy import Column, delete, select, update

from knockwood.server.accounts.removal import leave_lobby, remove_player
from knockwood.server.moments import now
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import blocks, chat, ratings, reports, rooms, seats


async def merge_guest(connection: Connection, guest_id: str, account_id: str) -> None:
    """Coins and items stay behind: every new guest starts with coins, so they would be endless."""
    await leave_lobby(connection, guest_id)
    await _forget_what_stays_behind(connection, guest_id, account_id)

    async def move(owner: Column[str], unless_same: Column[str] | None = None) -> None:
        """Hand rows over, except where the account has its own for the same thing."""
        statement = update(owner.table).where(owner == guest_id).values({owner: account_id})
        if unless_same is not None:
            taken = select(unless_same).where(owner == account_id).correlate(None)
            statement = statement.where(unless_same.not_in(taken))
        await connection.execute(statement)

    await move(seats.c.player_id, unless_same=seats.c.match_id)
    await move(ratings.c.player_id, unless_same=ratings.c.pool)
    await move(blocks.c.player_id, unless_same=blocks.c.blocked_id)
    await move(blocks.c.blocked_id, unless_same=blocks.c.player_id)
    for owner in chat.c.player_id, reports.c.reporter_id, reports.c.reported_id:
        await move(owner)
    for own, other in (rooms.c.host_id, rooms.c.friend_id), (rooms.c.friend_id, rooms.c.host_id):
        theirs = update(rooms).where(own == guest_id)
        # A room that the two shared has nobody left to play against.
        await connection.execute(theirs.where(other == account_id).values(expires_at=now()))
        await connection.execute(
            theirs.where(other.is_distinct_from(account_id)).values({own: account_id})
        )
    await connection.execute(
        delete(blocks).where(blocks.c.player_id == account_id, blocks.c.blocked_id == account_id)
    )
    await remove_player(connection, guest_id)


async def _forget_what_stays_behind(connection: Connection, guest_id: str, account_id: str) -> None:
    """The account's history must show no coins and no change of rating that it never gets."""
    guests = seats.c.player_id == guest_id
    already_rated = select(ratings.c.pool).where(ratings.c.player_id == account_id)
    await connection.execute(
        update(seats)
        .where(guests, seats.c.rated_in.in_(already_rated))
        .values(rated_in=None, rating_after=None, rating_change=None)
    )
    await connection.execute(update(seats).where(guests, seats.c.coins != 0).values(coins=0))
