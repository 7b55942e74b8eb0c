"""Measures one state of a page after another, at each size of screen and of text."""

import json
from pathlib import Path

from playwright.sync_api import expect

SIZES = [(320, 568), (360, 560), (360, 640), (640, 360), (667, 375)]
TRANSLATED_SIZES = [(360, 640), (640, 360)]
TEXT_SIZES = ["100%", "150%"]
MEASURE = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
MESSAGES = Path(__file__).parents[2] / "web/messages"


class Survey:
    """Gathers the faults of each state, so that one run lists them all."""

    def __init__(self, page, language):
        self.page = page
        self.english = language == "en"
        self.faults = {}
        page.add_init_script(f"window.measureLayout = {MEASURE}")
        self._text_sizes = TEXT_SIZES[::-1]
        self.words = {
            key: message
            for file in (MESSAGES / language).glob("*.json")
            for key, message in json.loads(file.read_text(encoding="utf-8")).items()
        }

    def button(self, key):
        return self.page.get_by_role("button", name=self.words[key], exact=True)

    def measure(self, state, sizes=None):
        self.page.locator('main[data-busy="false"]').wait_for()
        for width, height in sizes or (SIZES if self.english else TRANSLATED_SIZES):
            self.page.set_viewport_size({"width": width, "height": height})
            # Starting with the size that the text already has saves half of the restyling.
            self._text_sizes.reverse()
            for text in self._text_sizes:
                for fault in self.page.evaluate("(size) => measureLayout(size)", text):
                    where = self.faults.setdefault(f"{state}: {fault}", [])
                    where.append(f"{width}x{height} at {text}")

    def measure_with(self, english):
        """The run in English shows that the staged state is the one meant."""
        if self.english:
            expect(self.page.locator("body")).to_contain_text(english)
        self.measure(english)

    def measure_dialog(self, *buttons):
        for key in buttons:
            self.button(key).click()
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.measure(buttons[-1])
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def report(self):
        return "\n".join(f"{fault} ({', '.join(where)})" for fault, where in self.faults.items())
