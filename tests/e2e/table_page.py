"""Plays at the table by clicking, in any language, knowing only what the page shows."""

from playwright.sync_api import expect

from knockwood import deadwood

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_RANKS = "ace two three four five six seven eight nine ten jack queen king"
_SUITS = "spades", "hearts", "diamonds", "clubs"
SPOKEN = {
    letter + suit[0].upper(): f"{rank} of {suit}"
    for letter, rank in zip("A23456789TJQK", _RANKS.split(), strict=True)
    for suit in _SUITS
}

# What the page is waiting for this player to do, or null while it is not.
_ASKED = """() => {
    const has = (selector) => document.querySelector(selector);
    if (has('[data-final-score]')) return 'nothing';
    if (!has('main[data-busy="false"]')) return null;
    if (has('[data-verdict] button')) return 'move on';
    if (has('[data-card][data-next]')) return 'discard';
    if (has('[data-pile="stock"][data-next]')) return 'draw';
    return has('[data-move="pass"]') ? 'pass' : null;
}"""
_OFFER = """() => [
    document.querySelector('[data-pile="discards"]').ariaLabel,
    [...document.querySelectorAll('[data-card]')].map(({ dataset }) => dataset.card),
]"""


def start_practice(page, url, bot="Rabbit", target=None, preset=None):
    """From the home screen to the first deal."""
    page.goto(url)
    page.get_by_role("button", name="Play a bot").click()
    page.get_by_role("radio", name=bot).check()
    if preset:
        page.get_by_role("radio", name=preset).check()
    if target:
        page.locator("summary", has_text="House rules").click()
        page.get_by_role("spinbutton", name="Play to").fill(str(target))
    page.get_by_role("button", name="Deal", exact=True).click()
    return TablePage(page)


def play_badly(table):
    """Throws the most useful card on every turn, and says how many turns that was."""
    turns = 0
    while (asked := table.wait_to_be_asked()) != "move on":
        if asked == "discard":
            table.discard(max(table.discards())[1])
            turns += 1
        else:
            table.answer(asked)
    return turns


class TablePage:
    def __init__(self, page):
        self.page = page
        self.hand = page.get_by_role("toolbar").locator("[data-card]")
        self.stock = page.locator('[data-pile="stock"]')
        self.pile = page.locator('[data-pile="discards"]')
        self.deadwood = page.locator("[data-deadwood]")
        self.verdict = page.locator("[data-verdict]")
        self.final_score = page.locator("[data-final-score]")
        self.dialog = page.get_by_role("dialog")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def move(self, action):
        return self.page.locator(f'[data-move="{action}"]')

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def cards(self):
        """The hand from left to right, as in `["7H", "TS"]`."""
        return self.hand.evaluate_all("cards => cards.map((card) => card.dataset.card)")

    def asked(self):
        """`pass`, `draw`, `discard`, `move on`, `nothing` once the match is over, or None."""
        return self.page.evaluate(_ASKED)

    def wait_to_be_asked(self):
        # Looking on each frame, as is the default, would make the browser produce them.
        return self.page.wait_for_function(_ASKED, polling=30).json_value()

    def discards(self):
        """The deadwood that each legal discard leaves, and its card."""
        left = self.hand.evaluate_all(
            "all => all.map(({ dataset }) => [dataset.leaves, dataset.card])"
        )
        return [(int(deadwood), card) for deadwood, card in left if deadwood]

    def best_discard(self):
        return min(self.discards())[1]

    def discard(self, card):
        self.card(card).click()
        self.move("discard").click()

    def knock_button(self, within=None):
        if within:
            return within.locator("[data-confirm]")
        return self.move("knock").or_(self.move("big-gin"))

    def answer(self, asked):
        """Draw blind, shed the most deadwood and knock as soon as possible."""
        if asked == "pass":
            self.move("pass").click()
        elif asked == "draw":
            self.stock.click()
        elif asked == "move on":
            self.verdict.get_by_role("button").click()
        elif asked == "discard" and self.knock_button().count():
            self.knock_button().last.click()
            self.knock_button(self.dialog).click()
        elif asked == "discard":
            self.discard(self.best_discard())

    def hurry(self, asked):
        """Like `answer`, but takes a good discard, so that the hand is over sooner."""
        if asked in ("pass", "draw") and self._is_offered_a_good_card():
            self.pile.click()
        else:
            self.answer(asked)

    def _is_offered_a_good_card(self):
        """Never, on a page that is not in English."""
        label, held = self.page.evaluate(_OFFER)
        offered = [card for card, name in SPOKEN.items() if label == f"Take the {name}"]
        left = (deadwood(" ".join({*held, *offered} - {thrown})) for thrown in held)
        return bool(offered) and min(left) <= deadwood(" ".join(held)) - 5

    def play_until(self, wanted):
        """Play against a bot until the page asks for `wanted`."""
        play = self.hurry if wanted in ("move on", "nothing") else self.answer
        while (asked := self.wait_to_be_asked()) != wanted:
            assert asked != "nothing", f"The match ended before asking to {wanted}."
            play(asked)

    def play_to_the_end(self):
        self.play_until("nothing")

    def drag(self, source, target):
        source.hover()
        self.page.mouse.down()
        box = target.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=5)
        self.page.mouse.up()

    def resign(self):
        self.button("Menu").click()
        self.button("Resign…").click()
        self.button("Resign").click()
        expect(self.final_score).to_be_visible()
