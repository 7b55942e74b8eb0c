"""`knockwood admin`: for whoever hosts a server."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Exit, Option, Typer

from knockwood.cli.qr import show_qr
from knockwood.cli.settings import DatabaseUrl, DataDir, settings_from, url_of
from knockwood.game.errors import KnockwoodError

if TYPE_CHECKING:
    from knockwood.server.operating.action_log import AdminAction
    from knockwood.server.players.player import Player
    from knockwood.server.store.database import Connection

T = TypeVar("T")
Who = Annotated[str, Argument(help="A name, or an id from `reports`.")]

admin = Typer(help="Look after a server's database and players.", no_args_is_help=True)


@admin.command()
def link(
    public_url: Annotated[
        str | None, Option(help="The address that players use.", show_default="this machine's")
    ] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Print a link that makes whoever opens it an admin. It works once, within an hour."""
    from knockwood.server.operating.action_log import COMMAND, log_action
    from knockwood.server.operating.admin_link import admin_link

    settings = settings_from(public_url=public_url)
    host = "127.0.0.1" if settings.host in ("0.0.0.0", "::") else settings.host
    url = settings.public_url or url_of(host, settings.port)

    async def make(connection: "Connection") -> str:
        await log_action(connection, COMMAND, "admin_link")
        return await admin_link(connection, url)

    made = _write(database_url, data_dir, make)
    show_qr(made)
    print(f"Whoever opens this within an hour becomes an admin, so show it to nobody:\n{made}")


@admin.command()
def backup(file: Path, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Write the whole database to a new file. The server can go on running."""
    from knockwood.server.operating import backups

    backups.back_up(*_place(database_url, data_dir), file)
    _log(database_url, data_dir, "backed_up")
    print(f"Backed up to {file}. Keep it private: it holds the secrets of matches in play.")


@admin.command()
def restore(file: Path, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Put a backup into a new data folder, or an empty PostgreSQL database."""
    from knockwood.server.operating import backups

    url, folder = _place(database_url, data_dir)
    backups.restore(file, url, folder)
    _log(url, folder, "restored")
    print(f"Restored {file} to {'PostgreSQL' if url else folder}.")


@admin.command()
def move(data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Copy a stopped server's SQLite database into an empty PostgreSQL one."""
    from knockwood.server.operating import backups

    url, folder = _place(database_url, data_dir)
    if not url:
        raise KnockwoodError("admin.no_target", "Say where to move to, with --database-url.")
    backups.move(folder, url)
    _log(url, folder, "moved")
    print(f"Moved to PostgreSQL. Serve with the same --database-url. {folder} keeps its copy.")


@admin.command()
def export_matches(file: Path, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Write the ranked matches to a new zip of .gin records, with no names, ids or dates."""
    from knockwood.server.archives.ranked_matches import export_ranked
    from knockwood.server.operating.backups import new_file

    with new_file(file) as draft, draft.open("wb") as archive:
        count = asyncio.run(export_ranked(*_place(database_url, data_dir), archive))
    _log(database_url, data_dir, "exported_matches")
    print(f"Wrote {count:,} ranked {'match' if count == 1 else 'matches'} to {file}.")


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


def _write(url: str | None, folder: Path | None, act: Callable[["Connection"], Awaitable[T]]) -> T:
    from knockwood.server.store.opening import open_transaction

    async def write() -> T:
        async with open_transaction(*_place(url, folder)) as connection:
            return await act(connection)

    return asyncio.run(write())


def _change(
    url: str | None, folder: Path | None, who: str, act: Callable[..., Awaitable[T]], *how: object
) -> tuple["Player", T]:
    from knockwood.server.operating.action_log import COMMAND
    from knockwood.server.operating.moderation import find

    async def change(connection: "Connection") -> tuple["Player", T]:
        player = await find(connection, who)
        return player, await act(connection, COMMAND, player, *how)

    return _write(url, folder, change)


def _log(url: str | None, folder: Path | None, done: "AdminAction") -> None:
    """What is done stays done if this fails, as for a backup of a read-only replica."""
    from knockwood.server.operating.action_log import COMMAND, log_action

    try:
        _write(url, folder, lambda connection: log_action(connection, COMMAND, done))
    except KnockwoodError as error:
        print(f"This will not be in the admin page's log. {error}", file=sys.stderr)
