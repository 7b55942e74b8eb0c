"""Every foreign key to `players` has one feature that says how its rows merge, export and go."""

from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest
from sqlalchemy import select

from knockwood.server.app import REGISTRY
from knockwood.server.players.player_data import PlayerData
from knockwood.server.store.tables import metadata
from tests.support.accounts import ANN
from tests.support.site import resign

DECLARED = REGISTRY.every(PlayerData)
KEYS = [
    key
    for table in metadata.tables.values()
    for key in table.foreign_keys
    if key.column.table.name == "players"
]
# A feature's tests may hold a player_rows.py, with its own part of the fixture and the exceptions.
PARTS = [
    import_module(f"tests.server.{file.parent.name}.player_rows")
    for file in sorted(Path(__file__).parents[1].glob("*/player_rows.py"))
]
# These would tell on whoever made the block or the report.
NOT_EXPORTED = {"blocks.blocked_id", "reports.reported_id"}.union(
    *(part.NOT_EXPORTED for part in PARTS)
)
# These are worth coins, or belong to one browser or one moment.
NOT_MERGED = {"wallets", "owned_items", "equipped", "searches", "sessions"}.union(
    *(part.NOT_MERGED for part in PARTS)
)


def test_each_key_is_declared_by_one_feature_and_says_what_a_deletion_does():
    declared = Counter(str(column) for data in DECLARED for column in data.columns)
    assert declared == Counter(str(key.parent) for key in KEYS)
    assert {key.ondelete for key in KEYS} <= {"CASCADE", "SET NULL"}


async def rows_naming(site, player):
    return {
        str(key.parent): rows
        for key in KEYS
        if (rows := await site.rows(select(key.parent.table).where(key.parent == player.id)))
    }


@pytest.fixture
async def everywhere(site):
    """A guest whom every key names. A feature with a new key must give them a row here."""
    guest, other, third = await site.guest(), await site.guest(), await site.guest()
    await resign(*await site.ranked_pair(players=[guest, other]))
    await guest.call("POST", "/rooms", {})
    code = (await other.call("POST", "/rooms", {}))["code"]
    seat = await guest.sit((await guest.call("POST", f"/rooms/{code}/seat"))["match"])
    await seat.send(type="chat", kind="text", content="hello")
    await seat.receive("chat")
    back = min(
        (item for item in await guest.call("GET", "/shop") if item["slot"] == "back"),
        key=lambda item: item["price"] or float("inf"),
    )
    for path in f"/me/items/{back['id']}", f"/me/outfit/{back['id']}":
        await guest.call("PUT", path)
    for one, about in (guest, third), (third, guest):
        await one.call("PUT", f"/me/blocks/{about.id}")
        await one.call("POST", "/reports", {"player": about.id, "reason": "other"})
    for part in PARTS:
        await part.make_rows(site, guest)
    await guest.call("PUT", "/search", {"people_only": True})
    # That one would make them a bot, which can neither download its data nor sign in.
    named = {*await rows_naming(site, guest), "bot_accounts.player_id"}
    assert named == {str(key.parent) for key in KEYS}
    return guest


async def test_the_download_has_a_row_for_each_key_and_a_deletion_leaves_none(site, everywhere):
    data = await everywhere.call("GET", "/account/data")
    exported = [row for section in data.values() if isinstance(section, list) for row in section]
    for key, rows in (await rows_naming(site, everywhere)).items():
        fields = {name for name in rows[0]._fields if not name.endswith("_hash")}
        column = key.partition(".")[2]
        found = any(row.get(column) == everywhere.id and fields <= set(row) for row in exported)
        assert found == (key not in NOT_EXPORTED), key

    await everywhere.call("POST", "/account/deletion", {})
    assert await rows_naming(site, everywhere) == {}


async def test_a_merge_hands_over_the_rows_of_each_key_that_follows_a_guest(site, everywhere):
    account = await site.guest()
    await account.call("POST", "/account", ANN)
    before = await rows_naming(site, everywhere)
    await everywhere.call("POST", "/session/sign-in", ANN)

    def merged(rows):
        return {key: len(rows[key]) for key in rows if key.partition(".")[0] not in NOT_MERGED}

    assert await rows_naming(site, everywhere) == {}
    assert merged(await rows_naming(site, account)) == merged(before)
