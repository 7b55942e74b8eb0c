"""The schema. A change here needs a migration, and a test holds the two equal."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _player(name: str = "player_id", on_delete: str = "CASCADE", **options: Any) -> Column[str]:
    return Column(name, Text, ForeignKey("players.id", ondelete=on_delete), **options)


def _match(**options: Any) -> Column[str]:
    return Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), **options)


def _time(name: str, nullable: bool = False) -> Column[int]:
    return Column(name, BigInteger, nullable=nullable)


def _count(name: str) -> Column[int]:
    return Column(name, Integer, nullable=False, server_default="0")


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


def _only_where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("avatar", Text, nullable=False),
    Column("password_hash", Text),  # Null for a guest.
    Column("recovery_hash", Text),
    _time("banned_at", nullable=True),
    _time("created_at"),
    Index("ix_players_banned", "banned_at", **_only_where("banned_at IS NOT NULL")),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _player(nullable=False, index=True),
    _time("created_at"),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("format", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("pool", Text),  # The lobby's queue that it came from, named after its preset.
    _count("stake"),
    Column("room_code", Text, index=True),
    Column("rules", JSON, nullable=False),
    Column("time_control", JSON(none_as_null=True)),
    Column("secret", LargeBinary, nullable=False),
    _time("created_at"),
    _time("finished_at", nullable=True),
    Column("ending", Text),
    Column("node_id", Text),  # On PostgreSQL, the node that runs this match's clock and bot.
    Index("ix_matches_live", "id", **_only_where("finished_at IS NULL")),
    Index(
        "ix_matches_clocked",
        "node_id",
        **_only_where("finished_at IS NULL AND time_control IS NOT NULL"),
    ),
)

# One row renews all of a node's leases. The time is PostgreSQL's own.
nodes = Table("nodes", metadata, Column("id", Text, primary_key=True), _time("lease_until"))

presence = Table(
    "presence",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("node_id", Text, primary_key=True),
    _count("seats"),  # A bit for each seat with a socket on this node.
    _count("spectators"),
)

# A seat repeats a little of its match, so that a profile or a history reads one index range.
seats = Table(
    "seats",
    metadata,
    _match(primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("seat_id", Text, nullable=False),  # Stands for the player in the shuffle's commitment.
    _player(on_delete="SET NULL"),  # Null for a bot, and once the account is deleted.
    Column("bot", Text),
    Column("kind", Text, nullable=False),
    _flag("against_bot"),
    _flag("exclusive"),  # Set while a match of an exclusive kind is live.
    _time("finished_at", nullable=True),
    Column("won", Boolean),  # Null until the end, and for an aborted match.
    _flag("quit"),
    _count("points"),
    _count("hands"),
    _count("gins"),
    _count("undercuts"),
    _count("hints"),
    _count("undos"),
    Column("share_code", Text),  # Set while this seat's player shares the replay.
    Column("rating_before", Integer),
    _flag("provisional"),
    Column("rating_change", Integer),
    Column("rating_after", Integer),
    Column("rated_in", Text),  # The pool of `rating_after`.
    _count("coins"),  # Net, without achievements.
    # Both hold all that a profile needs, so that a long history is not read row by row.
    Index(
        "ix_seats_history",
        *("player_id", "finished_at", "kind", "against_bot"),
        *("won", "points", "hands", "gins", "undercuts"),
    ),
    Index(
        "ix_seats_rated",
        *("player_id", "rated_in", "finished_at", "rating_after"),
        **_only_where("rated_in IS NOT NULL"),
    ),
    Index(
        "uq_seats_share_code", "share_code", unique=True, **_only_where("share_code IS NOT NULL")
    ),
    Index("uq_seats_one_exclusive", "player_id", unique=True, **_only_where('"exclusive"')),
)

commands = Table(
    "commands",
    metadata,
    _match(primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("seat", Integer),
    Column("text", Text, nullable=False),
    _time("at"),
    Column("client_id", Text),
    _count("awaiting"),  # A bit for each seat that the match waits for after this command.
    sqlite_with_rowid=False,
)

hands = Table(
    "hands",
    metadata,
    _match(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("outcome", Text, nullable=False),
    Column("winner", Integer),
    _count("points"),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    _player(primary_key=True),
    Column("pool", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    _flag("established"),
    _count("matches"),
    _count("wins"),
    _count("people_matches"),
    _count("people_wins"),
    _count("streak"),  # Both streaks count only matches against people.
    _count("best_streak"),
    _time("played_at"),
    Index(None, "pool", "established", "rating"),
    Index(None, "pool", "best_streak", "rating"),
)

searches = Table(
    "searches",
    metadata,
    _player(primary_key=True),
    Column("pool", Text, nullable=False),
    _flag("people_only"),
    _count("stake"),
    Column("rating", Double, nullable=False),
    _time("started_at"),
    _time("polled_at"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    _player("host_id", "SET NULL", index=True),
    _player("friend_id", "SET NULL", index=True),
    Column("rules", JSON, nullable=False),
    _flag("clocked"),
    Column("match_id", Text, ForeignKey("matches.id", ondelete="SET NULL"), index=True),
    _flag("host_wants_rematch"),
    _flag("friend_wants_rematch"),
    _time("created_at"),
    _time("expires_at", nullable=True),  # Null while a match is being played.
)

chat = Table(
    "chat",
    metadata,
    Column("id", Text, primary_key=True),
    _match(nullable=False, index=True),
    _player(nullable=False, index=True),
    Column("seat", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("content", Text, nullable=False),
    _time("at"),
)

blocks = Table(
    "blocks",
    metadata,
    _player(primary_key=True),
    _player("blocked_id", primary_key=True, index=True),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    _player("reporter_id", "SET NULL", index=True),
    _player("reported_id", nullable=False, index=True),
    _match(),
    Column("reason", Text, nullable=False),
    Column("details", Text, nullable=False),
    _time("created_at"),
)

wallets = Table(
    "wallets",
    metadata,
    _player(primary_key=True),
    Column("balance", BigInteger, nullable=False, server_default="0"),
    CheckConstraint("balance >= 0", name="ck_wallets_not_negative"),
)

# Rows are only ever added, and outlive the players and matches that they name.
transfers = Table(
    "transfers",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("source", Text, nullable=False, index=True),
    Column("target", Text, nullable=False, index=True),
    Column("amount", BigInteger, nullable=False),
    Column("reason", Text, nullable=False),
    Column("detail", Text),
    Column("match_id", Text),
    Column("key", Text, unique=True),  # Set for what may be paid only once.
    _time("at"),
    CheckConstraint("amount > 0", name="ck_transfers_positive"),
)

owned_items = Table(
    "owned_items",
    metadata,
    _player(primary_key=True),
    Column("item_id", Text, primary_key=True),
)

equipped = Table(
    "equipped",
    metadata,
    _player(primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("item_id", Text, nullable=False),
)
