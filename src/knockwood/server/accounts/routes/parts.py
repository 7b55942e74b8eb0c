"""What the account's routes share."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import Field

from knockwood.server.accounts.accounts import Accounts
from knockwood.server.accounts.sign_ins import Device, SignIns
from knockwood.server.players import passwords
from knockwood.server.runtime.bodies import Body
from knockwood.server.web.dependencies import Address, provided
from knockwood.server.web.visitors import Visitor, token_in

Name = Annotated[str, Field(max_length=100)]
Password = Annotated[str, Field(max_length=passwords.LONGEST)]


class Credentials(Body):
    name: Name
    password: Password


async def _device(request: Request, address: Address, player: Visitor) -> Device:
    return Device(address, token_in(request), player)


ThisDevice = Annotated[Device, Depends(_device)]
TheAccounts = Annotated[Accounts, provided(Accounts)]
TheSignIns = Annotated[SignIns, provided(SignIns)]
