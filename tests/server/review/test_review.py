import pytest

from knockwood.record.proof import check_deals
from knockwood.record.reading import read_record
from tests.support.practice import saved_in_format_1
from tests.support.records import TYPED
from tests.support.site import deal, play_out, resign


async def test_each_player_gets_a_record_that_verifies(site):
    _, seats = await site.room_pair(rules={"target": 20})
    await play_out(*seats)
    for seat in seats:
        found = await seat.player.call("GET", f"/matches/{seat.match}/record")
        record = read_record(found["outline"]["record"])
        assert found["seat"] == seat.update["seat"]
        assert record.players[found["seat"]].name == seat.player.player["name"]
        assert record.proof.commitment == seat.received[1]["shuffle"]["commitment"]
        assert check_deals(record) == "verified"
        assert found["outline"]["result"] == seat.update["result"]


async def test_nothing_of_a_live_match_can_be_had(site):
    _, seats = await site.room_pair()
    mover, _ = await deal(*seats)
    stranger, match = await site.guest(), f"/matches/{mover.match}"
    for method, path in ("GET", "record"), ("PUT", "share"):
        assert await mover.player.refusal(method, f"{match}/{path}") == "record.in_play"
        assert await stranger.refusal(method, f"{match}/{path}") == "match.not_found"
    assert await stranger.refusal("GET", f"/replays/{mover.match}") == "replay.not_found"
    assert await stranger.refusal("POST", f"{match}/hint") == "match.not_found"


async def test_a_replay_is_private_until_it_is_shared_and_after_it_is_withdrawn(site):
    player, stranger = await site.guest(), await site.guest()
    seat = await player.practise()
    await resign(seat)
    match = f"/matches/{seat.match}"
    assert await stranger.refusal("GET", f"{match}/record") == "match.not_found"
    code = (await player.call("PUT", f"{match}/share"))["code"]
    assert await player.call("PUT", f"{match}/share") == {"code": code}
    assert await stranger.call("GET", f"/replays/{code}") == await player.call(
        "GET", f"{match}/record"
    )
    await player.call("DELETE", f"{match}/share")
    assert await stranger.refusal("GET", f"/replays/{code}") == "replay.not_found"


async def test_a_match_played_on_a_device_claims_no_proof(site):
    player = await site.guest()
    match = await player.call("POST", "/me/matches/offline", saved_in_format_1())
    assert (await player.call("GET", f"/matches/{match['id']}/record"))["outline"]["proof"] is None


async def test_a_file_is_read_however_it_was_saved_or_refused_with_its_line(site):
    player = await site.guest()
    read = await player.http.post("/records/outline", content=TYPED.encode("utf-16"))
    assert read.json()["sheet"][0]["points"] == 46
    refused = await player.http.post("/records/outline", content=TYPED.replace("JC", "JX"))
    assert refused.json()["message"].startswith("Line 7:")


async def test_hints_and_undos_are_marked_in_the_history(site):
    player = await site.guest()
    seat = await player.practise()
    await seat.play_until(lambda update: update["hand"] and update["hand"]["turn"] == 0)
    hint = await player.call("POST", f"/matches/{seat.match}/hint")
    for command in hint["move"], "undo", "resign":
        assert (await seat.command(command, seq=10_000))["type"] == "accepted"
    (past,) = await player.call("GET", f"/players/{player.id}/matches")
    assert (past["hints"], past["undos"]) == (1, 1)


async def test_there_are_no_hints_against_a_person(site):
    _, seats = await site.room_pair(clocked=False)
    mover, _ = await deal(*seats)
    assert await mover.player.refusal("POST", f"/matches/{mover.match}/hint") == "aid.practice_only"


@pytest.mark.parametrize("database_url", [None])
async def test_the_coach_is_withheld_while_a_clock_runs(site):
    seats = await site.ranked_pair()
    player = seats[0].player
    practice = await player.practise()
    asked = [
        ("GET", "/coach"),
        ("POST", "/records/review", {"record": TYPED}),
        ("POST", "/records/retry", {"record": TYPED, "hand": 1, "step": 0, "moves": []}),
    ]
    position = {"position": "v1.hand-AS2S3S7H7D7C9D4C2HKH.discards-8D"}
    board = [
        ("POST", "/analysis", position),
        ("POST", "/analysis/play", position | {"seed": 1, "moves": []}),
    ]
    for request in [*asked, *board, ("POST", f"/matches/{practice.match}/hint")]:
        assert await player.refusal(*request) == "coach.withheld"
    await resign(*seats)
    _, review, retried = [await player.call(*request) for request in asked]
    assert len(review["decisions"]) == 6
    assert retried["updates"][0]["own"]["actions"] == ["pass", "take"]
