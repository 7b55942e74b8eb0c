"""One person's browser, at the wallet, the shop and the stake tables."""

import re

from playwright.sync_api import expect

from tests.e2e.online_page import OnlinePage
from tests.e2e.quick_play import COOKIE

_BACKS = """backs => backs.map((back) => getComputedStyle(back, '::after').backgroundImage)"""


class ShopPage(OnlinePage):
    def __init__(self, page, url, token):
        super().__init__(page, url)
        self.token = token
        self.felt = page.locator(".felt").first
        self.winnings = page.get_by_role("status", name="Coins from this match")
        self.house_offer = page.get_by_role("region", name="Play the house instead")
        page.context.add_cookies([{"name": COOKIE, "value": token, "url": url}])

    def call(self, method, path, body=None):
        response = self.page.request.fetch(f"{self.url}/api/v1{path}", method=method, data=body)
        assert response.ok, response.text()
        return response.json()

    def balance(self):
        return self.call("GET", "/me/wallet")["balance"]

    def expect_purse(self, coins):
        purse = self.page.get_by_role("link", name="Wallet")
        expect(purse).to_contain_text(f"Wallet: {coins:,} coins")

    def press(self, words):
        self.page.get_by_role("button", name=words).click()

    def buy(self, shelf, name):
        self.visit("/shop")
        self.page.get_by_role("radio", name=shelf).check()
        self.follow(name)
        self.press("Buy for")
        self.dialog.get_by_role("button", name="Buy").click()

    def equip(self):
        self.button("Equip").click()
        expect(self.button("In use")).to_be_visible()

    def cards_backed_with(self, picture):
        return sum(picture in url for url in self.page.locator(".card.back").evaluate_all(_BACKS))

    def stake(self, prize):
        self.visit("/stakes")
        self.press(re.compile(f"^Win {prize} "))
