import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.site import deal

TOKEN = "sixteen-or-more-characters"


@pytest.fixture
def database_url():
    """SQLite alone."""


async def scrape(site, token):
    headers = {"Authorization": f"Bearer {token}"}
    return await (await site.browser()).http.get(f"{site.url}/metrics", headers=headers)


async def test_there_are_no_metrics_by_default(site):
    assert (await scrape(site, "None")).status_code == 404


async def test_metrics_count_play_for_the_holder_of_the_token(start_site):
    site = await start_site(metrics_token=TOKEN)
    code, seats = await site.room_pair()
    await deal(*seats)
    assert (await scrape(site, TOKEN[:-1])).status_code == 401

    text = (await scrape(site, TOKEN)).text
    figures = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert figures["knockwood_matches",] == 1
    assert figures["knockwood_sockets",] == 2
    assert figures["knockwood_commands_total",] == seats[0].update["seq"] > 0
    assert figures["knockwood_requests_total", "open_session", "200"] == 2
    assert figures["knockwood_request_seconds_count", "open_session"] == 2
    assert code not in text
