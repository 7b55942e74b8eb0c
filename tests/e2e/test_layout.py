"""Every state of the table, on the smallest screens and with large cards and text.

No words or controls may be cut or covered. Each state is staged once, and the page then resized.
"""

from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from knockwood.game.rules import Rules
from knockwood.server.rooms.kind import PRIVATE
from knockwood.server.stakes.kind import STAKE
from knockwood.table.clock import TimeControl
from knockwood.table.messages import Seated, Seating
from tests.e2e.staged_table import StackedDeck, StagedTable
from tests.e2e.table_page import DESKTOP, PHONE

SIZES = [(320, 568), (360, 560), (360, 640), (640, 360), (667, 375)]
TEXT_SIZES = ["100%", "150%"]
MEASURE = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")

GUEST = Seated(name="Brave Sunflower 4820", avatar="panda")
PRACTICE = Seating(
    kind="practice", players=(GUEST, Seated(name="Hedgehog", avatar="hedgehog", bot="casual"))
)
RATED = (
    Seated(name="Brave Sunflower 4820", avatar="panda", rating=1526, provisional=True),
    Seated(name="Cheerful Hedgehog 12", avatar="hedgehog", rating=1840, connected=False),
)
DOUBLING = Rules(oklahoma=True, spades_double=True, open_pile=True, big_gin=True, target=500)
LONG_HINT = (
    "A knock with 10 risks an undercut: they probably have about 12 deadwood, and may lay off "
    "{TS}, {TH}, {TD} or 3 others. They picked up {QD} and {QH}, so they may well want {JD}."
)

NEAR_GIN = "AS 2S 3S 4C 4H 4D 9C TC JC KD"
LOOSE = "AS 2S 3S 4C 4H 4D 9C TC AD KD"
FAR_FROM_IT = "5S 6S KS 7C 8H QD QH KH 6D TD"
TURN = StackedDeck("AS 2S 3S 4C 4H 4D 9C TC JC 2D", FAR_FROM_IT, "TS JD QC")
TO_THE_DRAW = "pass", "take", "discard TD"

# For each: the two hands, the upcard, the knock that follows taking it, and the rules.
SHOWDOWNS = {
    "Knock!": (LOOSE, "4S 5S 6S QC KC 8C QH KH 6D TD", "JC", "knock KD", Rules()),
    "Undercut! Hedgehog scores 25": (
        *(LOOSE, "4S 5S 6S QC KC 7H 8H 9H TH AC", "JC", "knock KD", Rules()),
    ),
    "Undercut! Hedgehog scores 66": (
        *("8S 9S JS 4C 4H 4D 9C TC JC 9D", "5S 6S 7S QC KC 7H 8H 9H TH AC", "TS"),
        *("knock JS", DOUBLING),
    ),
    "Gin! You score 111": (NEAR_GIN, FAR_FROM_IT.replace("6D", "TH"), "QC", "knock KD", Rules()),
    "Gin! You score 214": (
        *("8S 9S JS 4C 4H 4D 9C TC JC KD", FAR_FROM_IT, "TS", "knock KD", DOUBLING),
    ),
    "Big gin!": ("8S 9S JS 4C 4H 4D 9C TC JC QC", FAR_FROM_IT, "TS", "big-gin", DOUBLING),
}


class Survey:
    """Gathers the faults of each state, so that one run lists them all."""

    def __init__(self, page):
        self.page = page
        self.faults = {}

    def measure(self, state, sizes=SIZES):
        self.page.locator('main[data-busy="false"]').wait_for()
        for width, height in sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            for text in TEXT_SIZES:
                for fault in self.page.evaluate(MEASURE, text):
                    where = self.faults.setdefault(f"{state}: {fault}", [])
                    where.append(f"{width}x{height} at {text}")

    def measure_with(self, words, sizes=SIZES):
        expect(self.page.locator("body")).to_contain_text(words)
        self.measure(words, sizes)

    def measure_dialog(self, *buttons):
        for name in buttons:
            self.page.get_by_role("button", name=name).click()
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.measure(buttons[-1])
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("dialog")).to_have_count(0)


def turns(survey, table):
    table.stage(TURN, DOUBLING, PRACTICE)
    survey.measure_with("Take the upcard")
    table.stage(TURN, DOUBLING, PRACTICE, "pass")
    survey.measure_with("is thinking")
    table.stage(TURN, DOUBLING, PRACTICE, *TO_THE_DRAW)
    survey.measure_with("draw or take")
    hint(survey, table, "take")

    table.stage(TURN, DOUBLING, PRACTICE, *TO_THE_DRAW, "draw", "discard JD", "take", "discard QH")
    table.apply(0, "draw")
    table.card("9C").click()
    table.card("AS").click()
    expect(table.knock_button()).to_have_count(2)
    survey.measure("Discard, Knock and Gin")
    hint(survey, table, "discard JC")


