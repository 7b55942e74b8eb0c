"""A real Chromium. Without one these tests fail, and never skip."""

import json
import shutil
from contextlib import ExitStack, contextmanager
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.content_policy import collect_violations
from tests.e2e.online_page import OnlinePage
from tests.e2e.table_page import DESKTOP, PHONE
from tests.support.chromium import NO_PICTURES, THRIFTY, find_chromium
from tests.support.forking import ForkedServer

PATIENCE_MS = 30_000
QUICK = {"speed": "fast", "reducedMotion": True, "sound": False}

expect.set_options(timeout=PATIENCE_MS)


# Playwright's sync API holds an event loop, which must be gone before any asyncio test runs.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="package")
def chromium_path():
    return find_chromium()


@pytest.fixture(scope="package")
def browser_with(playwright, chromium_path):
    with ExitStack() as running:

        @cache
        def launch(*flags):
            chromium = playwright.chromium.launch(executable_path=chromium_path, args=flags)
            return running.enter_context(chromium)

        yield launch


@pytest.fixture
def flags(request):
    pictures = request.node.get_closest_marker("pictures")
    return THRIFTY if pictures else [*THRIFTY, NO_PICTURES]


@pytest.fixture
def browser(browser_with, flags):
    return browser_with(*flags)


@pytest.fixture(scope="module")
def server_settings():
    """A module overrides this to set up its shared server."""
    return {}


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory, server_settings, migrated_file):
    """One process for a whole module, since each page is a new guest anyway."""
    shutil.copy(migrated_file, data := tmp_path_factory.mktemp("data"))
    process = ForkedServer(data, **server_settings).start()
    yield process
    process.stop()


@pytest.fixture
def new_page(browser):
    """Opens a page as a new visitor. A script error or a policy violation fails the test."""
    contexts, errors = [], []

    def open_page(device=DESKTOP, **settings):
        # With no service worker, practice stays on the server and nobody waits for Pyodide.
        context = browser.new_context(**device, service_workers="block")
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        stored = json.dumps(json.dumps(QUICK | settings))
        context.add_init_script(
            f"if (location.host) localStorage['knockwood.settings'] ??= {stored}"
        )
        context.on("weberror", lambda failure: errors.append(failure.error))
        collect_violations(context, errors)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def newcomer(new_page, shared_server):
    """Makes a new guest of the shared server, on a phone."""
    return lambda **settings: OnlinePage(new_page(PHONE, **settings), shared_server.url)


@pytest.fixture
def phone(playwright, chromium_path, flags, tmp_path):
    """Opens the browser of one phone, which keeps what it has stored when it is closed."""
    errors, requested = [], []

    @contextmanager
    def open_browser():
        with playwright.chromium.launch_persistent_context(
            tmp_path / "phone", executable_path=chromium_path, args=flags, **PHONE
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(
                f"if (location.host) localStorage['knockwood.settings'] = '{json.dumps(QUICK)}'"
            )
            context.on("weberror", lambda failure: errors.append(failure.error))
            collect_violations(context, errors)
            context.on("request", lambda request: requested.append(request.url))
            yield context.pages[0]

    yield open_browser
    assert not errors
    assert not [url for url in requested if not url.startswith("http://127.0.0.1:")]
