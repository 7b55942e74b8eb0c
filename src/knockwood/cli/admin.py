"""`knockwood admin`: for whoever hosts a server."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Exit, Option, Typer

from knockwood.cli.settings import DatabaseUrl, DataDir, settings_from
from knockwood.game.errors import KnockwoodError

if TYPE_CHECKING:
    from knockwood.server.players.player import Player
    from knockwood.server.store.database import Connection

T = TypeVar("T")
Who = Annotated[str, Argument(help="A name, or an id from `reports`.")]

admin = Typer(help="Look after a server's database and players.", no_args_is_help=True)


@admin.command()
def backup(file: Path, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Write the whole database to a new file. The server can go on running."""
    from knockwood.server.operating import backups

    backups.back_up(*_place(database_url, data_dir), file)
    print(f"Backed up to {file}. Keep it private: it holds the secrets of matches in play.")


@admin.command()
def restore(file: Path, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Put a backup into a new data folder, or an empty PostgreSQL database."""
    from knockwood.server.operating import backups

    url, folder = _place(database_url, data_dir)
    backups.restore(file, url, folder)
    print(f"Restored {file} to {'PostgreSQL' if url else folder}.")


@admin.command()
def move(data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Copy a stopped server's SQLite database into an empty PostgreSQL one."""
    from knockwood.server.operating import backups

    url, folder = _place(database_url, data_dir)
    if not url:
        raise KnockwoodError("admin.no_target", "Say where to move to, with --database-url.")
    backups.move(folder, url)
    print(f"Moved to PostgreSQL. Serve with the same --database-url. {folder} keeps its copy.")


@admin.command()
def audit(data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Check that the coin ledger balances, and that each held fee has a live search or match."""
    from knockwood.server.coins.audit import audit_ledger

    found = _read(database_url, data_dir, audit_ledger)
    print(f"{found.issued:,} coins issued: {found.in_wallets:,} in wallets, {found.held:,} held.")
    print("\n".join(found.faults) or "The ledger balances.")
    if found.faults:
        raise Exit(1)


@admin.command()
def reports(
    days: Annotated[int, Option(min=1, help="How far back to look.")] = 30,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """List what players have reported, with what the reported player typed in that match."""
    from knockwood.server.operating.reports import recent_reports

    found = _read(database_url, data_dir, lambda connection: recent_reports(connection, days))
    print("\n\n".join(found) or "There are no reports in that time.")


@admin.command()
def ban(
    player: Who,
    lift: Annotated[bool, Option("--lift", help="Let them back in.")] = False,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Shut a player out, and take them off the leaderboard."""
    from knockwood.server.operating.moderation import set_banned

    found, _ = _change(database_url, data_dir, player, set_banned, not lift)
    print(f"{found.name} is {'not banned' if lift else 'banned'}.")


@admin.command()
def rename(
    player: Who, name: str, data_dir: DataDir = None, database_url: DatabaseUrl = None
) -> None:
    """Give a player another name, which is also the one that they sign in with."""
    from knockwood.server.operating import moderation

    found, name = _change(database_url, data_dir, player, moderation.rename, name)
    print(f"{found.name} is now {name}.")


@admin.command()
def reset_password(player: Who, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Sign a player out everywhere, void their password, and print a recovery code for them."""
    from knockwood.server.operating import moderation

    found, code = _change(database_url, data_dir, player, moderation.reset_password)
    print(f"{found.name} can choose a new password with the recovery code {code}")


def _place(url: str | None, folder: Path | None) -> tuple[str | None, Path]:
    settings = settings_from(database_url=url, data_dir=folder)
    return settings.database_url, settings.data_dir


def _read(url: str | None, folder: Path | None, ask: Callable[["Connection"], Awaitable[T]]) -> T:
    from knockwood.server.store.opening import open_snapshot

    async def read() -> T:
        async with open_snapshot(*_place(url, folder)) as connection:
            return await ask(connection)

    return asyncio.run(read())


def _change(
    url: str | None, folder: Path | None, who: str, act: Callable[..., Awaitable[T]], *how: object
) -> tuple["Player", T]:
    from knockwood.server.operating.moderation import find
    from knockwood.server.store.opening import open_transaction

    async def change() -> tuple["Player", T]:
        async with open_transaction(*_place(url, folder)) as connection:
            player = await find(connection, who)
            return player, await act(connection, player, *how)

    return asyncio.run(change())
