"""Every server test runs on SQLite and on PostgreSQL."""

import logging

import pytest

from tests.support.site import RunningSite


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "sqlite":
        return None
    return request.getfixturevalue("postgres").empty_database()


@pytest.fixture
async def start_site(database_url, tmp_path, caplog):
    """Starts a site with these settings. A logged error or a failed audit fails the test."""
    sites = []

    async def start(**settings):
        sites.append(RunningSite(database_url=database_url, data_dir=tmp_path, **settings))
        await sites[-1].start()
        logging.getLogger("uvicorn").addHandler(caplog.handler)
        return sites[-1]

    yield start
    audits = [await site.audit() for site in sites]
    for site in sites:
        await site.close()
    assert not [fault for audit in audits for fault in audit.faults]
    records = caplog.get_records("call") + caplog.records
    assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
async def site(start_site):
    return await start_site()
