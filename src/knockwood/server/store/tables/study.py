"""Answers to puzzles, and what the coach found in finished matches."""

from sqlalchemy import JSON, Column, Integer, Table, Text

from knockwood.server.store.tables.columns import (
    count_column,
    flag_column,
    match_column,
    metadata,
    player_column,
    time_column,
)

# A puzzle is answered once a day at most, so an answer that is sent twice is stored once.
puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    player_column(primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("day", Integer, primary_key=True),  # Since 1970, by the player's own calendar.
    time_column("at"),
    Column("move", Text, nullable=False),
    flag_column("solved"),
    flag_column("daily"),
    Column("rating", Integer),  # The puzzle's. Null for a mistake of the player's own.
    sqlite_with_rowid=False,
)

reviews = Table(
    "reviews",
    metadata,
    player_column(primary_key=True),
    match_column(primary_key=True, index=True),
    time_column("finished_at"),  # The match's.
    time_column("claimed_at"),  # When a node last set about it.
    count_column("version"),  # The coach's. Zero until the review is made.
    Column("figures", JSON(none_as_null=True)),  # Null too if the match could not be reviewed.
    Column("mistakes", JSON(none_as_null=True)),
)
