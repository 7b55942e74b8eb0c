"""A wallet's side of the ledger, as its owner reads it."""

from dataclasses import dataclass
from typing import Final

from sqlalchemy import case, select

from knockwood.server.coins import ledger
from knockwood.server.matches.seating import seated_in
from knockwood.server.ranked.achievements import ACHIEVEMENTS
from knockwood.server.shop.items import ITEMS
from knockwood.server.store.database import Connection, Database, Record
from knockwood.server.store.tables import transfers
from knockwood.table.messages import Seated

_WORDS: Final[dict[ledger.Reason, str]] = {
    "welcome": "Starting balance",
    "daily": "Daily bonus",
    "ranked": "Ranked match",
    "achievement": "Achievement",
    "purchase": "Bought",
    "fee": "Stake table fee",
    "refund": "Fee returned",
    "prize": "Stake table prize",
}
_ONWARD: Final = transfers.alias("onward")


@dataclass
class WalletEntry:
    """`amount` is negative where coins left the wallet. `opponent` is the one in `match`.

    `subject` is the id of the achievement or the item, which `description` names in English.
    """

    id: int
    at: int
    amount: int
    reason: ledger.Reason
    description: str
    subject: str | None
    match: str | None
    opponent: Seated | None


async def list_entries(
    database: Database, player_id: str, match: str | None, before: int | None, limit: int
) -> list[WalletEntry]:
    # This opens a newcomer's wallet, so that its first entry is there.
    async with database.write() as connection:
        await ledger.lock_wallet(connection, player_id)
    async with database.read() as connection:
        return await _page(connection, player_id, match, before, limit)


async def _page(
    connection: Connection, player_id: str, match: str | None, before: int | None, limit: int
) -> list[WalletEntry]:
    account = ledger.wallet(player_id)
    # A fee is paid to a search, before there is a match. Where it went next says which.
    staked_on = (
        select(_ONWARD.c.match_id)
        .where(_ONWARD.c.source == transfers.c.target, _ONWARD.c.id > transfers.c.id)
        .order_by(_ONWARD.c.id)
        .limit(1)
        .scalar_subquery()
    )
    its_match = case((transfers.c.reason == "fee", staked_on), else_=transfers.c.match_id)
    query = select(transfers, its_match.label("match")).where(
        (transfers.c.source == account) | (transfers.c.target == account)
    )
    if match:
        query = query.where(transfers.c.match_id == match)
    if before is not None:
        query = query.where(transfers.c.id < before)
    rows = (await connection.execute(query.order_by(transfers.c.id.desc()).limit(limit))).all()
    seated = await seated_in(connection, {row.match for row in rows if row.match})
    opponents = {
        match_id: second if first.player_id == player_id else first
        for match_id, (first, second) in seated.items()
    }
    return [_entry(row, account, opponents.get(row.match)) for row in rows]


def _entry(row: Record, account: str, opponent: Seated | None) -> WalletEntry:
    named = ACHIEVEMENTS.get(row.detail) or ITEMS.get(row.detail)
    return WalletEntry(
        id=row.id,
        at=row.at,
        amount=row.amount if row.target == account else -row.amount,
        reason=row.reason,
        description=f"{_WORDS[row.reason]}: {named.name}" if named else _WORDS[row.reason],
        subject=named.id if named else None,
        match=row.match,
        opponent=opponent,
    )
