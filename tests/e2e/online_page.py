"""One person's browser: finding a match, talking at it, and looking after their account."""

import re
import time

from playwright.sync_api import expect

from tests.e2e.table_page import TablePage

_PATIENCE_SECONDS = 30


class OnlinePage(TablePage):
    def __init__(self, page, url):
        super().__init__(page)
        self.url = url
        self.opponent = page.locator('[data-seat="far"]')
        self.own_seat = page.locator('[data-seat="near"]')
        self.messages = page.get_by_role("log", name="Messages")

    def visit(self, route):
        self.page.goto(f"{self.url}/#{route}")

    def text(self, words):
        return self.page.get_by_text(words)

    def follow(self, link):
        self.page.get_by_role("link", name=link).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def choose(self, group, option):
        self.page.get_by_role("group", name=group).get_by_role("radio", name=option).check()

    def me(self):
        """Their id and name, once the page has made them a player."""
        self.page.wait_for_function("() => localStorage['knockwood.player']", polling=30)
        return self.page.request.post(f"{self.url}/api/v1/session").json()

    def search(self, people_only=True):
        self.visit("/")
        self.follow("Play ranked")
        self.page.get_by_role("switch", name="People only").set_checked(people_only)
        self.follow("Quick, to 50")

    def open_room(self, pace="No clock"):
        """Returns the room's link."""
        self.visit("/friend")
        self.choose("Pace", pace)
        self.button("Create room").click()
        return self.field("Link to the room").input_value()

    def join(self, link):
        self.page.goto(link)
        self.button("Join and play").click()
        self.wait_for_cards()

    def wait_for_cards(self):
        expect(self.hand).to_have_count(10)

    def open_chat(self):
        self.page.get_by_role("button", name=re.compile("^Chat")).click()

    def react(self, sticker_or_reaction):
        self.open_chat()
        self.button(sticker_or_reaction).click()

    def write(self, message):
        self.open_chat()
        self.field("Message").fill(message)
        self.field("Message").press("Enter")
        expect(self.messages).to_contain_text(message)
        self.button("Close").click()

    def submit(self, button, **fields):
        """Fill in a form. `new_password` is the field labelled New password."""
        for name, value in fields.items():
            self.field(name.replace("_", " ").capitalize()).fill(value)
        self.button(button).click()


class Cable:
    """Carries a page's sockets to the real server, until it is cut or starts `losing` messages."""

    def __init__(self, page):
        self.losing = set()
        self._whole = True
        self._ends = []
        page.route_web_socket(re.compile("/socket$"), self._carry)

    def _carry(self, socket):
        if not self._whole:
            socket.close()
            return
        server = socket.connect_to_server()
        socket.on_message(lambda text: "up" in self.losing or server.send(text))
        server.on_message(lambda text: "down" in self.losing or socket.send(text))
        self._ends += server, socket

    def cut(self):
        self._whole = False
        while self._ends:
            self._ends.pop().close()

    def mend(self):
        self._whole = True
        self.losing = set()


def pair(*players):
    for player in players:
        player.search()
    for player in players:
        player.wait_for_cards()


def idle(player, asked):
    """Answer without ever knocking, and throw away the lowest card."""
    if asked == "discard":
        player.discard(min(player.cards(), key=lambda card: "A23456789TJQK".index(card[0])))
    else:
        player.answer(asked)


def next_to_act(*players):
    """Whoever is being asked for something, and what. `(None, None)` once all have finished."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        asked = {player: player.asked() for player in players}
        for player, question in asked.items():
            if question not in (None, "nothing"):
                return player, question
        if set(asked.values()) == {"nothing"}:
            return None, None
        players[0].page.wait_for_timeout(150)
    raise AssertionError("Nobody is being asked to do anything.")
