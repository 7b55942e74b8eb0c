"""Making an account, looking after it, and leaving."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import Field

from knockwood.server.accounts.routes.parts import (
    Credentials,
    LinkToken,
    Name,
    Password,
    TheAccounts,
    TheSignIns,
    ThisDevice,
)
from knockwood.server.players.passwords import new_recovery_code
from knockwood.server.players.player import Player
from knockwood.server.runtime.bodies import Body
from knockwood.server.web.attachments import saved_as
from knockwood.server.web.dependencies import Address
from knockwood.server.web.visitors import OPEN, Me, TheCookie

router = APIRouter(prefix="/account", tags=["account"])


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


class PasswordReset(LinkToken):
    new_password: Password


class PasswordProof(Body):
    password: Password


class Deletion(Body):
    password: Password = ""


class NameChoice(Body):
    name: Name


class AvatarChoice(Body):
    avatar: Annotated[str, Field(max_length=60)]


class LanguageChoice(Body):
    language: Annotated[str, Field(max_length=35, pattern=r"^[A-Za-z]+(-[A-Za-z0-9]+)*$")]


@dataclass
class ChosenLanguage:
    """A BCP 47 tag, `auto` for each browser's own, or null if the player has never chosen."""

    language: str | None


@router.post("", status_code=201)
async def sign_up(body: Credentials, accounts: TheAccounts, me: Me, address: Address) -> NewAccess:
    """Give the guest a name and a password. Everything that they have played stays theirs."""
    code = new_recovery_code()
    return NewAccess(await accounts.sign_up(me, address, body.name, body.password, code), code)


@router.put("/name")
async def choose_name(body: NameChoice, accounts: TheAccounts, me: Me, address: Address) -> Player:
    """For a guest. An account keeps the name that it signs in with."""
    return await accounts.choose_name(me, address, body.name)


@router.put("/avatar")
async def choose_avatar(body: AvatarChoice, accounts: TheAccounts, me: Me) -> Player:
    return await accounts.choose_avatar(me, body.avatar)


@router.get("/language")
async def chosen_language(accounts: TheAccounts, me: Me) -> ChosenLanguage:
    return ChosenLanguage(await accounts.language_of(me))


@router.put("/language", status_code=204)
async def choose_language(body: LanguageChoice, accounts: TheAccounts, me: Me) -> None:
    """Keep a language for the player's other devices. The server itself answers in English."""
    await accounts.choose_language(me, body.language)


@router.put("/password", status_code=204)
async def change_password(
    body: PasswordChange, sign_ins: TheSignIns, me: Me, device: ThisDevice, cookie: TheCookie
) -> None:
    """Change the password, which signs out every other device."""
    session = await sign_ins.change_password(device, me.name, body.password, body.new_password)
    cookie.set(session.token)


@router.post("/recovery", tags=[OPEN])
async def recover(
    body: Recovery, sign_ins: TheSignIns, device: ThisDevice, cookie: TheCookie
) -> NewAccess:
    """Set a new password with the recovery code, and sign in. Other devices are signed out."""
    code = new_recovery_code()
    session = await sign_ins.recover(device, body.name, body.recovery_code, body.new_password, code)
    cookie.set(session.token)
    return NewAccess(session.player, code)


@router.post("/reset/check", tags=[OPEN])
async def check_reset_link(body: LinkToken, sign_ins: TheSignIns) -> Player:
    """Whose password an admin's link would set. This does not use it up."""
    return await sign_ins.owner_of_link(body.token)


@router.post("/reset", tags=[OPEN])
async def reset_by_link(
    body: PasswordReset, sign_ins: TheSignIns, device: ThisDevice, cookie: TheCookie
) -> NewAccess:
    """Like recovery, with an admin's link in place of the code."""
    code = new_recovery_code()
    session = await sign_ins.reset(device, body.token, body.new_password, code)
    cookie.set(session.token)
    return NewAccess(session.player, code)


@router.post("/recovery-code")
async def replace_recovery_code(
    body: PasswordProof, accounts: TheAccounts, me: Me, address: Address
) -> NewAccess:
    """Get a new recovery code with the password. The old one stops working."""
    code = new_recovery_code()
    await accounts.replace_recovery_code(me, address, body.password, code)
    return NewAccess(me, code)


@router.get("/data", response_model=dict[str, Any])
async def download_data(accounts: TheAccounts, me: Me) -> StreamingResponse:
    """Everything stored about you, as a file."""
    headers = saved_as("knockwood-data.json")
    return StreamingResponse(accounts.export(me), media_type="application/json", headers=headers)


@router.post("/deletion", status_code=204)
async def delete_account(
    body: Deletion, sign_ins: TheSignIns, me: Me, address: Address, cookie: TheCookie
) -> None:
    """Resign any live matches and delete the player. Opponents keep their matches, anonymised."""
    await sign_ins.delete(me, address, body.password)
    cookie.clear()
