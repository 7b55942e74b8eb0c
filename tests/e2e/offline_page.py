"""What the home screen and the practice record show of life without a server."""

from playwright.sync_api import expect

from tests.e2e.table_page import TablePage


def wait_until_ready(page):
    expect(page.get_by_role("contentinfo")).to_contain_text("Ready to play offline")


def history_rows(page):
    return page.get_by_role("list", name="Match history").get_by_role("listitem")


def resume(page):
    page.get_by_role("link", name="Resume with Rabbit").click()
    return TablePage(page)
