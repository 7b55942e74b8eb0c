import pytest

pytestmark = pytest.mark.parametrize("database_url", [None], ids=["sqlite"])


async def test_pages_and_refusals_allow_nothing_inline_or_from_elsewhere(site):
    http = (await site.browser()).http
    for url in site.url, "/catalogue", "/no-such-route":
        policy = (await http.get(url)).headers["Content-Security-Policy"]
        directives = {name: sources for name, *sources in map(str.split, policy.split(";"))}
        assert directives["default-src"] == directives["frame-ancestors"] == ["'none'"]
        allowed = {source for sources in directives.values() for source in sources}
        assert allowed == {"'none'", "'self'", "'wasm-unsafe-eval'"}


async def test_no_cache_may_keep_a_players_answer(site):
    response = await (await site.guest()).http.get("/me/wallet")
    assert response.headers["Cache-Control"] == "no-store"
