"""Making an account, looking after it, and leaving."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field
from sqlalchemy import update

from knockwood.server.accounts import identity_routes
from knockwood.server.accounts.credentials import by_password, by_recovery_code
from knockwood.server.accounts.export import personal_data
from knockwood.server.accounts.names import checked_name
from knockwood.server.accounts.passwords import (
    hash_password,
    hash_recovery_code,
    new_recovery_code,
)
from knockwood.server.accounts.players import Player
from knockwood.server.accounts.removal import remove_player
from knockwood.server.accounts.session_routes import (
    Credentials,
    Name,
    Password,
    switch_to,
)
from knockwood.server.accounts.sessions import COOKIE, Me, Visitor, end_all_sessions
from knockwood.server.accounts.tables_in_play import call_off_matches_between, drop_sockets
from knockwood.server.site import Address, ThisSite
from knockwood.server.store.tables import players
from knockwood.server.web.bodies import Body
from knockwood.server.web.rate_limits import Limit

router = APIRouter(tags=["account"])
router.include_router(identity_routes.router)


@dataclass
class NewAccess:
    """The recovery code is shown this once. It resets the password, and works one time."""

    player: Player
    recovery_code: str


class PasswordChange(Body):
    password: Password
    new_password: Password


class Recovery(Body):
    name: Name
    recovery_code: Annotated[str, Field(max_length=100)]
    new_password: Password


class PasswordProof(Body):
    password: Password


class Deletion(Body):
    password: Password = ""


@router.post("/account", status_code=201)
async def sign_up(body: Credentials, site: ThisSite, me: Me, address: Address) -> NewAccess:
    """Give the guest a name and a password. Everything that they have played stays theirs."""
    name = checked_name(body.name)
    site.limits.spend(Limit.SIGN_UPS_PER_ADDRESS, address)
    code = new_recovery_code()
    await identity_routes.name_guest(
        site,
        me,
        name,
        password_hash=await hash_password(body.password),
        recovery_hash=hash_recovery_code(code),
    )
    return NewAccess(replace(me, name=name, guest=False), code)


@router.put("/account/password", status_code=204)
async def change_password(
    body: PasswordChange,
    site: ThisSite,
    me: Me,
    address: Address,
    request: Request,
    response: Response,
) -> None:
    """Change the password, which signs out every other device."""
    await by_password(site, address, me.name, body.password)
    password_hash = await hash_password(body.new_password)
    async with site.database.write() as connection:
        await connection.execute(
            update(players).where(players.c.id == me.id).values(password_hash=password_hash)
        )
        await end_all_sessions(connection, me.id)
        await switch_to(connection, me, None, request, response)
    drop_sockets(site, me)


@router.post("/account/recovery")
async def recover(
    body: Recovery,
    site: ThisSite,
    player: Visitor,
    address: Address,
    request: Request,
    response: Response,
) -> NewAccess:
    """Set a new password with the recovery code, and sign in. Other devices are signed out."""
    account = await by_recovery_code(site, address, body.name, body.recovery_code)
    code = new_recovery_code()
    password_hash = await hash_password(body.new_password)
    await call_off_matches_between(site, player, account)
    async with site.database.write() as connection:
        await connection.execute(
            update(players)
            .where(players.c.id == account.id)
            .values(password_hash=password_hash, recovery_hash=hash_recovery_code(code))
        )
        await end_all_sessions(connection, account.id)
        await switch_to(connection, account, player, request, response)
    drop_sockets(site, account)
    drop_sockets(site, player)
    return NewAccess(account, code)


@router.post("/account/recovery-code")
async def replace_recovery_code(
    body: PasswordProof, site: ThisSite, me: Me, address: Address
) -> NewAccess:
    """Get a new recovery code with the password. The old one stops working."""
    await by_password(site, address, me.name, body.password)
    code = new_recovery_code()
    async with site.database.write() as connection:
        await connection.execute(
            update(players)
            .where(players.c.id == me.id)
            .values(recovery_hash=hash_recovery_code(code))
        )
    return NewAccess(me, code)


@router.get("/account/data", response_model=dict[str, Any])
async def download_data(site: ThisSite, me: Me) -> StreamingResponse:
    """Everything stored about you, as a file."""
    site.limits.spend(Limit.DOWNLOADS_PER_PLAYER, me.id)
    return StreamingResponse(
        personal_data(site.database, me.id),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="knockwood-data.json"'},
    )


@router.post("/account/deletion", status_code=204)
async def delete_account(
    body: Deletion, site: ThisSite, me: Me, address: Address, response: Response
) -> None:
    """Resign any live matches and delete the player. Opponents keep their matches, anonymised."""
    if not me.guest:
        await by_password(site, address, me.name, body.password)
    await site.live.resign_all(me.id)
    async with site.database.write() as connection:
        await remove_player(connection, me.id)
    response.delete_cookie(COOKIE)
    drop_sockets(site, me)
