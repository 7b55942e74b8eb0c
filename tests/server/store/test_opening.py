import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from knockwood.game.errors import KnockwoodError
from knockwood.server.store.database import SQLITE_FILE
from knockwood.server.store.opening import open_database
from knockwood.server.store.tables import metadata


async def refusal_to_open(url, folder):
    with pytest.raises(KnockwoodError) as refusal:
        async with open_database(url, folder):
            pass
    return refusal.value


async def test_the_migrations_build_the_schema_that_the_code_uses(database_url, tmp_path):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    async with open_database(database_url, tmp_path) as database, database.write() as connection:
        assert await connection.run_sync(differences) == []


async def test_a_database_from_a_newer_version_is_refused(database_url, tmp_path):
    async with open_database(database_url, tmp_path) as database, database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert (await refusal_to_open(database_url, tmp_path)).code == "store.too_new"


async def test_sqlite_syncs_each_commit_and_serves_one_process(tmp_path):
    async with open_database(None, tmp_path) as database, database.write() as connection:
        assert await connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert await connection.scalar(text("PRAGMA synchronous")) == 2
        assert (await refusal_to_open(None, tmp_path)).code == "store.in_use"


async def test_a_file_that_is_not_a_database_is_named_and_left_alone(tmp_path):
    (tmp_path / SQLITE_FILE).write_text("my shopping list " * 100)
    assert "not a database" in (await refusal_to_open(None, tmp_path)).message
    assert (tmp_path / SQLITE_FILE).read_text().startswith("my shopping list")


async def test_a_bad_url_is_explained_without_its_password(postgres, tmp_path):
    assert (await refusal_to_open("mysql://host/db", tmp_path)).code == "store.bad_url"
    missing = postgres.empty_database().replace("@", ":hunter2@") + "_missing"
    refusal = await refusal_to_open(missing, tmp_path)
    assert "does not exist" in refusal.message
    assert "hunter2" not in refusal.message


async def test_a_sqlite_without_returning_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs 3.35" in (await refusal_to_open(None, tmp_path)).message


async def test_a_pooler_in_session_mode_works_and_keeps_the_idle_limit(postgres, tmp_path):
    postgres.empty_database()
    setting = "SHOW idle_in_transaction_session_timeout"
    with postgres.pooler("session") as url:
        async with open_database(url, tmp_path, 5) as database:
            assert await database.direct.fetchval(setting) == "5s"
            for _ in range(2):
                async with database.write() as connection:
                    assert await connection.scalar(text(setting)) == "5s"


async def test_a_pooler_in_transaction_mode_is_refused_at_the_start(postgres, tmp_path):
    with postgres.pooler("transaction") as url:
        assert "Use session mode" in (await refusal_to_open(url, tmp_path)).message
