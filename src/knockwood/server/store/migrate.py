"""Brings a database up to this version's schema, all at once or not at all."""

from functools import cache
from pathlib import Path
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from knockwood.game.errors import KnockwoodError

_MIGRATION_LOCK: Final = 5252


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def migrate(connection: Connection) -> None:
    """Call inside `Database.write`."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    if _known_revision(connection) != _revisions()[0]:
        command.upgrade(alembic_config(connection), "head")


def check_current(connection: Connection) -> None:
    if _known_revision(connection) != _revisions()[0]:
        raise KnockwoodError(
            "store.too_old", "This database needs an upgrade first: start `knockwood serve` on it."
        )


@cache
def _revisions() -> list[str]:
    """The newest first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()]


def _known_revision(connection: Connection) -> str | None:
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in _revisions():
        raise KnockwoodError(
            "store.too_new",
            f"This database was written by a newer Knockwood (schema {current}). "
            "Upgrade Knockwood to open it. Nothing was changed.",
        )
    return current
