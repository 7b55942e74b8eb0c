"""Checking who someone says they are, at a rate that makes guessing hopeless."""

import hmac

from sqlalchemy import select

from knockwood.server.accounts.names import name_key
from knockwood.server.accounts.passwords import hash_recovery_code, password_matches
from knockwood.server.accounts.players import PLAYER_COLUMNS, Player, player_from
from knockwood.server.site import Site
from knockwood.server.store.tables import players
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit


async def by_password(site: Site, address: str, name: str, password: str) -> Player:
    player, password_hash, _ = await _account(site, address, name)
    if not await password_matches(password_hash, password):
        raise RefusalError(403, "password.wrong", "That password is not right.")
    site.limits.forgive(Limit.PASSWORDS_PER_NAME, address, name_key(name))
    return player


async def by_recovery_code(site: Site, address: str, name: str, code: str) -> Player:
    player, _, recovery_hash = await _account(site, address, name)
    if not hmac.compare_digest(recovery_hash, hash_recovery_code(code)):
        raise RefusalError(403, "recovery.wrong", "That recovery code is not right.")
    return player


async def _account(site: Site, address: str, name: str) -> tuple[Player, str, str]:
    site.limits.spend(Limit.PASSWORDS_PER_ADDRESS, address)
    # Counted with the address, so that a stranger elsewhere cannot lock the owner out.
    site.limits.spend(Limit.PASSWORDS_PER_NAME, address, name_key(name))
    query = select(*PLAYER_COLUMNS, players.c.password_hash, players.c.recovery_hash)
    async with site.database.read() as connection:
        row = (await connection.execute(query.where(players.c.name_key == name_key(name)))).first()
    # Names are public, so saying that one is unknown gives nothing away.
    if row is None or row.guest:
        raise RefusalError(403, "account.unknown", "No account has that name.")
    return player_from(row), row.password_hash, row.recovery_hash
