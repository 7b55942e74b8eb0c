"""Records on the device's own engine."""

from playwright.sync_api import expect

from tests.e2e.offline_page import wait_until_ready
from tests.e2e.table_page import start_practice
from tests.support.records import TYPED


def test_the_device_shares_its_match_and_with_no_server_opens_a_file(server, phone):
    with phone() as page:
        page.goto(server.url)
        wait_until_ready(page)
        table = start_practice(page, f"{server.url}/#/")
        table.wait_to_be_asked()
        table.resign()
        page.get_by_role("link", name="Review").click()
        page.get_by_role("link", name="Replay", exact=True).click()
        assert "/replay/practice/" in page.url
        table.button("Share").click()
        table.button("Make a link").click()
        page.goto(table.dialog.get_by_role("link").inner_text())
        page.get_by_role("region", name="Replay").get_by_role("link", name="Review").click()
        expect(page.get_by_role("heading", name="You resigned")).to_be_visible()

        server.stop()
        for name, encoding in ("Šárka", "cp1252"), ("Дмитрий", "utf-16-be"):
            page.goto(f"{server.url}/#/practice-record")
            with page.expect_file_chooser() as chooser:
                table.button("Open a .gin record").click()
            content = f"{TYPED}South name: {name}".encode(encoding)
            chooser.value.set_files({"name": "match.gin", "mimeType": "", "buffer": content})
            expect(page.get_by_role("heading", name=f"{name} won")).to_be_visible()
