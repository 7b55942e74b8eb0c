import json
import re
from pathlib import Path

import pytest

from knockwood.server.runtime.rate_limits import Limit, RateLimits
from knockwood.server.runtime.refusals import RefusalError

ROOT = Path(__file__).parents[3]
HOSTING = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")


@pytest.fixture
def database_url():
    """No limit is kept in the database, so SQLite alone will do."""


def api_routes():
    document = json.loads((ROOT / "web" / "openapi.json").read_text(encoding="utf-8"))
    for path, operations in document["paths"].items():
        for method in operations:
            yield method, re.sub(r"\{\w+\}", "x", path.removeprefix("/api/v1"))


def use_up(site, limit, who):
    for _ in range(limit.rate.amount):
        try:
            site.parts.limits.spend(limit, who)
        except RefusalError:
            return


def test_a_limit_is_each_players_own_and_says_when_it_lifts():
    at = 0
    limits = RateLimits(lambda: at)
    for _ in range(10):
        limits.spend(Limit.CHAT_PER_PLAYER, "ann")
    at = 5
    limits.spend(Limit.CHAT_PER_PLAYER, "bob")
    with pytest.raises(RefusalError, match=r"Too many chat messages\. Try again in 15 seconds"):
        limits.spend(Limit.CHAT_PER_PLAYER, "ann")
    at = 20
    limits.spend(Limit.CHAT_PER_PLAYER, "ann")


@pytest.mark.parametrize("limit", Limit, ids=lambda limit: limit.name)
def test_the_hosting_page_states_each_rate(limit):
    row = rf"^\| {limit.what.capitalize()} \|.*(?<![\d,]){limit.rate.amount:,} (an?|in) "
    assert re.search(row.replace(" from this address", ""), HOSTING, re.MULTILINE)


async def test_every_route_has_a_rate_for_players_and_for_strangers(site):
    guest, stranger = await site.guest(), await site.browser()
    use_up(site, Limit.REQUESTS_PER_PLAYER, guest.id)
    use_up(site, Limit.SIGNED_OUT_PER_ADDRESS, "127.0.0.1")
    for method, path in api_routes():
        for visitor in guest, stranger:
            response = await visitor.http.request(method, path)
            assert response.status_code == 429, (method, path)
            assert 0 < int(response.headers["Retry-After"]) <= 60


async def test_pages_and_probes_count_toward_their_address(site):
    visitor = await site.browser()
    use_up(site, Limit.REQUESTS_PER_ADDRESS, "127.0.0.1")
    for path in "/", "/r/ABCD", "/readyz", "/metrics", "/api/openapi.json":
        assert await visitor.refusal("GET", site.url + path) == "rate.limited"


async def test_every_route_refuses_a_large_body(site):
    guest = await site.guest()
    for method, path in api_routes():
        response = await guest.http.request(method, path, content=b" " * (256 * 1024 + 1))
        assert response.status_code == 413, (method, path)


async def test_a_long_url_large_headers_and_a_body_in_chunks_are_told_their_limits(site):
    async def chunks():
        for _ in range(257):
            yield b" " * 1024

    http = (await site.guest()).http
    for response, status, size in [
        (await http.get("/catalogue", params={"a": "b" * 8192}), 414, "8 KiB"),
        (await http.get("/catalogue", headers={"A": "b" * 32768}), 431, "32 KiB"),
        (await http.get("/catalogue", headers={"Host": "a" * 261}), 431, "260 characters"),
        (await http.post("/practice", content=chunks()), 413, "256 KiB"),
    ]:
        assert response.status_code == status
        assert size in response.json()["message"]


async def arrive_from(site, forwarded):
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    return await (await site.browser()).http.post("/session", headers=headers)


@pytest.mark.parametrize("proxies", ["", "192.0.2.1"])
async def test_forwarded_headers_from_anyone_but_a_proxy_are_ignored(start_site, proxies):
    site = await start_site(trusted_proxies=proxies)
    assert "Secure" not in (await arrive_from(site, "203.0.113.7")).headers["Set-Cookie"]
    use_up(site, Limit.GUESTS_PER_ADDRESS, "127.0.0.1")
    assert (await arrive_from(site, "203.0.113.8")).status_code == 429


async def test_a_proxy_is_believed_about_the_last_address_that_is_not_a_proxys(start_site):
    site = await start_site(trusted_proxies="127.0.0.1, 192.0.2.0/24")
    use_up(site, Limit.GUESTS_PER_ADDRESS, "203.0.113.7")
    use_up(site, Limit.GUESTS_PER_ADDRESS, "2001:db8::/64")
    for forwarded in "203.0.113.7", "203.0.113.8, 203.0.113.7, 192.0.2.5", "2001:db8::5":
        assert (await arrive_from(site, forwarded)).status_code == 429
    welcome = await arrive_from(site, "203.0.113.7, 203.0.113.8")
    assert "Secure" in welcome.headers["Set-Cookie"]
    assert "Strict-Transport-Security" in welcome.headers
