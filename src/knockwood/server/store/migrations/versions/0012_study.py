"""Answers to puzzles, and what the coach found in finished matches."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def _key(table: str, column: str, target: str) -> sa.Column[str]:
    key = sa.ForeignKey(target, name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE")
    return sa.Column(column, sa.Text(), key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "puzzle_answers",
        _key("puzzle_answers", "player_id", "players.id"),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("move", sa.Text(), nullable=False),
        sa.Column("solved", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("daily", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("rating", sa.Integer()),
        sa.PrimaryKeyConstraint("player_id", "puzzle", "day", name=op.f("pk_puzzle_answers")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "reviews",
        _key("reviews", "player_id", "players.id"),
        _key("reviews", "match_id", "matches.id"),
        sa.Column("finished_at", sa.BigInteger(), nullable=False),
        sa.Column("claimed_at", sa.BigInteger(), nullable=False),
        sa.Column("version", sa.Integer(), server_default="0", nullable=False),
        sa.Column("figures", sa.JSON(none_as_null=True)),
        sa.Column("mistakes", sa.JSON(none_as_null=True)),
        sa.PrimaryKeyConstraint("player_id", "match_id", name=op.f("pk_reviews")),
    )
    op.create_index(op.f("ix_reviews_match_id"), "reviews", ["match_id"])
