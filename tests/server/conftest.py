"""Every server test runs on SQLite and on PostgreSQL."""

import logging
import shutil

import pytest
from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from knockwood.server.players import passwords
from knockwood.server.runtime.workers import BACKGROUND
from tests.support.compiled_sql import share_compiled_sql
from tests.support.site import RunningSite

share_compiled_sql()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "sqlite":
        return None
    postgres = request.getfixturevalue("postgres")
    for_a_site = "start_site" in request.fixturenames
    return postgres.migrated_database(pooled=True) if for_a_site else postgres.empty_database()


@pytest.fixture
async def start_site(database_url, migrated_file, tmp_path, caplog, monkeypatch):
    """Starts a site with these settings. A logged error or a failed audit fails the test."""
    sites = []
    if not database_url:
        shutil.copy(migrated_file, tmp_path)
    # A `ServerProcess` keeps the real cost.
    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher.from_parameters(CHEAPEST))
    # Tests keep every core busy, which would leave it no time.
    monkeypatch.setattr(BACKGROUND, "niceness", 0)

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
