"""Matches, their seats and commands, and the nodes that run them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from knockwood.server.store.tables.columns import (
    count_column,
    flag_column,
    match_column,
    metadata,
    only_where,
    player_column,
    time_column,
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("format", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("pool", Text),  # The lobby's queue that it came from, named after its preset.
    count_column("stake"),
    Column("room_code", Text, index=True),
    Column("rules", JSON, nullable=False),
    Column("time_control", JSON(none_as_null=True)),
    Column("pace", Text, nullable=False, server_default="none"),
    Column("secret", LargeBinary, nullable=False),
    time_column("created_at"),
    time_column("finished_at", nullable=True),
    Column("ending", Text),
    Column("node_id", Text),  # On PostgreSQL, the node that runs this match's clock and bot.
    time_column("folded_at", nullable=True),
    Index(
        "ix_matches_to_fold",
        "finished_at",
        **only_where("finished_at IS NOT NULL AND folded_at IS NULL"),
    ),
    Index("ix_matches_live", "id", **only_where("finished_at IS NULL")),
    Index(
        "ix_matches_clocked",
        "node_id",
        **only_where("finished_at IS NULL AND time_control IS NOT NULL"),
    ),
)

# One row renews all of a node's leases. The time is PostgreSQL's own.
nodes = Table("nodes", metadata, Column("id", Text, primary_key=True), time_column("lease_until"))

presence = Table(
    "presence",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("node_id", Text, primary_key=True),
    count_column("seats"),  # A bit for each seat with a socket on this node.
    count_column("spectators"),
)

# A seat repeats a little of its match, so that a profile or a history reads one index range.
seats = Table(
    "seats",
    metadata,
    match_column(primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("seat_id", Text, nullable=False),  # Stands for the player in the shuffle's commitment.
    player_column(on_delete="SET NULL"),  # Null for a bot, and once the account is deleted.
    Column("bot", Text),
    Column("kind", Text, nullable=False),
    flag_column("against_bot"),
    flag_column("exclusive"),  # Set while a match of an exclusive kind is live.
    time_column("finished_at", nullable=True),
    Column("won", Boolean),  # Null until the end, and for an aborted match.
    flag_column("quit"),
    count_column("points"),
    count_column("hands"),
    count_column("gins"),
    count_column("undercuts"),
    count_column("hints"),
    count_column("undos"),
    Column("share_code", Text),  # Set while this seat's player shares the replay.
    Column("rating_before", Integer),
    flag_column("provisional"),
    Column("rating_change", Integer),
    Column("rating_after", Integer),
    Column("rated_in", Text),  # The pool of `rating_after`.
    count_column("coins"),  # Net, without achievements.
    # Both hold all that a profile needs, so that a long history is not read row by row.
    Index(
        "ix_seats_history",
        *("player_id", "finished_at", "kind", "against_bot"),
        *("won", "points", "hands", "gins", "undercuts"),
    ),
    Index(
        "ix_seats_rated",
        *("player_id", "rated_in", "finished_at", "rating_after"),
        **only_where("rated_in IS NOT NULL"),
    ),
    Index("uq_seats_share_code", "share_code", unique=True, **only_where("share_code IS NOT NULL")),
    Index("uq_seats_one_exclusive", "player_id", unique=True, **only_where('"exclusive"')),
)

commands = Table(
    "commands",
    metadata,
    match_column(primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("seat", Integer),
    Column("text", Text, nullable=False),
    time_column("at"),
    Column("client_id", Text),
    count_column("awaiting"),  # A bit for each seat that the match waits for after this command.
    sqlite_with_rowid=False,
)

# All the commands of a finished match, in place of its rows in `commands`.
folds = Table(
    "folds",
    metadata,
    match_column(primary_key=True),
    Column("format", Integer, nullable=False),
    Column("packed", LargeBinary, nullable=False),
)

hands = Table(
    "hands",
    metadata,
    match_column(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("outcome", Text, nullable=False),
    Column("winner", Integer),
    count_column("points"),
    sqlite_with_rowid=False,
)
