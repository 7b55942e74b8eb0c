"""Arriving as a guest, signing in and signing out."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from knockwood.server.accounts import passwords
from knockwood.server.accounts.credentials import by_password
from knockwood.server.accounts.merging import merge_guest
from knockwood.server.accounts.players import Player, create_guest
from knockwood.server.accounts.sessions import (
    COOKIE,
    Me,
    Visitor,
    end_all_sessions,
    end_session,
    renew_session,
    set_cookie,
    signed_out,
    start_session,
)
from knockwood.server.accounts.tables_in_play import call_off_matches_between, drop_sockets
from knockwood.server.site import Address, ThisSite
from knockwood.server.store.database import Connection
from knockwood.server.web.bodies import Body
from knockwood.server.web.rate_limits import Limit

router = APIRouter(tags=["session"])

Name = Annotated[str, Field(max_length=100)]
Password = Annotated[str, Field(max_length=passwords.LONGEST)]


class Credentials(Body):
    name: Name
    password: Password


@router.post("/session")
async def open_session(
    site: ThisSite,
    player: Visitor,
    address: Address,
    request: Request,
    response: Response,
    new_guest: bool = True,
) -> Player:
    """Who you are. Without a session this makes a guest, or refuses if `new_guest` is false."""
    if player:
        await renew_session(site.database, request.cookies[COOKIE])
        set_cookie(request, response, request.cookies[COOKIE])
        return player
    if not new_guest:
        raise signed_out()
    site.limits.spend(Limit.GUESTS_PER_ADDRESS, address)
    async with site.database.write() as connection:
        player = await create_guest(connection)
        set_cookie(request, response, await start_session(connection, player.id))
    return player


@router.post("/session/sign-in")
async def sign_in(
    body: Credentials,
    site: ThisSite,
    player: Visitor,
    address: Address,
    request: Request,
    response: Response,
) -> Player:
    """Sign in to an account. A guest's matches move to it."""
    account = await by_password(site, address, body.name, body.password)
    await call_off_matches_between(site, player, account)
    async with site.database.write() as connection:
        await switch_to(connection, account, player, request, response)
    drop_sockets(site, player)
    return account


@router.delete("/session", status_code=204)
async def sign_out(
    site: ThisSite, me: Me, request: Request, response: Response, everywhere: bool = False
) -> None:
    async with site.database.write() as connection:
        if everywhere:
            await end_all_sessions(connection, me.id)
        else:
            await end_session(connection, request)
    response.delete_cookie(COOKIE)
    drop_sockets(site, me)


async def switch_to(
    connection: Connection,
    account: Player,
    previous: Player | None,
    request: Request,
    response: Response,
) -> None:
    if previous and previous.guest and previous.id != account.id:
        await merge_guest(connection, previous.id, account.id)
    await end_session(connection, request)
    set_cookie(request, response, await start_session(connection, account.id))
