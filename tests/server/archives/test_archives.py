import asyncio
import io
import zipfile

import pytest

from knockwood.record.proof import check_deals
from knockwood.record.reading import read_record
from knockwood.server.archives import own_matches, ranked_matches
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.workers import RECORDS
from knockwood.server.store import tables
from knockwood.server.store.tables.admin import admin_log
from tests.support.accounts import ANN
from tests.support.admin import administer, refusal_of_command
from tests.support.practice import saved_in_format_1
from tests.support.site import PATIENCE, deal, eventually, resign

only_sqlite = pytest.mark.parametrize("database_url", [None], ids=["sqlite"])


def files_in(source):
    with zipfile.ZipFile(source) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


async def downloaded(player):
    answer = await player.http.get("/account/archive.zip")
    assert answer.headers["Content-Type"] == "application/zip"
    return files_in(io.BytesIO(answer.content))


async def record_text(player, match):
    return (await player.call("GET", f"/matches/{match}/record"))["outline"]["record"]


async def test_a_player_gets_each_finished_match_of_theirs_and_no_other(site, monkeypatch):
    monkeypatch.setattr(own_matches, "_SEATS_PER_PAGE", 1)
    _, (host, friend) = await site.room_pair()
    await resign(host, friend)
    ann = host.player
    ranked = await site.ranked_pair(players=[ann, friend.player])
    await resign(*ranked)
    offline = (await ann.call("POST", "/me/matches/offline", saved_in_format_1()))["id"]
    await deal(await ann.practise())
    await (await ann.practise()).command("resign")
    await resign(await friend.player.practise())
    # Two that end in one millisecond must both be found, whichever a page ends on.
    together = tables.seats.c.match_id.in_([host.match, ranked[0].match])
    await site.execute(tables.seats.update().where(together).values(finished_at=4_102_444_800_000))

    files, matches = await downloaded(ann), [offline, *sorted([host.match, ranked[0].match])]
    assert list(files.values()) == [await record_text(ann, match) for match in matches]
    assert check_deals(read_record(files[f"2100-01-01-0000-{host.match}.gin"])) == "verified"
    assert await ann.call("GET", "/account/archive") == {"matches": 3}
    assert await downloaded(await site.guest()) == {}


@only_sqlite
async def test_a_damaged_match_is_named_and_the_rest_arrive(site):
    guest = await site.guest()
    await site.add_history(guest, "practice")
    await resign(await guest.practise())
    (damaged, note), (whole, _) = (await downloaded(guest)).items()
    assert (damaged[-4:], whole[-4:], "do not replay" in note) == (".txt", ".gin", True)


@only_sqlite
async def test_both_routes_refuse_a_stranger_and_too_many_downloads(site):
    guest, stranger = await site.guest(), await site.browser()
    for _ in range(Limit.DOWNLOADS_PER_PLAYER.rate.amount):
        await guest.call("GET", "/account/archive")
        await downloaded(guest)
    for path in "/account/archive", "/account/archive.zip":
        assert await guest.refusal("GET", path) == "rate.limited"
        assert await stranger.refusal("GET", path) == "session.missing"


@only_sqlite
async def test_a_download_is_sent_as_it_is_made_and_stops_when_it_is_given_up(site, monkeypatch):
    guest, run, jobs, dropped = await site.guest(), RECORDS.run, [], asyncio.Event()
    for _ in range(3):
        await site.add_history(guest, "practice")

    async def only_the_first(*job):
        jobs.append(job)
        if len(jobs) == 1:
            return await run(*job)
        try:
            await asyncio.Future()
        finally:
            dropped.set()

    monkeypatch.setattr(RECORDS, "run", only_the_first)
    async with guest.http.stream("GET", "/account/archive.zip") as answer:
        pieces = answer.aiter_raw()
        assert (await anext(pieces)).startswith(b"PK")
        await eventually(lambda: asyncio.sleep(0, len(jobs) == 2))
    await asyncio.wait_for(dropped.wait(), PATIENCE)
    assert len(jobs) == 2


async def test_the_export_has_the_ranked_matches_and_nothing_of_their_players(
    site, tmp_path, monkeypatch
):
    monkeypatch.setattr(ranked_matches, "_SEATS_PER_PAGE", 1)
    ranked, file = [await site.ranked_pair() for _ in range(2)], tmp_path / "ranked.zip"
    for pair in ranked:
        await resign(*pair)
    await ranked[0][0].player.call("POST", "/account", ANN)
    await deal(*await site.ranked_pair())
    await resign(*(await site.room_pair())[1])

    assert "Wrote 2 ranked matches" in await administer(site, "export-matches", file)
    files = files_in(file)
    assert list(files) == ["0000001.gin", "0000002.gin"]
    in_order = sorted((pair[0] for pair in ranked), key=lambda seat: seat.match)
    for text, seat in zip(files.values(), in_order, strict=True):
        whole = read_record(await record_text(seat.player, seat.match))
        assert read_record(text).hands == whole.hands
        heading, hand, ending = (part.splitlines() for part in text.split("\n\n"))
        assert heading[1:4] == ["Rules: quick", "South name: South", "North name: North"]
        assert [line.split(":")[0] for line in heading[4:] + ending] == ["Cut", "Winner", "Totals"]
        assert hand[-1] == "South: resign"
    with zipfile.ZipFile(file) as archive:
        assert {each.date_time for each in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert [row.action for row in await site.rows(admin_log.select())] == ["exported_matches"]

    assert await refusal_of_command(site, "export-matches", file) == "admin.file_exists"
    nowhere = tmp_path / "missing" / "ranked.zip"
    assert await refusal_of_command(site, "export-matches", nowhere) == "admin.cannot_write"
