"""Checks the ledger against everything that claims to hold coins."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import func, select

from knockwood.server.coins import ledger
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import matches, searches, transfers, wallets


@dataclass
class Audit:
    issued: int
    in_wallets: int
    held: int
    faults: list[str]


async def audit_ledger(connection: Connection) -> Audit:
    """`connection` must see one moment of the database, or moves in flight look like faults."""
    booked: Counter[str] = Counter()
    for side, sign in (transfers.c.target, 1), (transfers.c.source, -1):
        totals = select(side, func.sum(transfers.c.amount)).group_by(side)
        for account, total in await connection.execute(totals):
            booked[account] += sign * int(total)
    issued = -booked.pop(ledger.HOUSE, 0)

    balances = {
        ledger.wallet(row.player_id): row.balance
        for row in await connection.execute(select(wallets))
    }
    fees = {
        ledger.held_by_search(row.player_id): row.stake
        for row in await connection.execute(select(searches))
    }
    live = select(matches.c.id, matches.c.stake).where(matches.c.finished_at.is_(None))
    for row in await connection.execute(live):
        fees[ledger.held_by_match(row.id)] = 2 * row.stake

    expected = balances | fees
    faults = [
        f"{account} has {booked[account]} in the ledger, but "
        + (f"should have {expected[account]}." if account in expected else "no longer exists.")
        for account in sorted({*booked, *expected})
        if booked[account] != expected.get(account, 0)
    ]
    return Audit(issued, sum(balances.values()), sum(fees.values()), faults)
