"""`knockwood admin`: for whoever hosts a server. It is safe to use while the server runs."""

import asyncio

import typer

from knockwood.cli.settings import DatabaseUrl, DataDir, settings_from

admin = typer.Typer(help="Look after a server's database.", no_args_is_help=True)


@admin.command()
def audit(data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Check that the coin ledger balances, and that each held fee has a live search or match."""
    from knockwood.server.coins.audit import Audit, audit_ledger
    from knockwood.server.store.database import open_snapshot

    settings = settings_from(data_dir=data_dir, database_url=database_url)

    async def checked() -> Audit:
        async with open_snapshot(settings.database_url, settings.data_dir) as connection:
            return await audit_ledger(connection)

    found = asyncio.run(checked())
    print(f"{found.issued:,} coins issued: {found.in_wallets:,} in wallets, {found.held:,} held.")
    print("\n".join(found.faults) or "The ledger balances.")
    if found.faults:
        raise typer.Exit(1)
