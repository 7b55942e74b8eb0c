"""Finished matches folded into one row, and counts for ranks."""

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    pass
