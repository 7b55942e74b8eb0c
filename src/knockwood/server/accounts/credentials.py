"""Checking who someone says they are, at a rate that makes guessing hopeless."""

import hmac

from sqlalchemy import select

from knockwood.server.accounts.names import name_key
from knockwood.server.accounts.passwords import hash_recovery_code, password_matches
from knockwood.server.accounts.players import PLAYER_COLUMNS, Player, player_from
from knockwood.server.site import Site
from knockwood.server.store.database import Record
from knockwood.server.store.tables import players
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit


async def by_password(site: Site, address: str, name: str, password: str) -> Player:
    account = await _account(site, address, name)
    if not await password_matches(account.password_hash, password):
        raise RefusalError(403, "password.wrong", "That password is not right.")
    site.limits.forgive(Limit.PASSWORDS_PER_NAME, address, name_key(name))
    return _unless_banned(account)


async def by_recovery_code(site: Site, address: str, name: str, code: str) -> Player:
    account = await _account(site, address, name)
    if not hmac.compare_digest(account.recovery_hash, hash_recovery_code(code)):
        raise RefusalError(403, "recovery.wrong", "That recovery code is not right.")
    return _unless_banned(account)


async def _account(site: Site, address: str, name: str) -> Record:
    site.limits.spend(Limit.PASSWORDS_PER_ADDRESS, address)
    # Counted with the address, so that a stranger elsewhere cannot lock the owner out.
    site.limits.spend(Limit.PASSWORDS_PER_NAME, address, name_key(name))
    query = select(*PLAYER_COLUMNS, *players.c["password_hash", "recovery_hash", "banned_at"])
    async with site.database.read() as connection:
        row = (await connection.execute(query.where(players.c.name_key == name_key(name)))).first()
    # Names are public, so saying that one is unknown gives nothing away.
    if row is None or row.guest:
        raise RefusalError(403, "account.unknown", "No account has that name.")
    return row


def _unless_banned(account: Record) -> Player:
    """Asked only once the owner has proved who they are, so a ban is told to nobody else."""
    if account.banned_at is not None:
        raise RefusalError(403, "account.banned", "This server's host has banned this account.")
    return player_from(account)
