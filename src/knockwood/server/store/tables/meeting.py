"""How players find, rate, talk to and avoid each other."""

from typing import Final

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
)

from knockwood.server.store.tables.columns import (
    count_column,
    flag_column,
    match_column,
    metadata,
    player_column,
    time_column,
)

ratings = Table(
    "ratings",
    metadata,
    player_column(primary_key=True),
    Column("pool", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    flag_column("established"),
    count_column("matches"),
    count_column("wins"),
    count_column("people_matches"),
    count_column("people_wins"),
    count_column("streak"),  # Both streaks count only matches against people.
    count_column("best_streak"),
    time_column("played_at"),
    Index(None, "pool", "established", "rating"),
    Index(None, "pool", "best_streak", "rating"),
)

BAND_WIDTH: Final = 4

# How many ratings each board has in each band. Only the triggers of migration 0014 change it, so it
# holds however a rating comes or goes.
rank_counts = Table(
    "rank_counts",
    metadata,
    Column("pool", Text, primary_key=True),
    Column("board", Text, primary_key=True),
    Column("tier", Integer, primary_key=True),  # `established` or `best_streak`, by board.
    Column("band", Integer, primary_key=True),  # The rating over BAND_WIDTH, rounded down.
    Column("slot", BigInteger, primary_key=True),  # A band's count is the sum of its slots.
    Column("players", Integer, nullable=False),
    sqlite_with_rowid=False,
)
rank_counts.add_is_dependent_on(ratings)

searches = Table(
    "searches",
    metadata,
    player_column(primary_key=True),
    Column("pool", Text, nullable=False),
    flag_column("people_only"),
    count_column("stake"),
    Column("rating", Double, nullable=False),
    time_column("started_at"),
    time_column("polled_at"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    player_column("host_id", "SET NULL", index=True),
    player_column("friend_id", "SET NULL", index=True),
    Column("rules", JSON, nullable=False),
    Column("pace", Text, nullable=False, server_default="none"),
    flag_column("clocked"),  # Follows from the pace. "Download my data" has always held it.
    Column("match_id", Text, ForeignKey("matches.id", ondelete="SET NULL"), index=True),
    flag_column("host_wants_rematch"),
    flag_column("friend_wants_rematch"),
    time_column("created_at"),
    time_column("expires_at", nullable=True),  # Null while a match is being played.
)

chat = Table(
    "chat",
    metadata,
    Column("id", Text, primary_key=True),
    match_column(nullable=False, index=True),
    player_column(nullable=False, index=True),
    Column("seat", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("content", Text, nullable=False),
    time_column("at"),
)

blocks = Table(
    "blocks",
    metadata,
    player_column(primary_key=True),
    player_column("blocked_id", primary_key=True, index=True),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    player_column("reporter_id", "SET NULL", index=True),
    player_column("reported_id", nullable=False, index=True),
    match_column(),
    Column("reason", Text, nullable=False),
    Column("details", Text, nullable=False),
    time_column("created_at"),
    time_column("dealt_with_at", nullable=True),
    Index(None, "dealt_with_at"),
)
