"""Who follows whom. Following is one-sided, and the followed player is not told."""

from collections.abc import Collection
from dataclasses import astuple
from typing import Final

from sqlalchemy import bindparam, delete, func, select

from knockwood.server.news.publishing import publish
from knockwood.server.players.player import check_is_another
from knockwood.server.players.player_data import hand_over
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.refusals import ConflictError, ForbiddenError
from knockwood.server.social.privacy import allows, apart, privacy_of, withholds
from knockwood.server.store.database import Connection, upsert
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import players
from knockwood.server.store.tables.people import follows

MOST_FOLLOWED: Final = 500

_WHO_MAY_SEE: Final = Prepared(
    select(follows.c.player_id).where(
        follows.c.followed_id.in_(bindparam("player_ids", expanding=True)),
        ~withholds(follows.c.followed_id, follows.c.player_id, "see_online"),
    )
)


async def follow(connection: Connection, player_id: str, followed_id: str) -> None:
    await check_is_another(connection, followed_id, than=player_id)
    await _lock(connection, player_id)
    theirs = select(players.c.id).where(players.c.id == followed_id, allows(player_id))
    if not await connection.scalar(theirs):
        raise ForbiddenError("follow.unavailable", "You cannot follow this player.")
    # The banned are in no list to be unfollowed from, so they do not count.
    others = select(func.count()).join_from(follows, players, players.c.id == follows.c.followed_id)
    others = others.where(
        follows.c.player_id == player_id, players.c.id != followed_id, players.c.banned_at.is_(None)
    )
    if (await connection.scalar(others) or 0) >= MOST_FOLLOWED:
        message = f"You follow {MOST_FOLLOWED} players, which is the most. Unfollow someone first."
        raise ConflictError("follow.too_many", message, params={"most": MOST_FOLLOWED})
    row = {"player_id": player_id, "followed_id": followed_id, "created_at": now()}
    await connection.execute(upsert(connection, follows).values(row).on_conflict_do_nothing())
    await _tell_of_change(connection, player_id, followed_id)


async def unfollow(connection: Connection, player_id: str, followed_id: str) -> None:
    own = delete(follows).where(follows.c.player_id == player_id)
    if (await connection.execute(own.where(follows.c.followed_id == followed_id))).rowcount:
        await _tell_of_change(connection, player_id, followed_id)


async def end_follows(connection: Connection, one: str, other: str) -> None:
    await _lock(connection, one, other)
    await unfollow(connection, one, other)
    await unfollow(connection, other, one)


async def followed_by(connection: Connection, player_id: str) -> list[str]:
    followed = select(follows.c.followed_id).where(follows.c.player_id == player_id)
    return list(await connection.scalars(followed))


async def tell_followers(connection: Connection, player_id: str) -> None:
    followers = select(follows.c.player_id).where(follows.c.followed_id == player_id)
    publish(connection, "people", *await connection.scalars(followers))


async def followers_to_tell(connection: Connection, player_ids: Collection[str]) -> set[str]:
    """Those who follow any of these players, and may see them online."""
    return set(await _WHO_MAY_SEE.scalars(connection, player_ids=list(player_ids)))


async def merge_follows(connection: Connection, guest_id: str, account_id: str) -> None:
    """After the blocks have been merged, since each one's blocks end the other's follows too."""
    follower, followed = follows.c.player_id, follows.c.followed_id
    await hand_over(connection, follower, guest_id, account_id, followed)
    await hand_over(connection, followed, guest_id, account_id, follower)
    await unfollow(connection, account_id, guest_id)
    either = delete(follows).where((follower == account_id) | (followed == account_id))
    await connection.execute(either.where((follower == followed) | apart(follower, followed)))
    own = select(followed).where(follower == account_id).correlate(None)
    surplus = own.order_by(follows.c.created_at, followed).offset(MOST_FOLLOWED)
    await connection.execute(delete(follows).where(follower == account_id, followed.in_(surplus)))


async def _tell_of_change(connection: Connection, player_id: str, followed_id: str) -> None:
    """The followed player hears of it only if it changes what they may see or do."""
    publish(connection, "people", player_id)
    if "followed" in astuple(await privacy_of(connection, player_id)):
        publish(connection, "people", followed_id)


async def _lock(connection: Connection, *player_ids: str) -> None:
    """So that on PostgreSQL a follow cannot slip past a block, or past the limit."""
    rows = select(players.c.id).where(players.c.id.in_(player_ids)).order_by(players.c.id)
    await connection.execute(rows.with_for_update(key_share=True))
