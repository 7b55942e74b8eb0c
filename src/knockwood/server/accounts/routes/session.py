"""Arriving as a guest, signing in and signing out."""

from fastapi import APIRouter

from knockwood.server.accounts.routes.parts import Credentials, TheSignIns, ThisDevice
from knockwood.server.players.player import Player
from knockwood.server.web.visitors import FOR_BOTS, OPEN, Me, TheCookie

router = APIRouter(tags=["session"])


@router.post("/session", tags=[OPEN, FOR_BOTS])
async def open_session(
    sign_ins: TheSignIns, device: ThisDevice, cookie: TheCookie, new_guest: bool = True
) -> Player:
    """Who you are. Without a session this makes a guest, or refuses if `new_guest` is false.

    A site that is by invitation only makes no guest here, and refuses with `site.by_invitation`.
    """
    player, token = await sign_ins.arrive(device, new_guest)
    if not player.owner:
        cookie.set(token)
    return player


@router.post("/session/sign-in", tags=[OPEN])
async def sign_in(
    body: Credentials, sign_ins: TheSignIns, device: ThisDevice, cookie: TheCookie
) -> Player:
    """Sign in to an account. A guest's matches move to it."""
    account, token = await sign_ins.sign_in(device, body.name, body.password)
    cookie.set(token)
    return account


@router.delete("/session", status_code=204)
async def sign_out(
    sign_ins: TheSignIns, me: Me, device: ThisDevice, cookie: TheCookie, everywhere: bool = False
) -> None:
    await sign_ins.sign_out(me, device.token, everywhere)
    cookie.clear()
