"""The double-entry ledger. Each row takes whole coins from one account and gives them to another.

The house is the source and the sink of all coins. A search or a match holds the fees paid in.
"""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple, TypeAlias

from sqlalchemy import bindparam, select, update

from knockwood.server.players.owners import is_bot
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.refusals import ConflictError
from knockwood.server.store.database import Connection
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import transfers, wallets

STARTING_BALANCE: Final = 500

HOUSE: Final = "house"
WALLET: Final = "wallet:"
SEARCH: Final = "search:"
MATCH: Final = "match:"

Reason: TypeAlias = Literal[
    "welcome", "daily", "ranked", "achievement", "purchase", "fee", "refund", "prize", "closed"
]

_BALANCE: Final = Prepared(
    select(wallets.c.balance).where(wallets.c.player_id == bindparam("id")).with_for_update()
)
_SET_BALANCE: Final = Prepared(update(wallets).where(wallets.c.player_id == bindparam("id")))
_OPEN_WALLET: Final = Prepared.upsert(
    wallets, lambda new: new.on_conflict_do_nothing().returning(wallets.c.player_id)
)
_RECORD: Final = Prepared.upsert(
    transfers, lambda new: new.on_conflict_do_nothing().returning(transfers.c.id)
)


class Transfer(NamedTuple):
    source: str
    target: str
    amount: int
    reason: Reason


def wallet(player_id: str) -> str:
    return WALLET + player_id


def held_by_search(player_id: str) -> str:
    return SEARCH + player_id


def held_by_match(match_id: str) -> str:
    return MATCH + match_id


async def lock_wallet(connection: Connection, player_id: str) -> int:
    """The balance, which nobody else can change until this transaction ends.

    Call it before moving a player's coins.
    """
    while (balance := await _BALANCE.scalar(connection, id=player_id)) is None:
        opened = await _OPEN_WALLET.run(connection, player_id=player_id)
        # A bot account's wallet stays empty, and serves only as its lock.
        if opened and not await is_bot(connection, player_id):
            await grant(connection, player_id, STARTING_BALANCE, "welcome")
    return int(balance)


async def lock_wallets(connection: Connection, player_ids: Iterable[str | None]) -> None:
    """In one order, so that two transactions cannot deadlock. None is a bot."""
    for player_id in sorted(filter(None, player_ids)):
        await lock_wallet(connection, player_id)


async def grant(
    connection: Connection,
    player_id: str,
    amount: int,
    reason: Reason,
    once: str | None = None,
    match_id: str | None = None,
) -> None:
    """Pay from the house. A player is paid only one time for the same reason and `once`."""
    key = once and _key(reason, once, player_id)
    transfer = Transfer(HOUSE, wallet(player_id), amount, reason)
    await record(connection, transfer, once, match_id, key)


async def granted(
    connection: Connection, player_id: str, reason: Reason, among: Iterable[str]
) -> list[str]:
    """Which of these one-time payments the player has had, the earliest first."""
    keys = [_key(reason, once, player_id) for once in among]
    paid = select(transfers.c.detail).where(transfers.c.key.in_(keys)).order_by(transfers.c.id)
    return list(await connection.scalars(paid))


def _key(reason: Reason, once: str, player_id: str) -> str:
    return f"{reason} {once} {player_id}"


async def close_wallet(connection: Connection, player_id: str) -> None:
    """Before a player is deleted, their coins return to the house."""
    balance = await lock_wallet(connection, player_id)
    await record(connection, Transfer(wallet(player_id), HOUSE, balance, "closed"))


async def record(
    connection: Connection,
    transfer: Transfer,
    detail: str | None = None,
    match_id: str | None = None,
    key: str | None = None,
) -> None:
    if not transfer.amount:
        return
    row = {**transfer._asdict(), "detail": detail, "match_id": match_id, "key": key, "at": now()}
    if not await _RECORD.run(connection, **row):
        return
    for account, change in (transfer.source, -transfer.amount), (transfer.target, transfer.amount):
        if account.startswith(WALLET):
            await _change_balance(connection, account.removeprefix(WALLET), change)


async def _change_balance(connection: Connection, player_id: str, change: int) -> None:
    balance = await lock_wallet(connection, player_id)
    if balance + change < 0:
        raise ConflictError(
            "coins.too_few",
            f"That costs {-change:,} coins, and you have {balance:,}. "
            "Ranked matches and the daily bonus earn more.",
            params={"cost": -change, "balance": balance},
        )
    await _SET_BALANCE.run(connection, id=player_id, balance=balance + change)
