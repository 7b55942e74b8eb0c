from sqlalchemy import insert

from knockwood.server.store.tables.bot_accounts import bot_accounts

NOT_EXPORTED = set()
NOT_MERGED = {"bot_accounts"}


async def make_rows(site, guest):
    """Written directly, since no route gives a guest a bot."""
    other = await site.guest()
    await site.execute(insert(bot_accounts).values(player_id=other.id, owner_id=guest.id))
