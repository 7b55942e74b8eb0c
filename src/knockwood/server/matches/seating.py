"""Who sits in a match's seats, as others see them."""

from collections import defaultdict
from collections.abc import Collection
from typing import Final

from sqlalchemy import bindparam, select

from knockwood.bots.levels import LEVELS
from knockwood.server.players.faces import NOBODY
from knockwood.server.players.names import DELETED_NAME
from knockwood.server.players.owners import OWNER_COLUMNS, owner_from
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import equipped, players, seats
from knockwood.table.messages import Seated

_SEATS: Final = Prepared(
    select(seats, players.c.name, players.c.avatar, equipped.c.item_id, *OWNER_COLUMNS)
    .outerjoin_from(seats, players)
    .outerjoin(equipped, (equipped.c.player_id == players.c.id) & (equipped.c.slot == "back"))
    .where(seats.c.match_id.in_(bindparam("match_ids", expanding=True)))
    .order_by(seats.c.seat)
)


async def seated_in(connection: Connection, match_ids: Collection[str]) -> dict[str, list[Seated]]:
    rows = await _SEATS.run(connection, match_ids=list(match_ids))
    seated = defaultdict(list)
    for row in rows:
        seated[row.match_id].append(_seated(row))
    return seated


def _seated(row: Record) -> Seated:
    level = LEVELS.get(row.bot)
    return Seated(
        name=level.name if level else row.name or DELETED_NAME,
        avatar=level.face if level else row.avatar or NOBODY,
        player_id=row.player_id,
        bot=row.bot,
        owner=owner_from(row),
        rating=row.rating_before,
        provisional=row.provisional,
        rating_change=row.rating_change,
        card_back=row.item_id,
    )
