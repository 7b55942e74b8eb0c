"""Nothing that one player sends may hold up the others. bench/stalls.py has the times."""

import asyncio
import gc
import weakref

import pytest
from starlette import requests

from knockwood.record.writing import write_record
from knockwood.server.app import garbage
from knockwood.server.live.audience import MOST_SPECTATORS
from knockwood.server.matches.stored_matches import load_match
from knockwood.server.runtime.workers import RECORDS
from knockwood.server.store import tables
from knockwood.server.web.visitors import REQUESTS_AT_ONCE
from knockwood.table import length
from knockwood.table.recording import record_of
from tests.support.long_matches import PRACTICE, as_saved, dawdling, resigned_after
from tests.support.site import deal, eventually

only_sqlite = pytest.mark.parametrize("database_url", [None], ids=["sqlite"])


def record_text(commands):
    return write_record(record_of(PRACTICE, commands, ("Ada", "Owl"), with_proof=False))


async def test_a_crowd_coming_and_going_leaves_the_players_seated(site):
    _, seats = await site.room_pair()
    mover, other = await deal(*seats)
    guests = [await site.guest() for _ in range(10)]
    crowd = await asyncio.gather(*(guests[n % 10].sit(mover.match) for n in range(MOST_SPECTATORS)))

    async def counted(spectators):
        for seat in seats:
            while seat.seating["spectators"] != spectators:
                await seat.receive("seating")

    await counted(MOST_SPECTATORS)
    await asyncio.gather(*(spectator.socket.close() for spectator in crowd))
    await counted(0)
    assert (await mover.command("pass"))["type"] == "accepted"
    await other.until(lambda update: update["hand"]["history"])
    assert len([each for each in other.received if each["type"] == "seating"]) < MOST_SPECTATORS


@only_sqlite
async def test_a_hint_passes_reviews_and_abandoned_reviews_are_dropped(site, monkeypatch):
    greedy, seat = await site.guest(), await (await site.guest()).practise()
    await seat.play_until(lambda update: update["own"] and update["own"]["actions"])
    running, run = set(), RECORDS.run

    async def watched(*job):
        running.add(asyncio.current_task())
        return await run(*job)

    async def all_taken_up():
        return len(running) == REQUESTS_AT_ONCE

    monkeypatch.setattr(RECORDS, "run", watched)
    body = {"record": record_text(resigned_after(2000))}
    asked = [asyncio.create_task(greedy.call("POST", "/records/review", body)) for _ in range(10)]
    await eventually(all_taken_up)
    assert (await seat.player.call("POST", f"/matches/{seat.match}/hint"))["move"]
    short = {"record": record_text(resigned_after(12))}
    assert (await seat.player.call("POST", "/records/review", short))["decisions"]
    assert not any(review.done() for review in asked)

    for review in asked:
        review.cancel()
    await greedy.call("GET", "/coach")
    # One that was waiting its turn may start before its own hang-up is heard.
    while unfinished := [review for review in running if not review.done()]:
        await asyncio.wait(unfinished)
    assert [review.cancelled() for review in running].count(False) == 1


async def test_a_full_match_opens_takes_only_a_resignation_and_gives_a_record_that_reads(site):
    _, seats = await site.room_pair()
    match, players = seats[0].match, [seat.player for seat in seats]
    await site.stop()
    await site.start()
    async with site.database.write() as connection:
        made = dawdling(
            (await load_match(connection, site.parts.kinds, match)).setup, length.MOST_COMMANDS
        )
        rows = [
            {"match_id": match, "seq": seq, "seat": command.seat, "text": command.text, "at": 0}
            for seq, command in enumerate(made, 1)
        ]
        await connection.execute(tables.commands.insert(), rows)
    seat = await players[0].sit(match)
    assert seat.update["seq"] == length.MOST_COMMANDS
    assert (await seat.command("draw"))["code"] == "match.too_long"
    assert (await seat.command(" Resign"))["type"] == "accepted"
    record = (await players[1].call("GET", f"/matches/{match}/record"))["outline"]["record"]
    assert await players[1].call(
        "POST", "/records/replay", {"record": record, "hand": 90, "seat": 0}
    )


@only_sqlite
async def test_hints_and_undos_run_out_and_play_goes_on(site, monkeypatch):
    monkeypatch.setattr(length, "MOST_AIDS", 2)
    seat = await (await site.guest()).practise()
    await seat.play_until(lambda update: update["own"] and "draw" in update["own"]["actions"])
    for text in "draw", "undo", "hint", "draw":
        assert (await seat.command(text))["type"] == "accepted"
    assert (await seat.command("undo"))["code"] == "aid.used_up"
    discard = seat.update["own"]["discards"][0]["card"]
    assert (await seat.command(f"discard {discard}"))["type"] == "accepted"


async def test_a_long_upload_is_stored_whole_and_its_endless_hand_is_not_replayed(site):
    guest, commands = await site.guest(), resigned_after(2000, takes=29)
    match = (await guest.call("POST", "/me/matches/offline", as_saved(commands)))["id"]
    assert len(await site.rows(tables.commands.select())) == 2000
    assert len(await site.rows(tables.hands.select())) == 1
    record = (await guest.call("GET", f"/matches/{match}/record"))["outline"]["record"]
    body = {"record": record, "hand": 1, "seat": 0}
    assert await guest.refusal("POST", "/records/replay", body) == "replay.too_long"


@only_sqlite
async def test_a_closed_socket_leaves_nothing_for_the_cycle_collector(start_site):
    site = await start_site()
    _, (host, _) = await site.room_pair()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for _ in range(10):
            await (await host.player.sit(host.match)).socket.close()

        async def closed():
            return site.parts.live.census().sockets == 2

        await eventually(closed)
        await host.player.call("GET", "/catalogue")
        gc.collect()
        left = {type(each).__module__.partition(".")[0] for each in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not left & {"knockwood", "uvicorn", "starlette", "fastapi"}


@only_sqlite
async def test_old_garbage_is_collected_only_while_few_matches_are_in_play(site, monkeypatch):
    cycle = type("Cycle", (), {})()
    cycle.itself, left = cycle, weakref.ref(cycle)
    gc.collect()
    del cycle
    monkeypatch.setattr(garbage, "QUIET_MATCHES", -1)
    await garbage.collect_if_quiet(site.parts.live)
    assert left() is not None
    monkeypatch.setattr(garbage, "QUIET_MATCHES", 0)
    await garbage.collect_if_quiet(site.parts.live)
    assert left() is None


@only_sqlite
async def test_other_cookies_are_never_parsed_and_ours_is_found_among_them(site, monkeypatch):
    guest, stranger = await site.guest(), await site.browser()
    ((name, token),) = guest.http.cookies.items()
    parsed, parse = [], requests.cookie_parser
    monkeypatch.setattr(requests, "cookie_parser", lambda text: parsed.append(text) or parse(text))
    cookies = f'a="{chr(92) * 20_000}"; {name}={token}; not_{name}=x'
    answer = await stranger.http.post("/session", headers={"Cookie": cookies})
    assert answer.json()["id"] == guest.id
    assert set(parsed) == {f"{name}={token}"}


@only_sqlite
async def test_a_body_of_many_fields_is_refused_as_a_whole(site):
    guest, many = await site.guest(), dict.fromkeys(map(str, range(10_000)), 0)
    for body in many, {"rules": many}:
        answer = await guest.http.post("/rooms", json=body)
        assert "at most 50 fields" in answer.json()["message"]
