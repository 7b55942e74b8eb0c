import pytest

from tests.support.site import RunningSite, eventually


async def test_a_node_is_ready_only_while_its_database_answers(postgres, tmp_path):
    site = RunningSite(database_url=postgres.empty_database(), data_dir=tmp_path)
    await site.start()
    http = (await site.browser()).http

    async def ready():
        return (await http.get(f"{site.url}/readyz")).status_code == 200

    try:
        assert await ready()
        postgres.stop()
        try:
            assert (await http.get(f"{site.url}/readyz")).json()["code"] == "server.unavailable"
            assert (await http.get(f"{site.url}/healthz")).status_code == 200
        finally:
            postgres.start()
        await eventually(ready)
    finally:
        await site.close()


@pytest.mark.parametrize("database_url", [None], ids=["sqlite"])
async def test_a_draining_node_is_not_ready(site):
    site.parts.live.lease.draining = True
    response = await (await site.browser()).http.get(f"{site.url}/readyz")
    assert (response.status_code, response.json()["code"]) == (503, "server.draining")
