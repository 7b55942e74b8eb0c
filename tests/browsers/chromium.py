"""Chromium, with the same few methods as the other browsers."""

from contextlib import contextmanager
from types import SimpleNamespace

from playwright.sync_api import sync_playwright

from tests.e2e.table_page import PHONE
from tests.support.chromium import find_chromium


@contextmanager
def chromium(profile):
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), **PHONE
        ) as context,
    ):
        page = context.pages[0]
        yield SimpleNamespace(goto=page.goto, evaluate=page.evaluate, screenshot=page.screenshot)
