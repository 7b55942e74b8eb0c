"""The analysis board, in English."""

from knockwood.game.spelling import parse_sequence

_RANKS = "ace two three four five six seven eight nine ten jack queen king"
_SUITS = "spades", "hearts", "diamonds", "clubs"


class BoardPage:
    def __init__(self, page):
        self.page = page
        self.moves = page.get_by_role("list", name="Your moves").get_by_role("listitem")
        self.fault = page.get_by_role("main").get_by_role("alert")

    def press(self, name):
        self.page.get_by_role("button", name=name).last.click()

    def tap(self, cards):
        for card in parse_sequence(cards):
            name = f"{_RANKS.split()[card.rank]} of {_SUITS[card.suit]}"
            self.page.get_by_role("dialog").get_by_role("button", name=name).click()
