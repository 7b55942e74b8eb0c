"""The analysis board, in English."""

from tests.e2e.table_page import SPOKEN


class BoardPage:
    def __init__(self, page):
        self.page = page
        self.moves = page.get_by_role("list", name="Your moves").get_by_role("listitem")
        self.fault = page.get_by_role("main").get_by_role("alert")

    def press(self, name):
        self.page.get_by_role("button", name=name).last.click()

    def tap(self, cards):
        for card in cards.split():
            self.page.get_by_role("dialog").get_by_role("button", name=SPOKEN[card]).click()
