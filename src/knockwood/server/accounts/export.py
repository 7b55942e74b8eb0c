"""Everything stored about one player, for them to download."""

from collections import defaultdict
from typing import Any

from sqlalchemy import Select, select

from knockwood.server.coins.ledger import wallet
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import (
    blocks,
    chat,
    commands,
    equipped,
    matches,
    owned_items,
    players,
    ratings,
    reports,
    seats,
    transfers,
)


async def personal_data(connection: Connection, player_id: str) -> dict[str, Any]:
    async def rows(query: Select[*tuple[Any, ...]]) -> list[dict[str, Any]]:
        return [dict(row) for row in (await connection.execute(query)).mappings()]

    mine, account = seats.c.player_id == player_id, wallet(player_id)
    # A live match's commands stay out: they would tell on the other seat's shuffle and cards.
    moves = defaultdict(list)
    for row in await rows(
        select(*commands.c["match_id", "seat", "text", "at"])
        .join(seats, seats.c.match_id == commands.c.match_id)
        .where(mine, seats.c.finished_at.is_not(None))
        .order_by(commands.c.match_id, commands.c.seq)
    ):
        moves[row.pop("match_id")].append(row)
    played = await rows(
        select(seats, *matches.c["pool", "rules", "created_at", "ending"])
        .join_from(seats, matches)
        .where(mine)
        .order_by(matches.c.created_at)
    )
    (player,) = await rows(
        select(*players.c["id", "name", "avatar", "created_at"]).where(players.c.id == player_id)
    )
    return {
        "player": player,
        "ratings": await rows(select(ratings).where(ratings.c.player_id == player_id)),
        "matches": [{**match, "commands": moves[match["match_id"]]} for match in played],
        "chat": await rows(select(chat).where(chat.c.player_id == player_id).order_by(chat.c.at)),
        "coins": await rows(
            select(transfers)
            .where((transfers.c.source == account) | (transfers.c.target == account))
            .order_by(transfers.c.id)
        ),
        "items": await rows(select(owned_items).where(owned_items.c.player_id == player_id)),
        "equipped": await rows(select(equipped).where(equipped.c.player_id == player_id)),
        "blocks": await rows(select(blocks).where(blocks.c.player_id == player_id)),
        "reports": await rows(select(reports).where(reports.c.reporter_id == player_id)),
    }
