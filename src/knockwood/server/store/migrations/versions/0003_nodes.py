"""Nodes, their leases on matches, and who is connected to each."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "nodes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("lease_until", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_nodes")),
    )
    op.create_table(
        "presence",
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("node_id", sa.Text(), nullable=False),
        sa.Column("seats", sa.Integer(), server_default="0", nullable=False),
        sa.Column("spectators", sa.Integer(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("match_id", "node_id", name=op.f("pk_presence")),
    )
    op.add_column("matches", sa.Column("node_id", sa.Text(), nullable=True))
    clocked = sa.text("finished_at IS NULL AND time_control IS NOT NULL")
    op.create_index(
        "ix_matches_clocked", "matches", ["node_id"], sqlite_where=clocked, postgresql_where=clocked
    )
