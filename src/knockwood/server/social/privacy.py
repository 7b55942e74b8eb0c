"""What each player lets others do. A block or a ban overrides any choice."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Final, Literal, TypeAlias

from sqlalchemy import ColumnElement, exists, or_, select, union

from knockwood.server.players.owners import is_bot
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.refusals import ForbiddenError
from knockwood.server.store.database import Connection, upsert
from knockwood.server.store.tables import blocks, players
from knockwood.server.store.tables.bot_accounts import bot_accounts
from knockwood.server.store.tables.people import follows, privacy

Permission: TypeAlias = Literal["challenge", "see_online", "watch"]
Circle: TypeAlias = Literal["everyone", "followed", "nobody"]
Someone: TypeAlias = str | ColumnElement[Any]
"""A player's id, or the column of an enclosing query that holds one."""
_OWN_FOLLOWS: Final = follows.alias()
_SPECTATOR: Final = players.alias()


@dataclass
class Privacy:
    """Who may do each. `followed` means the players whom you follow."""

    challenge: Circle = "everyone"
    see_online: Circle = "everyone"
    watch: Circle = "everyone"


class PrivacyChange(Body):
    """What is left out stays as it is."""

    challenge: Circle | None = None
    see_online: Circle | None = None
    watch: Circle | None = None


def apart(one: Someone, other: Someone) -> ColumnElement[bool]:
    """Whether either has blocked the other."""
    return _has_blocked(one, other) | _has_blocked(other, one)


def _has_blocked(blocker: Someone, blocked: Someone) -> ColumnElement[bool]:
    row = exists().where(blocks.c.player_id == blocker, blocks.c.blocked_id == blocked)
    return row.correlate_except(blocks)


def apart_from_owner(bot: Someone, other: Someone) -> ColumnElement[bool]:
    """Whether it is a bot whose owner is across a block. The owner could speak through it."""
    row = exists().where(bot_accounts.c.player_id == bot, apart(bot_accounts.c.owner_id, other))
    return row.correlate_except(bot_accounts)


def withholds(owner: Someone, other: Someone, *permissions: Permission) -> ColumnElement[bool]:
    """Whether the owner's choices deny the other any of these."""
    followed = exists().where(
        _OWN_FOLLOWS.c.player_id == owner, _OWN_FOLLOWS.c.followed_id == other
    )
    choice = exists().where(
        privacy.c.player_id == owner,
        privacy.c.permission.in_(permissions),
        privacy.c.given_to != "everyone",
        (privacy.c.given_to == "nobody") | ~followed.correlate_except(_OWN_FOLLOWS),
    )
    return choice.correlate_except(privacy)


def allows(other: Someone, *permissions: Permission) -> ColumnElement[bool]:
    """Whether the row of `players` lets the other do all of these."""
    blocked = apart(players.c.id, other) | apart_from_owner(players.c.id, other)
    shown = players.c.banned_at.is_(None) & ~players.c.on_paper & ~blocked
    return shown & ~withholds(players.c.id, other, *permissions) if permissions else shown


async def may_challenge(connection: Connection, challenger_id: str, target_id: str) -> bool:
    """One answer for every cause, so that a block cannot be told from a choice."""
    target = select(players.c.id).where(players.c.id == target_id)
    allowed = target.where(allows(challenger_id, "challenge"))
    return challenger_id != target_id and await connection.scalar(allowed) is not None


async def check_spectator(
    connection: Connection, player_id: str, seated: Collection[str | None]
) -> None:
    if await is_bot(connection, player_id) or await unwelcome(connection, [player_id], seated):
        raise ForbiddenError("match.blocked", "You cannot watch this match.")


async def unwelcome(
    connection: Connection, spectator_ids: Collection[str], seated: Collection[str | None]
) -> set[str]:
    """Those whom any of the seated does not let watch. None is a bot or an empty seat."""
    objections = [
        apart(owner, _SPECTATOR.c.id) | withholds(owner, _SPECTATOR.c.id, "watch")
        for owner in filter(None, seated)
    ]
    if not objections:
        return set()
    query = select(_SPECTATOR.c.id).where(_SPECTATOR.c.id.in_(spectator_ids), or_(*objections))
    return set(await connection.scalars(query))


async def may_object(connection: Connection, player_ids: Collection[str | None]) -> set[str]:
    """Those who have a block or a choice about watching. Anyone may watch the rest."""
    choices = select(privacy.c.player_id).where(privacy.c.permission == "watch")
    query = union(
        choices.where(privacy.c.player_id.in_(player_ids), privacy.c.given_to != "everyone"),
        *(select(side).where(side.in_(player_ids)) for side in blocks.c["player_id", "blocked_id"]),
    )
    return set(await connection.scalars(query))


async def privacy_of(connection: Connection, player_id: str) -> Privacy:
    chosen = select(privacy.c.permission, privacy.c.given_to)
    rows = await connection.execute(chosen.where(privacy.c.player_id == player_id))
    return Privacy(**dict(rows.all()))


async def change_privacy(connection: Connection, player_id: str, change: PrivacyChange) -> None:
    for permission, circle in change.model_dump(exclude_none=True).items():
        row = {"player_id": player_id, "permission": permission, "given_to": circle}
        statement = upsert(connection, privacy).values(row)
        await connection.execute(
            statement.on_conflict_do_update(
                index_elements=privacy.primary_key, set_={"given_to": circle}
            )
        )
