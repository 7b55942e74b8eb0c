import shutil

import pytest
from hypothesis import settings

from knockwood.server.store.database import SQLITE_FILE
from tests.support.forking import ForkedServer
from tests.support.migrated import migrate_once
from tests.support.postgres import Cluster

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--long",
        action="store_true",
        help="Repeat each fault, and play whole matches in each browser.",
    )


@pytest.fixture(scope="session")
def postgres():
    cluster = Cluster()
    cluster.start()
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    migrate_once(None, folder)
    return folder / SQLITE_FILE


@pytest.fixture
def start_server(tmp_path, migrated_file):
    """Starts a server process with the given settings, such as `bot_wait_seconds=0`."""
    started = []

    def start(launch=ForkedServer, **server_settings):
        data = tmp_path / f"data-{len(started)}"
        on_sqlite = not server_settings.get("database_url")
        if launch is ForkedServer and on_sqlite and not data.exists():
            data.mkdir()
            shutil.copy(migrated_file, data)
        started.append(launch(data, **server_settings))
        return started[-1].start()

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def server(start_server):
    return start_server()
