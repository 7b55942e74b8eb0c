"""A pytest plugin. It marks each test by the fixtures that it uses, and puts the longest first."""

import gc

import pytest

_MARKED_BY_FIXTURE = {
    "playwright": "browser",
    "open_browser": "browser",
    "postgres": "postgresql",
    "own_cluster": "postgresql",
    "training": "training",
}


def _needs(test):
    needs = {_MARKED_BY_FIXTURE.get(name) for name in test.fixturenames} - {None}
    parameters = test.callspec.params if hasattr(test, "callspec") else {}
    if parameters.get("database_url") == "postgresql":
        needs.add("postgresql")
    return needs


def _place(test):
    """Workers take a file at a time, and finish together if the last files are short."""
    folders = "browsers", "e2e", "faults", "lab", "app", "coins", "server"
    found = (place for place, folder in enumerate(folders) if folder in test.nodeid.split("/"))
    return next(found, len(folders))


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for test in items:
        for need in _needs(test):
            test.add_marker(need)
    yield
    items.sort(key=_place)


def pytest_configure():
    """Importing makes little garbage, and looking for it would take a fifth of the time."""
    gc.set_threshold(100_000)


def pytest_collection_finish():
    """Otherwise each full collection of garbage would visit every library and every test."""
    gc.freeze()
