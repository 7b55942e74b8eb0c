"""What an owner can do: make a bot, replace or revoke its token, and delete it."""

from dataclasses import dataclass
from typing import Final

from sqlalchemy import insert

from knockwood.server.coins.ledger import lock_wallet
from knockwood.server.players.faces import ROBOT
from knockwood.server.players.names import checked_name
from knockwood.server.players.owners import bots_of
from knockwood.server.players.player import Player, existing_player, find_player, rename_player
from knockwood.server.players.sessions import BOT_TOKEN_PREFIX, end_all_sessions, start_session
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.ids import new_id
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.refusals import ConflictError, ForbiddenError, NotFoundError
from knockwood.server.site import Site
from knockwood.server.site.leaving import delete_player
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import players
from knockwood.server.store.tables.bot_accounts import bot_accounts

MOST_BOTS: Final = 5


@dataclass
class BotToken:
    """The token is shown this once. Only its hash is stored."""

    bot: Player
    token: str


class OwnedBots:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._database = site.database

    async def create(self, owner: Player, address: str, typed_name: str) -> BotToken:
        if owner.guest:
            raise ForbiddenError("bot.needs_account", "Create an account before you make a bot.")
        name = checked_name(typed_name, of_bot=True)
        self._site.limits.spend(Limit.SIGN_UPS_PER_ADDRESS, address)
        async with self._database.write() as connection:
            # As the owner's deletion does, so that no bot is left without one.
            await lock_wallet(connection, owner.id)
            if len(await bots_of(connection, owner.id)) >= MOST_BOTS:
                message = f"You have {MOST_BOTS} bots, which is the most. Delete one first."
                raise ConflictError("bot.too_many", message, params={"most": MOST_BOTS})
            bot_id = await _add_bot(connection, owner.id, name)
            token = await start_session(connection, bot_id, BOT_TOKEN_PREFIX)
            return BotToken(await existing_player(connection, bot_id), token)

    async def replace_token(self, owner_id: str, bot_id: str) -> BotToken:
        async with self._database.write() as connection:
            bot = await _own_bot(connection, owner_id, bot_id, lock=True)
            await end_all_sessions(connection, bot.id)
            token = await start_session(connection, bot.id, BOT_TOKEN_PREFIX)
        self._site.live.disconnect(bot.id)
        return BotToken(bot, token)

    async def revoke_token(self, owner_id: str, bot_id: str) -> None:
        async with self._database.write() as connection:
            await _own_bot(connection, owner_id, bot_id, lock=True)
            await end_all_sessions(connection, bot_id)
        self._site.live.disconnect(bot_id)

    async def delete(self, owner_id: str, bot_id: str) -> None:
        async with self._database.look_up() as connection:
            await _own_bot(connection, owner_id, bot_id)
        await delete_player(self._site, bot_id)


async def _add_bot(connection: Connection, owner_id: str, name: str) -> str:
    bot_id = new_id()
    # Naming it afterwards refuses a name that is taken, and lets a search find it.
    unnamed = {"name": "", "name_key": f"#{bot_id}"}
    await connection.execute(
        insert(players).values(id=bot_id, avatar=ROBOT, created_at=now(), **unnamed)
    )
    await rename_player(connection, bot_id, name)
    await connection.execute(insert(bot_accounts).values(player_id=bot_id, owner_id=owner_id))
    return bot_id


async def _own_bot(
    connection: Connection, owner_id: str, bot_id: str, lock: bool = False
) -> Player:
    bot = await find_player(connection, bot_id, lock)
    if not (bot and bot.owner and bot.owner.id == owner_id):
        raise no_such_bot()
    return bot


def no_such_bot() -> NotFoundError:
    return NotFoundError("bot.not_found", "There is no such bot, or it is not yours.")
