import json
from pathlib import Path

from knockwood.server.app import create_app
from knockwood.server.settings import Settings


async def test_writes_from_another_site_are_refused(site):
    guest = await site.guest()
    for origin in "http://elsewhere.example", "null", f"{site.url}.elsewhere.example":
        response = await guest.http.post("/rooms", json={}, headers={"Origin": origin})
        assert (response.status_code, response.json()["code"]) == (403, "request.origin")
    assert (await guest.http.post("/rooms", json={}, headers={"Origin": site.url})).is_success


async def test_a_bad_request_is_told_its_cause(site):
    guest = await site.guest()
    for body, status, cause in [
        ('{"bot": "beginner", "rules": {"target": 501}}', 422, "from 1 to 500"),
        ('{"bot": "beginner", "rules": {"traget": 50}}', 422, "traget"),
        ('{"bot": "grandmaster"}', 422, "beginner, casual"),
        ('{"bot": "\\ud800"}', 422, "bot"),
        ('{"\\ud800": 1, "bot": "club"}', 422, ""),
        ("{}", 422, "bot: Field required"),
        ('{"bot": ', 422, "not valid JSON"),
        (" " * 300_000, 413, "256 KiB"),
    ]:
        headers = {"Content-Type": "application/json"}
        response = await guest.http.post("/practice", content=body, headers=headers)
        assert response.status_code == status
        assert cause in response.json()["message"]
    assert await guest.refusal("GET", "/players/a%00b") == "request.invalid"
    assert await guest.refusal("GET", "/rooms/a%00b") == "room.not_found"
    assert await guest.refusal("GET", "/no-such-route") == "http.404"


def test_the_clients_copy_of_the_api_is_current():
    committed = Path(__file__).parents[3] / "web" / "openapi.json"
    assert json.loads(committed.read_text()) == create_app(Settings()).openapi(), (
        "Run: python -m knockwood.server.app.schema > web/openapi.json && npm --prefix web run api"
    )
