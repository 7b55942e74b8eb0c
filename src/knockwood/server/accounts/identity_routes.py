"""How a player appears to others: their name and their avatar."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field
from sqlalchemy import update
from sqlalchemy.exc import IntegrityError

from knockwood.server.accounts.names import checked_name, name_key
from knockwood.server.accounts.players import Player
from knockwood.server.accounts.session_routes import Name
from knockwood.server.accounts.sessions import Me
from knockwood.server.shop.belongings import avatars_of
from knockwood.server.site import Address, Site, ThisSite
from knockwood.server.store.tables import players
from knockwood.server.web.bodies import Body
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit

router = APIRouter()


class NameChoice(Body):
    name: Name


class AvatarChoice(Body):
    avatar: Annotated[str, Field(max_length=60)]


@router.put("/account/name")
async def choose_name(body: NameChoice, site: ThisSite, me: Me, address: Address) -> Player:
    """For a guest. An account keeps the name that it signs in with."""
    name = checked_name(body.name)
    site.limits.spend(Limit.SIGN_UPS_PER_ADDRESS, address)
    await name_guest(site, me, name)
    return replace(me, name=name)


@router.put("/account/avatar")
async def choose_avatar(body: AvatarChoice, site: ThisSite, me: Me) -> Player:
    async with site.database.write() as connection:
        if body.avatar not in await avatars_of(connection, me.id):
            raise RefusalError(422, "avatar.unknown", "That is not one of your avatars.")
        await connection.execute(
            update(players).where(players.c.id == me.id).values(avatar=body.avatar)
        )
    site.live.reseat(me.id)
    return replace(me, avatar=body.avatar)


async def name_guest(site: Site, guest: Player, name: str, **credentials: str) -> None:
    """With `credentials`, the guest becomes an account in the same step."""
    statement = (
        update(players)
        .where(players.c.id == guest.id, players.c.password_hash.is_(None))
        .values(name=name, name_key=name_key(name), **credentials)
    )
    try:
        async with site.database.write() as connection:
            changed = (await connection.execute(statement)).rowcount
    except IntegrityError:
        raise RefusalError(409, "name.taken", "Someone already has that name.") from None
    if not changed:
        raise RefusalError(409, "account.exists", "You already have an account.")
    site.live.reseat(guest.id)
