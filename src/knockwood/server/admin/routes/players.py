"""Finding a player, and what an admin can do about one."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from knockwood.server.accounts.routes.account import NameChoice, PasswordProof
from knockwood.server.accounts.routes.parts import Password
from knockwood.server.admin import appointing, roster
from knockwood.server.admin.resets import ResetLink, reset_link
from knockwood.server.admin.routes.proof import OwnPassword
from knockwood.server.operating import moderation
from knockwood.server.players.admins import is_admin
from knockwood.server.players.owners import bots_of
from knockwood.server.players.player import check_is_another, existing_player
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.web.dependencies import SiteUrl, TheDatabase, TheLiveMatches
from knockwood.server.web.visitors import Me

router = APIRouter(prefix="/players")


class ResetRequest(Body):
    """Your own password is needed only if the player is an admin."""

    password: Password = ""


@router.get("")
async def list_players(
    database: TheDatabase,
    name: Annotated[str, Query(max_length=100, description="Or an id.")] = "",
    group: roster.Group = "newest",
) -> list[roster.ListedPlayer]:
    """Up to 50 with a word that begins like `name`, or without a name those of the `group`."""
    async with database.read() as connection:
        if name.strip():
            return await roster.players_named(connection, name)
        return await roster.players_in_group(connection, group)


@router.get("/{player_id}")
async def player_file(player_id: Id, database: TheDatabase) -> roster.PlayerFile:
    async with database.read() as connection:
        return await roster.file_on(connection, player_id)


@router.put("/{player_id}/ban", status_code=204)
@router.delete("/{player_id}/ban", status_code=204, name="lift_ban")
async def ban_player(
    player_id: Id, request: Request, database: TheDatabase, live: TheLiveMatches, me: Me
) -> None:
    """PUT bans, and withdraws the invitation that they came by. DELETE lets them back in."""
    banned = request.method == "PUT"
    async with database.write() as connection:
        await check_is_another(connection, player_id, than=me.id)
        player = await existing_player(connection, player_id, lock=True)
        await moderation.set_banned(connection, me.id, player, banned)
    if banned:
        live.disconnect(player_id)


@router.put("/{player_id}/name", status_code=204)
async def rename_player(
    player_id: Id, body: NameChoice, database: TheDatabase, live: TheLiveMatches, me: Me
) -> None:
    async with database.write() as connection:
        player = await existing_player(connection, player_id, lock=True)
        await moderation.rename(connection, me.id, player, body.name)
        bot_ids = await bots_of(connection, player_id)
    for each in player_id, *bot_ids:
        live.reseat(each)


@router.post("/{player_id}/reset-link")
async def make_reset_link(
    player_id: Id, body: ResetRequest, database: TheDatabase, own: OwnPassword, me: Me, url: SiteUrl
) -> ResetLink:
    """A link that lets them choose a new password, once, within a day. It replaces any other."""
    async with database.look_up() as connection:
        of_an_admin = await is_admin(connection, player_id)
    if of_an_admin:
        await own.check(body.password)
    async with database.write() as connection:
        return await reset_link(connection, me.id, player_id, url)


@router.put("/{player_id}/admin", status_code=204)
async def make_admin(
    player_id: Id, body: PasswordProof, database: TheDatabase, own: OwnPassword, me: Me
) -> None:
    await own.check(body.password)
    async with database.write() as connection:
        await appointing.appoint(connection, me.id, player_id)


@router.delete("/{player_id}/admin", status_code=204)
async def remove_admin(player_id: Id, database: TheDatabase, me: Me) -> None:
    async with database.write() as connection:
        await appointing.dismiss(connection, me.id, player_id)
