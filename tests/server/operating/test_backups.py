import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from knockwood.game.errors import KnockwoodError
from knockwood.server.notifications.site_keys import SiteKeys
from knockwood.server.store.database import SQLITE_FILE
from knockwood.server.store.opening import open_database, open_snapshot
from knockwood.server.store.tables import heartbeat, metadata
from knockwood.server.store.tables.notices import push_keys
from tests.support.admin import administer, run_admin
from tests.support.folding import fold_now
from tests.support.site import RunningSite, deal, eventually, resign


async def contents(url, data_dir):
    """Without the log, to which each command adds."""
    async with open_snapshot(url, data_dir) as connection:
        return {
            table.name: sorted(map(repr, await connection.execute(select(table))))
            for table in metadata.sorted_tables
            if table.name != "admin_log"
        }


async def refusal(*words, **place):
    with pytest.raises(KnockwoodError) as refused:
        await run_admin(*words, **place)
    return refused.value.code


async def lived_in(site):
    """A folded ranked match, and its players' seats in a private one that has been dealt."""
    ranked = await site.ranked_pair()
    await resign(*ranked)
    await fold_now(site)
    await ranked[0].player.call("POST", "/account", {"name": "Zoë", "password": "open sesame"})
    _, seats = await site.room_pair()
    return await deal(*seats)


async def serve_again(site, **place):
    """On the same port, so that the same browsers come back with their cookies."""
    for name, value in place.items():
        setattr(site.settings, name, value)
    await site.start()


async def assert_play_goes_on(seats):
    before = seats[0].update
    mover, other = [await seat.player.sit(seat.match) for seat in seats]
    assert (mover.update["own"], mover.update["hand"]) == (before["own"], before["hand"])
    assert (await mover.command("pass"))["type"] == "accepted"
    await other.until(lambda update: update["seq"] == mover.update["seq"])
    # A new row in the ledger, whose numbering must carry on.
    balance = await mover.player.balance()
    await mover.player.call("PUT", "/me/wallet/daily")
    assert await mover.player.balance() > balance


async def test_a_backup_taken_during_writes_is_restored_and_played_on(site, request, tmp_path):
    seats, file = await lived_in(site), tmp_path / "backup.sqlite3"
    backing_up, newcomer = (
        asyncio.create_task(administer(site, "backup", file)),
        await site.browser(),
    )
    while not backing_up.done():
        newcomer.http.cookies.clear()
        await newcomer.arrive()
        await newcomer.balance()
    await backing_up
    assert file.stat().st_mode & 0o777 == 0o600
    await site.stop()

    url = site.settings.database_url and request.getfixturevalue("postgres").empty_database()
    place = {"database_url": url, "data_dir": tmp_path / "restored"}
    await run_admin("restore", file, **place)
    assert await refusal("restore", file, **place) == "admin.not_empty"
    await serve_again(site, **place)
    await assert_play_goes_on(seats)


async def test_a_database_that_a_server_has_only_started_on_can_be_restored_into(site, tmp_path):
    old, file = RunningSite(data_dir=tmp_path / "old"), tmp_path / "backup"
    await old.start()
    try:
        guest = await old.guest()
        for each in old, site:
            await each.parts.service(SiteKeys).signer()
        keys = await old.rows(select(push_keys))
        await administer(old, "backup", file)
    finally:
        await old.close()
    await eventually(lambda: site.rows(select(heartbeat)))
    await administer(site, "link")
    await site.stop()

    await administer(site, "restore", file)
    await site.start()
    assert await site.rows(select(push_keys)) == keys
    assert await (await site.browser()).call("GET", f"/players/{guest.id}")


async def test_a_move_to_postgresql_and_back_changes_no_row(postgres, tmp_path):
    url, folder, file = postgres.empty_database(), tmp_path / "old", tmp_path / "backup"
    site = RunningSite(data_dir=folder)
    await site.start()
    try:
        seats = await lived_in(site)
        assert await refusal("move", database_url=url, data_dir=folder) == "store.in_use"
        await site.stop()
        original = await contents(None, folder)
        used = "commands", "folds", "rank_counts", "ratings", "rooms", "transfers"
        assert all(original[table] for table in used)

        await run_admin("move", database_url=url, data_dir=folder)
        assert await contents(url, folder) == original
        await run_admin("backup", file, database_url=url, data_dir=folder)
        await run_admin("restore", file, data_dir=tmp_path / "new")
        assert await contents(None, tmp_path / "new") == original

        await serve_again(site, database_url=url)
        await assert_play_goes_on(seats)
    finally:
        await site.close()


async def test_a_row_that_postgresql_refuses_leaves_it_empty(postgres, tmp_path):
    url = postgres.empty_database()
    async with open_database(None, tmp_path) as database, database.write() as connection:
        await connection.exec_driver_sql(
            "INSERT INTO players (id, name, name_key, avatar, created_at) VALUES (1, 1, 1, 1, 1)"
        )
        await connection.exec_driver_sql("INSERT INTO wallets VALUES (1, 'plenty')")
    with pytest.raises(KnockwoodError, match="table wallets") as refused:
        await run_admin("move", database_url=url, data_dir=tmp_path)
    assert "plenty" not in refused.value.message
    assert not any((await contents(url, tmp_path)).values())


async def test_what_cannot_be_backed_up_or_restored_is_named(tmp_path):
    file, folder, new = tmp_path / "backup", tmp_path / "data", tmp_path / "new"
    assert await refusal("backup", file, data_dir=folder) == "store.missing"
    assert await refusal("move", data_dir=folder) == "admin.no_target"
    async with open_database(None, folder):
        await run_admin("backup", file, data_dir=folder)
    assert await refusal("backup", folder / SQLITE_FILE, data_dir=folder) == "admin.file_exists"
    assert await refusal("backup", new / "backup", data_dir=folder) == "admin.cannot_write"

    whole = file.read_bytes()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert await refusal("restore", file, data_dir=new) == "store.too_new"
    for damaged in b"", b"my shopping list " * 100, whole[: len(whole) // 2]:
        file.write_bytes(damaged)
        assert await refusal("restore", file, data_dir=new) == "admin.bad_backup"
    assert sorted(tmp_path.iterdir()) == [file, folder]


async def test_a_database_in_use_is_not_restored_without_its_latest_changes(tmp_path):
    folder = tmp_path / "data"
    async with open_database(None, folder):
        with pytest.raises(KnockwoodError, match="latest changes"):
            await run_admin("restore", folder / SQLITE_FILE, data_dir=tmp_path / "new")


async def test_a_folder_that_cannot_be_looked_into_is_named(postgres, tmp_path):
    # Root may read anything, so a name that is too long stands in for a lack of permission.
    closed, url = tmp_path / ("x" * 300), postgres.empty_database()
    assert await refusal("reports", data_dir=closed) == "store.unreachable"
    assert await refusal("ban", "Zoë", data_dir=closed) == "store.unreachable"
    assert await refusal("move", data_dir=closed, database_url=url) == "store.unreachable"
    assert await refusal("backup", closed / "backup", data_dir=tmp_path) == "admin.cannot_write"
