"""The inbox, and asking for pushes."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from pydantic import Field

from knockwood.server.notifications import devices, entries
from knockwood.server.notifications.inbox import MOST_KEPT, NotificationType
from knockwood.server.notifications.push_hosts import may_push_to
from knockwood.server.notifications.site_keys import SiteKeys
from knockwood.server.players.sessions import hashed
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.refusals import RefusalError
from knockwood.server.web.dependencies import SiteUrl, TheDatabase, TheLimits, TheSettings, provided
from knockwood.server.web.visitors import Me, token_in

router = APIRouter(tags=["notifications"])


class ReadNotifications(Body):
    ids: Annotated[list[Id], Field(max_length=MOST_KEPT)]


@dataclass
class PushStatus:
    """`key` is the `applicationServerKey` to subscribe with. `endpoint` is this session's."""

    key: str
    endpoint: str | None
    muted: list[NotificationType]


@router.get("/me/inbox")
async def inbox(database: TheDatabase, me: Me) -> list[entries.Notification]:
    """The newest first. There is at most one about each challenge or match."""
    async with database.read() as connection:
        return await entries.inbox_of(connection, me.id)


@router.post("/me/inbox/read", status_code=204)
async def mark_read(body: ReadNotifications, database: TheDatabase, me: Me) -> None:
    async with database.write() as connection:
        await entries.mark_read(connection, me.id, body.ids)


@router.get("/me/push")
async def push_status(
    request: Request, database: TheDatabase, keys: Annotated[SiteKeys, provided(SiteKeys)], me: Me
) -> PushStatus:
    key = (await keys.signer()).browsers_key
    async with database.look_up() as connection:
        endpoint = await devices.endpoint_of(connection, hashed(token_in(request)))
        return PushStatus(key, endpoint, await devices.muted_by(connection, me.id))


@router.put("/me/push/device", status_code=204)
async def subscribe(
    body: devices.PushSubscription,
    request: Request,
    database: TheDatabase,
    limits: TheLimits,
    settings: TheSettings,
    url: SiteUrl,
    me: Me,
) -> None:
    """Send pushes to this browser, for as long as this session lasts."""
    limits.spend(Limit.PUSH_DEVICES_PER_PLAYER, me.id)
    if not may_push_to(body.endpoint, settings.push_hosts):
        message = "This site does not send notifications through your browser's push service."
        raise RefusalError("push.unknown_service", message)
    site_host = urlsplit(url).hostname or "localhost"
    async with database.write() as connection:
        await devices.add_device(connection, hashed(token_in(request)), body, site_host)


@router.delete("/me/push/device", status_code=204)
async def unsubscribe(request: Request, database: TheDatabase, _me: Me) -> None:
    async with database.write() as connection:
        await devices.remove_device(connection, hashed(token_in(request)))


@router.put("/me/push/muted/{type}", status_code=204)
async def mute(type: NotificationType, database: TheDatabase, me: Me) -> None:
    """Push this type to none of your devices. It still comes to the inbox."""
    async with database.write() as connection:
        await devices.mute(connection, me.id, type)


@router.delete("/me/push/muted/{type}", status_code=204)
async def unmute(type: NotificationType, database: TheDatabase, me: Me) -> None:
    async with database.write() as connection:
        await devices.unmute(connection, me.id, type)
