from contextlib import asynccontextmanager

from alembic import command

from knockwood.server.store.database import SQLITE_FILE
from knockwood.server.store.migrate import alembic_config
from knockwood.server.store.postgres import postgres_engine
from knockwood.server.store.postgres_url import parse_postgres_url
from knockwood.server.store.sqlite import sqlite_engine


@asynccontextmanager
async def at_revision(url, folder, revision):
    """A transaction in a new database that has had only the migrations up to this one."""
    engine = (
        postgres_engine(parse_postgres_url(url)) if url else sqlite_engine(folder / SQLITE_FILE, 1)
    )
    try:
        async with engine.begin() as connection:
            await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), revision))
            yield connection
    finally:
        await engine.dispose()
