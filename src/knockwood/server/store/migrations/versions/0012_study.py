"""Solved puzzles, and what the coach found in finished matches."""

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    pass
