"""What each release offered still works, and what it stored still opens."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from knockwood.record.proof import check_deals
from knockwood.record.reading import read_record
from knockwood.server.app import create_app
from knockwood.server.matches.folding import fold_matches
from knockwood.server.runtime.clock import now as time_now
from knockwood.server.settings import Settings
from knockwood.server.store.database import SQLITE_FILE
from knockwood.server.store.opening import open_database
from knockwood.server.store.tables import commands, folds
from knockwood.table.saved_match import restored
from tests.releases.names import offered
from tests.releases.schema_changes import breaking_changes
from tests.releases.stocked_site import ACCOUNT
from tests.support.accounts import signed_in
from tests.support.bots import with_token
from tests.support.folding import fold_now, stored_commands
from tests.support.site import RunningSite, play_out

FIRST = Path(__file__).parent / "1"


@pytest.fixture(params=sorted(FIRST.parent.glob("[0-9]*")), ids=lambda folder: folder.name)
def release(request):
    return request.param


def folder_name(file):
    return file.parent.name


def read(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def test_no_route_or_message_has_broken(release):
    current = create_app(Settings()).openapi()
    assert list(breaking_changes(read(release, "openapi"), current)) == []


def test_no_name_command_or_flag_has_gone(release):
    assert set(read(release, "names")) - set(offered()) == set()


def test_its_records_verify(release):
    verdicts = {check_deals(read_record(file.read_bytes())) for file in release.glob("*.gin")}
    assert verdicts == {"verified"}


def test_its_saved_match_replays_to_the_end(release):
    assert restored(read(release, "saved_match")).table.ending == "target"


def without_new_fields(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_fields(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_fields, now, then))
    return now


async def test_its_database_opens_whole_and_play_goes_on(release, tmp_path):
    shutil.copy(release / SQLITE_FILE, tmp_path)
    site, answers = RunningSite(data_dir=tmp_path), read(release, "answers")
    await site.start()
    try:
        keeper = await site.browser()
        await keeper.call("POST", "/session/sign-in", ACCOUNT)
        await fold_now(site)
        assert await site.rows(select(folds))
        for path, then in answers.items():
            assert without_new_fields(await keeper.call("GET", path), then) == then
        assert await play_out(await keeper.sit(answers["/me/matches/live"][0]["id"]))
        assert not (await site.audit()).faults
    finally:
        await site.close()


def row_counts(file):
    with closing(sqlite3.connect(file)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: database.execute(f'SELECT count(*) FROM "{name}"').fetchone()
            for (name,) in tables
        }


async def test_migrating_its_database_loses_no_row(release, tmp_path):
    file = shutil.copy(release / SQLITE_FILE, tmp_path)
    then = row_counts(file)
    async with open_database(None, tmp_path):
        now = row_counts(file)
    assert [table for table in then if now[table] < then[table]] == []


@pytest.mark.parametrize("file", sorted(FIRST.parent.glob("*/ongoing.json")), ids=folder_name)
async def test_its_slow_match_goes_on_and_its_bot_token_works(file, tmp_path):
    shutil.copy(file.parent / SQLITE_FILE, tmp_path)
    site, ongoing = RunningSite(data_dir=tmp_path), read(file.parent, "ongoing")
    await site.start()
    try:
        players = [await signed_in(site, {**ACCOUNT, "name": name}) for name in ("Friend", "Rival")]
        seats = [await player.sit(ongoing["slow_match"]) for player in players]
        assert (await play_out(*seats))["ending"] == "target"
        bot = await with_token(site, ongoing["bot_token"])
        assert await bot.call("GET", "/me/matches/live") == []
    finally:
        await site.close()


async def test_its_finished_matches_fold_and_keep_every_command(release, tmp_path):
    shutil.copy(release / SQLITE_FILE, tmp_path)
    async with open_database(None, tmp_path) as database, database.read() as connection:
        in_order = select(*commands.c["match_id", "seat", "text", "at"]).order_by(*commands.c[:2])
        then = (await connection.execute(in_order)).all()
        await fold_matches(database, time_now())
        assert len((await connection.execute(in_order)).all()) < len(then) / 10
        assert then == [
            (match_id, each.seat, each.text, each.at)
            for match_id in sorted({row.match_id for row in then})
            for each, _ in await stored_commands(connection, match_id)
        ]


@pytest.mark.parametrize(
    ("place", "value", "found"),
    [
        ("paths./api/v1/shop", {}, "GET /api/v1/shop is gone"),
        ("Update.properties", {"type": {"const": "update"}}, "ServerMessage.seq is gone"),
        ("Update.properties.seq", {"type": "string"}, "ServerMessage.seq can now be string"),
        ("Update.required", [], "ServerMessage.seq is no longer required"),
        ("Practice.required", ["bot", "rules"], "rules is now required"),
        ("Practice.properties.bot.maxLength", 3, "bot has tighter limits"),
        ("Rules.properties.next_dealer.enum", ["loser"], "next_dealer has lost a value"),
        ("Ping.properties.type.const", "knock", "ClientMessage can no longer be message ping"),
        ("Update.properties.mood", {"type": "string"}, None),
        ("Practice.properties.bot.maxLength", 300, None),
    ],
)
def test_the_comparison_tells_a_break_from_an_addition(place, value, found):
    changed = read(FIRST, "openapi")
    *parents, last = place.split(".")
    node = changed if parents[0] == "paths" else changed["components"]["schemas"]
    for parent in parents:
        node = node[parent]
    node[last] = value
    changes = "\n".join(breaking_changes(read(FIRST, "openapi"), changed))
    assert found in changes if found else not changes
