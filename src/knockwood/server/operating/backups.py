"""Backing up, restoring and moving. A backup is one SQLite file, whatever it was taken from."""

import asyncio
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import text

from knockwood.game.errors import KnockwoodError
from knockwood.server.operating.copying import copy_database
from knockwood.server.store.database import SQLITE_FILE, Connection
from knockwood.server.store.opening import existing_file, open_database, open_snapshot


def back_up(url: str | None, data_dir: Path, file: Path) -> None:
    """One moment of a database that may be in use."""
    with new_file(file) as copy:
        asyncio.run(_snapshot(url, data_dir, copy))
        with closing(sqlite3.connect(copy)) as connection:
            # Otherwise whoever read the backup would need to write beside it.
            connection.execute("PRAGMA journal_mode=DELETE")
        copy.chmod(0o600)


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """A draft to write, in a data folder of its own. It becomes `file` only once it is whole."""
    try:
        if file.exists():
            raise KnockwoodError("admin.file_exists", f"{file} already exists. Choose a new name.")
        with TemporaryDirectory(dir=file.parent, prefix=".knockwood-") as folder:
            draft = Path(folder, SQLITE_FILE)
            yield draft
            draft.rename(file)
    except (OSError, sqlite3.Error) as error:
        raise KnockwoodError("admin.cannot_write", f"Cannot write {file}: {_why(error)}.") from None


def restore(file: Path, url: str | None, data_dir: Path) -> None:
    """Into a database that has not been used. An older version's backup is migrated on the way."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, SQLITE_FILE)
        try:
            shutil.copyfile(file, copy)
            _check_no_log(file)
            _check_whole(copy)
        except (OSError, sqlite3.Error) as error:
            message = f"{file} is not a whole Knockwood backup: {_why(error)}."
            raise KnockwoodError("admin.bad_backup", message) from None
        asyncio.run(_copy_folder(copy.parent, url, data_dir))


def move(data_dir: Path, url: str) -> None:
    """From SQLite, which keeps its rows. Refused while a server uses it, or play would be lost."""
    existing_file(data_dir)
    asyncio.run(_copy_folder(data_dir, url, data_dir))


async def database_bytes(connection: Connection) -> int:
    query = {
        "sqlite": "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()",
        "postgresql": "SELECT pg_database_size(current_database())",
    }[connection.dialect.name]
    return int(await connection.scalar(text(query)))


async def _snapshot(url: str | None, data_dir: Path, copy: Path) -> None:
    async with open_snapshot(url, data_dir) as source:
        if not url:
            _copy_pages(data_dir, copy)
            return
        async with open_database(None, copy.parent) as target:
            await copy_database(source, target)


def _copy_pages(data_dir: Path, copy: Path) -> None:
    """SQLite's own backup, which is far quicker than going row by row."""
    live = data_dir.expanduser() / SQLITE_FILE
    with closing(sqlite3.connect(live)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


async def _copy_folder(folder: Path, url: str | None, data_dir: Path) -> None:
    async with (
        open_database(None, folder) as source,
        source.read() as connection,
        open_database(url, data_dir) as target,
    ):
        await copy_database(connection, target)


def _check_no_log(file: Path) -> None:
    """A running or crashed server's latest rows are in a second file, which a copy would miss."""
    log = Path(f"{file.resolve()}-wal")
    if log.exists() and log.stat().st_size:
        raise sqlite3.DatabaseError(
            f"its latest changes are in {log.name}. Run `admin backup` on its folder first"
        )


def _check_whole(file: Path) -> None:
    with closing(sqlite3.connect(file)) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        # An empty file, or another program's database, would be migrated into an empty backup.
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'seats'").fetchone():
            raise sqlite3.DatabaseError("it has none of our tables")


def _why(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
