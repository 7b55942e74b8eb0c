"""What a release kept in a browser opens in today's client."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from knockwood.cli.export_site import export_site
from tests.e2e.offline_page import resume
from tests.e2e.pad_page import PadPage
from tests.e2e.table_page import PHONE
from tests.support.static_host import static_host

KEPT = sorted((Path(__file__).parents[1] / "releases").glob("*/browser.json"))


@pytest.mark.parametrize("file", KEPT, ids=lambda file: file.parent.name)
def test_its_settings_score_sheet_puzzle_and_match_are_all_there(file, new_page, tmp_path):
    kept = json.loads(file.read_text(encoding="utf-8"))
    export_site(tmp_path)
    with static_host(tmp_path) as url:
        storage = {"origins": [kept["storage"] | {"origin": url}]}
        page = new_page(PHONE | {"storage_state": storage})
        page.goto(f"{url}/#/pad")
        expect(page.locator("html")).to_have_attribute("data-four-colour", "true")
        page.get_by_role("link", name="South and North").click()
        pad = PadPage(page)
        pad.enter("South", "2", "1", "2")
        pad.expect_score(50, 55, 10, 0, 0, 0)

        page.goto(f"{url}/#/puzzles")
        expect(page.get_by_role("link", name="Daily puzzle")).to_be_visible()
        expect(page.get_by_role("definition").last).to_have_text("1")

        page.goto(f"{url}/#/")
        table = resume(page)
        assert table.wait_to_be_asked() == "discard"
        assert sorted(table.cards()) == kept["held"]
