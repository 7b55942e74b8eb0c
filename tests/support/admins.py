"""Admins, made as a host makes them, and what they do on their page."""

from knockwood.server.operating.admin_link import admin_link
from tests.support.accounts import ANN
from tests.support.clubs import account

PROOF = {"password": ANN["password"]}


def token_of(link):
    return {"token": link.split("/")[-1].strip()}


async def make_admin(player):
    async with player.site.database.write() as connection:
        link = await admin_link(connection, player.site.url)
    await player.call("POST", "/site/claim", token_of(link))


async def new_admin(site, name="Hilda"):
    player = await account(site, name)
    await make_admin(player)
    return player


async def logged(admin):
    """The actions in the log, oldest first, after the one that made the first admin."""
    return [entry["action"] for entry in reversed(await admin.call("GET", "/admin/log"))][1:]
