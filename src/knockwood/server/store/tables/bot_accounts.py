"""Which players are programs, and whose. A bot's token is a row of `sessions`."""

from sqlalchemy import Table

from knockwood.server.store.tables.columns import metadata, player_column

bot_accounts = Table(
    "bot_accounts",
    metadata,
    player_column(primary_key=True),
    player_column("owner_id", nullable=False, index=True),
)
