"""Coins, the shop and stake tables."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table, column in ("matches", "stake"), ("searches", "stake"), ("seats", "coins"):
        op.add_column(table, sa.Column(column, sa.Integer(), nullable=False, server_default="0"))
    op.create_table(
        "wallets",
        _player("wallets"),
        sa.Column("balance", sa.BigInteger(), nullable=False, server_default="0"),
        sa.CheckConstraint("balance >= 0", name="ck_wallets_not_negative"),
    )
    op.create_table(
        "transfers",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("source", sa.Text(), nullable=False, index=True),
        sa.Column("target", sa.Text(), nullable=False, index=True),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("detail", sa.Text()),
        sa.Column("match_id", sa.Text()),
        sa.Column("key", sa.Text(), unique=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.CheckConstraint("amount > 0", name="ck_transfers_positive"),
    )
    op.create_table(
        "owned_items", _player("owned_items"), sa.Column("item_id", sa.Text(), primary_key=True)
    )
    op.create_table(
        "equipped",
        _player("equipped"),
        sa.Column("slot", sa.Text(), primary_key=True),
        sa.Column("item_id", sa.Text(), nullable=False),
    )


def _player(table: str) -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE", name=f"fk_{table}_player_id")
    return sa.Column("player_id", sa.Text(), owner, primary_key=True)
