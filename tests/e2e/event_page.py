"""A tournament's page on a phone, and members who take part over the API."""

import re

import httpx
from playwright.sync_api import expect

from tests.e2e.online_page import OnlinePage
from tests.e2e.quick_play import COOKIE, PATIENCE, new_guest


class Member:
    def __init__(self, url, name, club, code, token=None):
        self.url, self.token = url, token or new_guest(url)
        self.call("PUT", "/account/name", {"name": name})
        self.call("PUT", f"/clubs/{club}/membership", {"code": code})

    def call(self, method, path, body=None):
        address, cookies = f"{self.url}/api/v1{path}", {COOKIE: self.token}
        response = httpx.request(method, address, json=body, cookies=cookies, timeout=PATIENCE)
        return response.raise_for_status().json()


class EventPage(OnlinePage):
    def __init__(self, page, url):
        super().__init__(page, url)
        self.own_step = page.get_by_role("region", name="Your next step")
        self.running = page.get_by_role("region", name="Running the tournament")

    def show(self, part):
        self.choose("Show", part)

    def pairing_of(self, name):
        round = self.page.get_by_role("list", name=re.compile(r"^Round \d"))
        return round.get_by_role("listitem").filter(has_text=name)

    def players_with(self, name):
        expect(self.pairing_of(name)).to_be_visible()
        return self.pairing_of(name).locator("bdi").all_inner_texts()

    def pair(self, name, wanted):
        """Swaps players until these two meet in the round that is drawn."""
        together = self.players_with(name)
        if wanted in together:
            return
        # Someone with a bye moves to the other, and anyone else is sent away.
        if len(together) == 1:
            (coming,) = set(self.players_with(wanted)) - {wanted}
            leaving = name
        else:
            (leaving,), coming = set(together) - {name}, wanted
        self.pairing_of(name).get_by_role("button", name="Change").click()
        if len(together) > 1:
            self.choose("Who moves?", leaving)
        others = self.field(f"{leaving} changes places with")
        others.select_option(others.locator("option", has_text=coming).get_attribute("value"))
        self.dialog.get_by_role("button", name="Swap players").click()
        expect(self.pairing_of(name)).to_contain_text(wanted)

    def give_result(self, winner, **points):
        """As an organiser, whether or not the pairing has one."""
        self.pairing_of(winner).get_by_role("button", name=re.compile("^(Result|Correct)")).click()
        self.choose("Who won?", winner)
        for name, figure in points.items():
            self.dialog.get_by_role("textbox", name=name).fill(figure)
        self.button("Save the result").click()

    def points_in(self, table):
        rows = self.page.get_by_role("table", name=table).locator("tbody tr")
        expect(rows.first).to_be_visible()
        # All at once, since the table is drawn again whenever the event changes.
        shown = rows.first.evaluate("""(first) => [...first.parentNode.rows].map((row) =>
            [row.querySelector('bdi').textContent, row.querySelectorAll('td')[1].textContent])""")
        return {name: float(points) for name, points in shown}
