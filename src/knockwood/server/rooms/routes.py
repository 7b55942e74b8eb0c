"""Private rooms over HTTP. A client asks for its room every second or two while it waits."""

import io
from collections.abc import AsyncIterator
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.responses import RedirectResponse

from knockwood.game.rules import Rules
from knockwood.server.accounts.sessions import Me
from knockwood.server.rooms import room_store
from knockwood.server.rooms.codes import tidy_code
from knockwood.server.rooms.views import Room, idle_rooms, room_link, view_rooms
from knockwood.server.site import Address, Site, ThisSite
from knockwood.server.web.bodies import Body
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit

router = APIRouter(tags=["rooms"])
links = APIRouter(include_in_schema=False)

TypedCode = Annotated[str, Path(max_length=40, description="In any case, with any spacing.")]


class RoomWish(Body):
    rules: Rules = Rules()
    clocked: bool = False


async def _code(code: TypedCode, site: ThisSite, me: Me, address: Address) -> AsyncIterator[str]:
    """The tidied code. Only wrong ones count toward the limits."""
    site.limits.check(Limit.WRONG_CODES_PER_PLAYER, me.id)
    site.limits.check(Limit.WRONG_CODES_PER_ADDRESS, address)
    try:
        yield tidy_code(code)
    except RefusalError as refusal:
        if refusal.code == "room.not_found":
            site.limits.spend(Limit.WRONG_CODES_PER_PLAYER, me.id)
            site.limits.spend(Limit.WRONG_CODES_PER_ADDRESS, address)
        raise


Code = Annotated[str, Depends(_code)]


@router.post("/rooms", status_code=201)
async def create_room(body: RoomWish, site: ThisSite, me: Me, request: Request) -> Room:
    site.live.check_room()
    site.limits.spend(Limit.NEW_MATCHES_PER_PLAYER, me.id)
    async with site.database.write() as connection:
        code = await room_store.open_room(connection, me.id, body.rules, body.clocked)
    return await show_room(code, site, me, request)


@router.get("/me/rooms")
async def waiting_rooms(
    site: ThisSite, me: Me, request: Request, played: bool = False
) -> list[Room]:
    """Your rooms that a friend has yet to join: the 200 that were last used.

    `played` adds those where you could have a rematch.
    """
    async with site.database.read() as connection:
        rows = await idle_rooms(connection, me.id, played)
        seen = await view_rooms(connection, rows, me.id, _site_url(site, request))
    return [room for room in seen if room.match is None or room.can_rematch]


@router.get("/rooms/{code}")
async def show_room(code: Code, site: ThisSite, me: Me, request: Request) -> Room:
    """Anyone with the code may look, and may watch `match` through its socket."""
    async with site.database.read() as connection:
        row = await room_store.find_room(connection, code)
        seen = await view_rooms(connection, [row], me.id, _site_url(site, request))
    if not seen:
        raise room_store.expired()
    return seen[0]


@router.delete("/rooms/{code}", status_code=204)
async def close_room(code: Code, site: ThisSite, me: Me) -> None:
    async with site.database.write() as connection:
        room = await room_store.find_room(connection, code, lock=True)
        await room_store.close_room(connection, room, me.id)


@router.post("/rooms/{code}/seat")
async def join_room(code: Code, site: ThisSite, me: Me, request: Request) -> Room:
    """Take the free seat, which starts the match. Its clock waits until both are at the table."""
    async with site.database.write() as connection:
        room = await room_store.find_room(connection, code, lock=True)
        match = await room_store.take_seat(connection, room, me.id, site.settings.time_control)
        if match:
            site.live.check_room()
    if match:
        site.live.start(match)
    return await show_room(code, site, me, request)


@router.put("/rooms/{code}/rematch")
@router.delete("/rooms/{code}/rematch", name="withdraw_rematch")
async def offer_rematch(code: Code, site: ThisSite, me: Me, request: Request) -> Room:
    """PUT offers or accepts a rematch, and DELETE withdraws the offer."""
    wanted, clocks = request.method == "PUT", site.settings.time_control
    async with site.database.write() as connection:
        room = await room_store.find_room(connection, code, lock=True)
        match = await room_store.offer_rematch(connection, room, me.id, wanted, clocks)
        if match:
            site.live.check_room()
    if match:
        site.live.start(match)
    return await show_room(code, site, me, request)


@router.get(
    "/rooms/{code}/qr.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
async def room_qr(code: Code, site: ThisSite, request: Request) -> Response:
    """The room's link as a QR code."""
    async with site.database.read() as connection:
        await room_store.find_room(connection, code)
    picture = io.BytesIO()
    link = room_link(_site_url(site, request), code)
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@links.get("/r/{code}")
async def follow_link(code: TypedCode) -> RedirectResponse:
    return RedirectResponse(f"../#/room/{tidy_code(code)}")


def _site_url(site: Site, request: Request) -> str:
    return site.settings.public_url or str(request.base_url)
