"""A phone whose catalogue is the stretched pseudo-language of web/catalogues/pseudo.js."""

import re
import unicodedata
from pathlib import Path

from tests.e2e.online_page import OnlinePage
from tests.e2e.quick_play import COOKIE

_FAULTS = Path(__file__).with_name("language_faults.js").read_text(encoding="utf-8")
_NEVER_TRANSLATED = ["Knockwood", "Rabbit", "Hedgehog", "Badger", "Fox", "Owl"]
_SETTLED = """() => document.querySelector('h1, main')
    && !document.querySelector('.skeleton, main.waiting, [aria-busy="true"]')"""
_GO = """(route) => new Promise((done) => {
    if (location.hash === `#${route}`) return done();
    addEventListener('hashchange', () => requestAnimationFrame(done), { once: true });
    location.hash = route;
})"""


def stretched(english):
    accented = re.sub("(?i)[aeiou]", lambda v: f"{v[0]}\u0301{v[0].lower()}\u0301", english)
    return unicodedata.normalize("NFC", accented)


class PseudoReader(OnlinePage):
    """Things are asked for by their English names. `look` notes what is wrong with the screen."""

    def __init__(self, page, server):
        super().__init__(page, server.url)
        self.data_dir = server.data_dir
        self.names = list(_NEVER_TRANSLATED)
        self.faults, self.seen, self._loading = {}, set(), set()
        page.on("request", lambda request: self._loading.add(request))
        for end in "requestfinished", "requestfailed":
            page.on(end, lambda request: self._loading.discard(request))
        self.me = self.call("POST", "/session")
        self.names.append(self.me["name"])
        self.token = next(c["value"] for c in page.context.cookies() if c["name"] == COOKIE)
        page.goto(self.url)

    def call(self, method, path, body=None):
        response = self.page.request.fetch(f"{self.url}/api/v1{path}", method=method, data=body)
        assert response.ok, response.text()
        return response.json() if response.body() else None

    def find(self, role, english):
        return self.page.get_by_role(role, name=stretched(english)).last

    def button(self, name):
        return self.page.get_by_role("button", name=stretched(name), exact=True).last

    def field(self, label):
        return self.page.get_by_label(stretched(label), exact=True).last

    def text(self, words):
        return self.page.get_by_text(stretched(words)).first

    def look(self, route=None):
        if route:
            self.page.evaluate(_GO, route)
            # The screen may rewrite its address, as the lesson does.
            self.seen.add(route)
        while self.page.wait_for_function(_SETTLED, polling=30) and self._loading:
            self.page.wait_for_timeout(80)
        here = self.page.evaluate("location.hash.slice(1) || '/'")
        self.seen.add(here)
        names = sorted(self.names, key=len, reverse=True)
        for fault in self.page.evaluate(_FAULTS, names):
            self.faults.setdefault(fault, here)

    def press(self, button):
        self.find("button", button).click()
        self.look()

    def peek(self, *buttons):
        """Opens each dialog, looks at it, and closes it."""
        for button in buttons:
            self.press(button)
            self.page.keyboard.press("Escape")
            self.dialog.wait_for(state="detached")

    def each_option(self):
        """Looks at the screen under each of its radio buttons."""
        for option in self.page.get_by_role("radio").all():
            option.check()
            self.look()
