"""Who has entered an event."""

from typing import Final

from sqlalchemy import ColumnElement, func, select, update

from knockwood.server.clubs.roles import member_ids
from knockwood.server.news.publishing import publish
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import players
from knockwood.server.store.tables.events import event_entries
from knockwood.server.tournaments.event_store import StoredEvent
from knockwood.server.tournaments.pairing.field import Contender

NOT_WITHDRAWN: Final = event_entries.c.status != "withdrawn"
PEOPLE_IN: Final = NOT_WITHDRAWN & event_entries.c.bot.is_(None)

_ENTRIES: Final = (
    select(event_entries, *players.c["name", "avatar", "on_paper"])
    .outerjoin_from(event_entries, players)
    .order_by(event_entries.c.created_at, event_entries.c.id)
)


async def entries_of(
    connection: Connection, event_id: str, *conditions: ColumnElement[bool]
) -> dict[str, Record]:
    """By id, in the order that they came."""
    rows = await connection.execute(
        _ENTRIES.where(event_entries.c.event_id == event_id, *conditions)
    )
    return {row.id: row for row in rows}


async def entries_in(connection: Connection, pairing: Record) -> list[Record]:
    """In the pairing's order. A bye has one."""
    ids = list(filter(None, (pairing.first_id, pairing.second_id)))
    found = await entries_of(connection, pairing.event_id, event_entries.c.id.in_(ids))
    return [found[one] for one in ids]


async def own_entry(connection: Connection, event_id: str, player_id: str) -> Record | None:
    own = event_entries.c.player_id == player_id, ~event_entries.c.spare
    return next(iter((await entries_of(connection, event_id, *own)).values()), None)


async def count_entries(
    connection: Connection, event_id: str, *conditions: ColumnElement[bool]
) -> int:
    count = select(func.count()).where(event_entries.c.event_id == event_id, *conditions)
    return (await connection.execute(count)).scalar_one()


async def change_entries(connection: Connection, *entry_ids: str, **values: object) -> None:
    changed = update(event_entries).where(event_entries.c.id.in_(entry_ids)).values(values)
    publish(
        connection,
        "events",
        *await connection.scalars(changed.returning(event_entries.c.player_id)),
    )


async def followers_of(connection: Connection, event: StoredEvent) -> set[str]:
    """Its entrants, and its club's members or else its organiser."""
    entered = select(event_entries.c.player_id).where(event_entries.c.event_id == event.id)
    others = await member_ids(connection, event.club_id) if event.club_id else [event.organiser_id]
    return set(filter(None, [*await connection.scalars(entered.where(NOT_WITHDRAWN)), *others]))


async def tell_followers(connection: Connection, event: StoredEvent) -> None:
    publish(connection, "events", *await followers_of(connection, event))


def contender_of(entry: Record) -> Contender:
    return Contender(
        entry.id,
        seed=entry.seed or 0,
        late=entry.late,
        available=entry.status == "in",
        no_device=bool(entry.on_paper),
        in_room=entry.real_cards,
    )
