"""Answers a puzzle at the table, in any language."""

from tests.e2e.table_page import TablePage


class PuzzlePage(TablePage):
    def __init__(self, page):
        super().__init__(page)
        self.strip = page.locator(".with-strip > section")

    def play(self, move):
        action, _, card = move.partition(" ")
        self.wait_to_be_asked()
        if action == "discard":
            self.discard(card)
        elif action == "knock":
            self.card(card).click()
            self.move("knock").first.click()
            self.knock_button(self.dialog).click()
        else:
            {"draw": self.stock, "take": self.pile}.get(action, self.move(action)).click()
        self.strip.locator("header").wait_for()
