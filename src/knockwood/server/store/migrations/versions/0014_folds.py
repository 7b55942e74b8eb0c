"""Finished matches folded into one row, and counts for ranks."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_COUNT_INTO = "INSERT INTO rank_counts (pool, board, tier, band, slot, players)"
_OR_ADD = """
ON CONFLICT (pool, board, tier, band, slot)
DO UPDATE SET players = rank_counts.players + excluded.players
"""
_TIERS = {"rating": "CAST({row}.established AS integer)", "streak": "{row}.best_streak"}
_COUNTED = {"rating": "true", "streak": "{row}.best_streak > 0"}
# SQLite may have been built without floor().
_BANDS = {
    "postgresql": "CAST(floor({row}.rating / 4) AS integer)",
    "sqlite": "CAST({row}.rating / 4 AS int) - ({row}.rating / 4 < CAST({row}.rating / 4 AS int))",
}
_CHANGES = {"INSERT": {"NEW": 1}, "UPDATE": {"OLD": -1, "NEW": 1}, "DELETE": {"OLD": -1}}

# Two settlements would deadlock if each waited for a count that the other had changed. So one that
# finds every slot of a count locked starts another.
_ADD_ON_POSTGRESQL = f"""
CREATE FUNCTION add_to_rank_count(text, text, integer, integer, integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE free bigint;
BEGIN
    SELECT slot INTO free FROM rank_counts WHERE (pool, board, tier, band) = ($1, $2, $3, $4)
    LIMIT 1 FOR UPDATE SKIP LOCKED;
    {_COUNT_INTO} VALUES ($1, $2, $3, $4, coalesce(free, txid_current()), $5) {_OR_ADD};
END $$
"""


def upgrade() -> None:
    _add_folds()
    _add_rank_counts()


def _add_folds() -> None:
    key = sa.ForeignKey("matches.id", name=op.f("fk_folds_match_id"), ondelete="CASCADE")
    op.create_table(
        "folds",
        sa.Column("match_id", sa.Text(), key, nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", name=op.f("pk_folds")),
    )
    op.add_column("matches", sa.Column("folded_at", sa.BigInteger()))
    due = sa.text("finished_at IS NOT NULL AND folded_at IS NULL")
    op.create_index(
        "ix_matches_to_fold", "matches", ["finished_at"], sqlite_where=due, postgresql_where=due
    )


def _add_rank_counts() -> None:
    op.create_table(
        "rank_counts",
        sa.Column("pool", sa.Text(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("tier", sa.Integer(), nullable=False),
        sa.Column("band", sa.Integer(), nullable=False),
        sa.Column("slot", sa.BigInteger(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint(
            "pool", "board", "tier", "band", "slot", name=op.f("pk_rank_counts")
        ),
        sqlite_with_rowid=False,
    )
    dialect = op.get_bind().dialect.name
    if dialect == "postgresql":
        op.execute(_ADD_ON_POSTGRESQL)
    for event, changes in _CHANGES.items():
        name = f"count_rating_{event.lower()}"
        trigger = f"CREATE TRIGGER {name} AFTER {event} ON ratings FOR EACH ROW"
        steps = " ".join(
            _step(dialect, key, counted, change)
            for row, change in changes.items()
            for key, counted in _places(dialect, row)
        )
        if dialect == "postgresql":
            body = f"$$ BEGIN {steps} RETURN NULL; END $$"
            op.execute(f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS {body}")
            op.execute(f"{trigger} EXECUTE FUNCTION {name}()")
        else:
            op.execute(f"{trigger} BEGIN {steps} END")
    for key, counted in _places(dialect, "ratings"):
        so_far = f"SELECT {key}, 0, count(*) FROM ratings WHERE {counted} GROUP BY 1, 3, 4"
        op.execute(f"{_COUNT_INTO} {so_far}")


def _places(dialect: str, row: str) -> list[tuple[str, str]]:
    """For each board, the key of the count that a rating belongs to, and whether it is counted."""
    return [
        (
            f"{row}.pool, '{board}', {tier}, {_BANDS[dialect]}".format(row=row),
            _COUNTED[board].format(row=row),
        )
        for board, tier in _TIERS.items()
    ]


def _step(dialect: str, key: str, counted: str, change: int) -> str:
    if dialect == "postgresql":
        return f"PERFORM add_to_rank_count({key}, {change}) WHERE {counted};"
    return f"{_COUNT_INTO} SELECT {key}, 0, {change} WHERE {counted} {_OR_ADD};"
