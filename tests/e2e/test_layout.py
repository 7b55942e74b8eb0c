"""Every state of the table, on the smallest screens and with large cards and text.

No words or controls may be cut or covered. Each state is staged once, and the page then resized.
German, whose words are the longest, is measured at two of the sizes.
"""

from dataclasses import asdict, replace
from itertools import product

import pytest
from playwright.sync_api import expect

from knockwood.coach.hints import Hint
from knockwood.coach.sentences import in_english, say
from knockwood.game.rules import Rules
from knockwood.server.rooms.kind import PRIVATE
from knockwood.server.stakes.kind import STAKE
from knockwood.table.clock import TimeControl
from knockwood.table.messages import Seated, Seating
from knockwood.table.pace import RELAXED
from tests.e2e.layout_survey import SIZES, TEXT_SIZES, Survey
from tests.e2e.staged_table import StackedDeck, StagedTable
from tests.e2e.table_page import DESKTOP, PHONE

pytestmark = pytest.mark.pictures

GUEST = Seated(name="Brave Sunflower 4820", avatar="panda")
PRACTICE = Seating(
    kind="practice", players=(GUEST, Seated(name="Hedgehog", avatar="hedgehog", bot="casual"))
)
RATED = (
    Seated(name="Brave Sunflower 4820", avatar="panda", rating=1526, provisional=True),
    Seated(name="Cheerful Hedgehog 12", avatar="hedgehog", rating=1840, connected=False),
)
FRIENDS = GUEST, replace(RATED[1], player_id="hedgehog", rating=None)
DOUBLING = Rules(oklahoma=True, spades_double=True, open_pile=True, big_gin=True, target=500)
LONG_HINT = [
    say("near_reject", all_of=["TS", "TH"], card="TD", other="JD", safer=12, risk=45),
    say("more_outs", card="TD", other="JD", count=4, all_of=["9D", "JS", "JH", "QD"], instead=1),
]
DAY = 86_400_000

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
    answer = asdict(Hint(move, in_english(LONG_HINT), LONG_HINT))
    table.page.route("**/staged/hint", lambda route: route.fulfill(json=answer), times=1)
    survey.button("coach.hint").click()
    advice = table.page.locator(".hint .paper")
    advice.wait_for()
    survey.measure(f"A hint to {move}")
    advice.tap()
    if advice.is_visible():
        survey.faults[f"A tap does not close the hint to {move}"] = []
        survey.button("coach.hint").click()


def online(survey, table):
    stake = Seating(kind="stake", capabilities=STAKE.capabilities, players=RATED, stake=1000)
    table.stage(TURN, Rules(), stake, *TO_THE_DRAW, clock=TimeControl(turn=0, reserve=600_000))
    survey.measure_with("Pot")

    room = Seating(kind="private", capabilities=PRIVATE.capabilities, players=RATED, spectators=200)
    late = ["pass", "pass", *["draw", "discard drawn"] * 26]
    table.stage(TURN, DOUBLING, room, *late, clock=RELAXED)
    survey.measure_with("3 draws left")
    survey.measure_dialog("chat.title")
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


def hollywood(survey, table):
    rules = replace(DOUBLING, hollywood=True)
    own, other, upcard, knock, _ = SHOWDOWNS["Gin! You score 214"]
    deck, gin = StackedDeck(own, other, f"{upcard} JD QC"), ("take", knock)
    hand = *gin, "next hand"

    table.stage(deck, rules, PRACTICE, *hand * 6, *TO_THE_DRAW)
    survey.measure_with("draw or take")
    hint(survey, table, "take")
    survey.measure_dialog("score.sheet")
    survey.measure("Hollywood's score pad", [tuple(DESKTOP["viewport"].values())])
    table.stage(deck, rules, PRACTICE, *hand * 4, *gin)
    survey.measure_with("Entered in games 1, 2, and 3. That wins game 1.")

    room = Seating(kind="private", capabilities=PRIVATE.capabilities, players=FRIENDS)
    table.stage(deck, rules, room, *hand * 8, *gin)
    table.move("finish").click()
    survey.measure_with("3 games to 0")


def slow(survey, table):
    room = Seating(kind="private", capabilities=PRIVATE.capabilities, players=FRIENDS, pace="3d")
    table.stage(None, Rules(), room)
    survey.button("table.abort").wait_for()
    survey.measure_with("You can leave now")
    table.stage(None, Rules(), room, f"pledge {'a' * 64}", f"pledge {'b' * 64}")
    survey.button("slow.other_device.deal").wait_for()
    survey.measure("Begun on another device")
    table.stage(TURN, Rules(), room, *TO_THE_DRAW, now=3 * DAY - 1_800_000)
    survey.measure_with("30 minutes left")
    table.stage(TURN, Rules(), room, "pass", now=DAY)
    survey.measure_with("2 days left")
    table.stage(TURN, Rules(), replace(room, pace="none"), "pass", now=30 * DAY)
    survey.measure_with("Claim the win")


def dialogs_and_the_final_score(survey, table):
    deck = StackedDeck("AS 2S 3S 4S 4H 4D 9C TC KD 2D", FAR_FROM_IT, "JC")
    table.stage(deck, Rules(target=50, open_pile=True), PRACTICE, "take")
    if survey.english:
        expect(table.card("JC")).to_have_accessible_name("jack of clubs, in a run, new")
    survey.measure_dialog("table.move.knock", "table.knock.choose")
    for button in "table.move.knock", "table.pile.see", "table.menu":
        survey.measure_dialog(button)
    for item in "common.settings", "common.how_to_play", "table.resign.open":
        survey.measure_dialog("table.menu", item)
    survey.measure("The score pad", [tuple(DESKTOP["viewport"].values())])

    table.apply(0, "knock KD")
    table.move("finish").click()
    survey.measure_with("Shutout bonus")
    survey.measure_dialog("score.sheet")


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
    ("states", "cards", "language"),
    [
        *product([turns, online, showdowns, beside_a_caption], ["usual", "large"], ["en"]),
        *product([dialogs_and_the_final_score, hollywood, slow], ["large"], ["en", "de"]),
        *product([turns, online, showdowns], ["large"], ["de"]),
    ],
)
def test_nothing_is_cut_or_covered(new_page, shared_server, states, cards, language):
    survey = Survey(new_page(PHONE, largeCards=cards == "large", language=language), language)
    states(survey, StagedTable(survey.page, shared_server.url, TURN))
    assert not survey.report(), survey.report()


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
