"""Bots that players own."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def _player(column: str) -> sa.Column[str]:
    key = sa.ForeignKey("players.id", name=op.f(f"fk_bot_accounts_{column}"), ondelete="CASCADE")
    return sa.Column(column, sa.Text(), key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "bot_accounts",
        _player("player_id"),
        _player("owner_id"),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_bot_accounts")),
    )
    op.create_index(op.f("ix_bot_accounts_owner_id"), "bot_accounts", ["owner_id"])
