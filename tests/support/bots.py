"""Bot accounts, which call with their token."""

from websockets.asyncio.client import connect

from tests.support.clubs import account
from tests.support.site import Seat
from tests.support.tabs import Tab


async def with_token(site, token):
    caller = await site.browser()
    caller.token = token
    caller.http.headers["Authorization"] = f"Bearer {token}"
    return caller


async def new_bot(owner, name="Deep Knock"):
    made = await owner.call("POST", "/me/bots", {"name": name})
    bot = await with_token(owner.site, made["token"])
    bot.player, bot.id, bot.owner = made["bot"], made["bot"]["id"], owner
    return bot


async def anns_bot(site):
    return await new_bot(await account(site, "Ann"))


async def _socket(bot, path):
    address = f"{bot.site.url.replace('http', 'ws')}/api/v1{path}/socket"
    header = {"Authorization": f"Bearer {bot.token}"}
    socket = connect(address, additional_headers=header, max_queue=None, proxy=None)
    return await bot.site._clients.enter_async_context(socket)


async def come_online(bot, for_the_league=False):
    tab = Tab(await _socket(bot, "/me"))
    assert (await tab.receive())["type"] == "welcome"
    await tab.say(type="state", visible=for_the_league)
    return tab


async def approach(bot, match):
    return Seat(bot, match, await _socket(bot, f"/matches/{match}"))


async def sit(bot, match):
    seat = await approach(bot, match)
    await seat.receive("update")
    return seat