def hint(survey, table, move):
    answer = {"move": move, "reason": LONG_HINT}
    table.page.route("**/staged/hint", lambda route: route.fulfill(json=answer), times=1)
    table.button("Hint").click()
    advice = table.page.get_by_text("risks an undercut")
    advice.wait_for()
    survey.measure(f"A hint to {move}")
    advice.tap()
    if advice.is_visible():
        survey.faults[f"A tap does not close the hint to {move}"] = []
        table.button("Hint").click()


def online(survey, table):
    stake = Seating(kind="stake", capabilities=STAKE.capabilities, players=RATED, stake=1000)
    table.stage(TURN, Rules(), stake, *TO_THE_DRAW, clock=TimeControl(turn=0, reserve=600_000))
    survey.measure_with("Pot")

    room = Seating(kind="private", capabilities=PRIVATE.capabilities, players=RATED, spectators=200)
    late = ["pass", "pass", *["draw", "discard drawn"] * 26]
    table.stage(TURN, DOUBLING, room, *late, clock=TimeControl(turn=90_000))
    survey.measure_with("3 draws left")
    survey.measure_dialog("Chat")
    table.stage(TURN, Rules(), room, *TO_THE_DRAW, seat=None)
    survey.measure_with("Watching")


def showdowns(survey, table):
    for title, (own, other, upcard, knock, rules) in SHOWDOWNS.items():
        table.stage(StackedDeck(own, other, upcard), rules, PRACTICE, "take", knock)
        survey.measure_with(title)

    own, other, upcard, knock, rules = SHOWDOWNS["Undercut! Hedgehog scores 66"]
    room = Seating(kind="private", capabilities=PRIVATE.capabilities, players=RATED)
    table.stage(StackedDeck(own, other, upcard), rules, room, "take", knock, seat=None)
    survey.measure_with("Waiting for the next hand")
    table.stage(TURN, Rules(), PRACTICE, "pass", "pass", *["draw", "discard drawn"] * 29)
    survey.measure_with("The stock ran down")


def dialogs_and_the_final_score(survey, table):
    deck = StackedDeck("AS 2S 3S 4S 4H 4D 9C TC KD 2D", FAR_FROM_IT, "JC")
    table.stage(deck, Rules(target=50, open_pile=True), PRACTICE, "take")
    expect(table.card("JC")).to_have_accessible_name("jack of clubs, in a run, new")
    for way in ["Knock"], ["Knock", "Choose another"], ["See pile"], ["Menu"]:
        survey.measure_dialog(*way)
    for item in "Settings", "How to play", "Resign":
        survey.measure_dialog("Menu", item)
    survey.measure("The score pad", [tuple(DESKTOP["viewport"].values())])

    table.apply(0, "knock KD")
    table.button("Final score").click()
    survey.measure_with("Shutout bonus")
    survey.measure_dialog("Score sheet")


def beside_a_caption(survey, table):
    page, url = survey.page, table.page.url.partition("/#")[0]
    page.goto(f"{url}/#/learn/lesson")
    for words in "Welcome", "make a run":
        expect(page.get_by_role("region", name="Lesson")).to_contain_text(words)
        table.button("Go on").click()
    table.hand.first.wait_for()
    survey.measure_with("The rest is deadwood")
    table.button("Go on").click()
    survey.measure_with("a set. Tap")

    page.goto(f"{url}/#/learn/watch")
    table.button("Pause").click()
    seek = page.get_by_role("slider", name="Seek")
    seek.fill("3")
    survey.measure("The demonstration")
    seek.fill(seek.get_attribute("max"))
    table.verdict.wait_for()
    survey.measure("The demonstration's showdown")

    page.goto(f"{url}/#/shop/stickers-cheers")
    page.get_by_role("group", name="Try a sticker").wait_for()
    survey.measure("The sticker preview")


@pytest.mark.parametrize(
    ("states", "cards"),
    [
        *product([turns, online, showdowns, beside_a_caption], ["usual", "large"]),
        (dialogs_and_the_final_score, "large"),
    ],
)
def test_nothing_is_cut_or_covered(new_page, shared_server, states, cards):
    survey = Survey(new_page(PHONE, largeCards=cards == "large"))
    states(survey, StagedTable(survey.page, shared_server.url, TURN))
    report = "\n".join(f"{fault} ({', '.join(where)})" for fault, where in survey.faults.items())
    assert not report, report


def test_the_home_screen_shows_each_tiles_whole_title(new_page, shared_server):
    page = new_page(PHONE)
    page.goto(shared_server.url)
    titles = page.locator(".tile strong")
    expect(titles.filter(has_text="Stake tables")).to_be_visible()
    page.evaluate("document.fonts.ready")
    for (width, height), text in product(SIZES, TEXT_SIZES):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("size => document.documentElement.style.fontSize = size", text)
        cut = titles.evaluate_all(
            "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.innerText)"
        )
        assert not cut, f"{width}x{height} at {text}"
