"""A phone that has kept some of everything, to be frozen with a release."""

from playwright.sync_api import sync_playwright

from knockwood.cli.export_site import export_site
from tests.e2e.pad_page import PadPage
from tests.e2e.puzzle_page import PuzzlePage
from tests.e2e.table_page import PHONE, start_practice
from tests.support.chromium import find_chromium
from tests.support.static_host import static_host


def stocked_browser(folder):
    """Its storage as Playwright saves it, and the cards that it holds in an unfinished match."""
    export_site(folder)
    with (
        static_host(folder) as url,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium()) as browser,
    ):
        page = browser.new_page(**PHONE, service_workers="block")
        page.goto(url)
        page.get_by_role("button", name="Settings").click()
        page.get_by_role("switch", name="Four-colour deck").check()
        page.keyboard.press("Escape")

        page.get_by_role("link", name="Score pad").click()
        pad = PadPage(page)
        pad.start("South", "North", "Hollywood")
        pad.enter("South", "5", "4", "5")
        pad.enter("North", "Gin", "3", "0")
        pad.expect_score(40, 55, 0, 0, 0, 0)

        page.goto(f"{url}/#/puzzles/daily")
        puzzle = PuzzlePage(page)
        asked = puzzle.wait_to_be_asked()
        puzzle.play(f"discard {puzzle.best_discard()}" if asked == "discard" else asked)

        table = start_practice(page, f"{url}/#/", target=1)
        table.play_until("discard")
        held = sorted(table.cards())
        [storage] = page.context.storage_state(indexed_db=True)["origins"]
    return {"storage": storage | {"origin": None}, "held": held}
