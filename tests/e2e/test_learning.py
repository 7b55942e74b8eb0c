"""The lesson, the demonstration and How to play, as a newcomer meets them."""

import re

from playwright.sync_api import expect

from knockwood.game.rules import Rules
from tests.e2e.axe import assert_no_violations
from tests.e2e.staged_table import StackedDeck, StagedTable
from tests.e2e.table_page import PHONE, TablePage

SPADE_UPCARD = StackedDeck("AS 2S 3S 4S 4H 4D 9C TC KD 2D", "5S 6S QC 4C 8H 8D 8S KH 6D 7H", "7S")
ACE_UPCARD = StackedDeck("7S 2S 3S 4S 4H 4D 9C TC KD 2D", "5S 6S QC 4C 8H 8D 8S KH 6D 7H", "AS")


class ScriptedTable(TablePage):
    def __init__(self, page, name):
        super().__init__(page)
        self.announced = page.get_by_role("region", name=name).get_by_role("status")

    def reads(self, words):
        expect(self.announced).to_contain_text(words)

    def go_on(self, words):
        self.reads(words)
        self.button("Go on").click()

    def follow_pointer(self, words):
        """Press wherever the pointer is, as someone who knows none of the controls would."""
        self.reads(words)
        box = self.page.locator('[data-pointer="press"]').bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def confirm(self):
        self.knock_button(self.dialog).click()


def test_a_newcomer_finishes_the_lesson_and_sits_down_with_the_beginner(new_page, shared_server):
    page = new_page(PHONE)
    page.goto(shared_server.url)
    page.get_by_role("link", name="Learn to play").click()
    table = ScriptedTable(page, "Lesson")

    table.go_on("Welcome")
    table.go_on("make a run")
    table.go_on("The rest is deadwood")
    table.follow_pointer("Tap the nine of spades")
    expect(table.card("9S")).to_have_accessible_name(re.compile("in a set"))

    table.discard("QS")
    table.reads("Keep that one for now")
    expect(table.hand).to_have_count(11)
    expect(page.get_by_role("alert").filter(has_text=re.compile(r"\w"))).to_have_count(0)
    assert_no_violations(page)
    table.discard("KD")

    table.follow_pointer("Tap the face-down stock")
    table.reads("discard the ten of diamonds")
    for control in table.card("TD"), page.get_by_role("button", name="Discard ten"):
        expect(control).to_be_focused()
        page.keyboard.press("Enter")
    table.follow_pointer("Try the stock")

    table.reads("you may knock")
    table.card("2C").click()
    table.button("Knock").click()
    table.confirm()
    table.reads("the seven of clubs is the card to lose. Tap it, then Knock")
    page.reload()
    table.reads("you may knock")
    expect(table.hand).to_have_count(11)
    table.card("7C").click()
    table.button("Knock").click()
    table.confirm()
    table.go_on("That is a layoff")
    expect(table.verdict).to_contain_text("You score 20")
    table.follow_pointer("the difference: 20")

    table.follow_pointer("Tap Pass")
    table.go_on("You lay off")
    expect(table.verdict).to_contain_text("Undercut")
    table.follow_pointer("an undercut")

    table.follow_pointer("so pass")
    table.follow_pointer("Take the queen of diamonds")
    table.follow_pointer("called gin")
    table.confirm()
    table.follow_pointer("Tap Final score")
    expect(table.final_score).to_contain_text("You win")

    table.button("Play Rabbit").click()
    expect(page).to_have_url(re.compile("#/match/"))
    expect(page.locator('[data-seat="far"]')).to_contain_text("Rabbit")
    page.go_back()
    expect(page.get_by_role("link", name="Learn", exact=True)).to_be_visible()
    expect(page.get_by_role("link", name="Learn to play")).to_have_count(0)


def test_the_demonstration_plays_pauses_and_seeks(new_page, shared_server):
    page = new_page(theme="dark", speed="normal")
    page.goto(f"{shared_server.url}/#/learn/guide")
    page.get_by_role("heading", name="How to play").wait_for()
    assert_no_violations(page)
    page.get_by_role("link", name="Back").click()
    watch = page.get_by_role("link", name="Watch how to play")
    watch.wait_for()
    assert_no_violations(page)
    watch.click()
    table = ScriptedTable(page, "Demonstration")
    seek = page.get_by_role("slider", name="Seek")

    table.button("Pause").click()
    seek.fill("12")
    table.reads("the queen of diamonds makes a set")
    expect(table.deadwood).to_have_text("33")
    assert_no_violations(page)
    expect(seek).to_have_value("12")

    seek.press("Space")
    table.reads("You knock")
    expect(table.deadwood).to_have_text("13")

    seek.press("End")
    expect(page.get_by_text("Knock! You score 11")).to_be_visible()
    table.button("Watch again").click()
    table.button("Pause").click()
    expect(table.deadwood).to_have_text("57")
    paused_at = int(seek.input_value())
    page.keyboard.press("ArrowRight")
    expect(seek).to_have_value(str(paused_at + 1))


def how_to_play(page, server, rules, deck=SPADE_UPCARD):
    table = StagedTable(page, server.url, deck, rules)
    table.button("Menu").click()
    table.button("How to play").click()
    return table, page.get_by_role("dialog", name="How to play")


def test_how_to_play_at_a_table_follows_its_house_rules(page, shared_server):
    rules = Rules(target=75, knock_limit=5, gin_bonus=40, undercut_bonus=15, big_gin=True)
    table, guide = how_to_play(page, shared_server, rules)

    for words in "first to 75 points", "5 or less", "You knock with 1", "big gin":
        expect(guide).to_contain_text(words)
    expect(guide).to_contain_text(re.compile(r"15\s*undercut bonus\s*=\s*16\s*points"))
    expect(guide).to_contain_text(re.compile(r"40\s*gin bonus\s*=\s*66\s*points"))
    assert_no_violations(page)

    page.keyboard.press("Escape")
    table.pile.click()
    expect(table.hand).to_have_count(11)


def test_how_to_play_gives_an_oklahoma_hand_its_own_terms(page, shared_server):
    _, guide = how_to_play(page, shared_server, Rules.preset("oklahoma"))
    expect(guide).to_contain_text("knock with 7 or less, for double points")
    expect(guide).to_contain_text("You knock with 7")
    expect(guide).to_contain_text(re.compile(r"× *2\s*spade upcard\s*=\s*26\s*points"))


def test_how_to_play_has_only_a_doubled_gin_to_show_under_the_ace_of_spades(page, shared_server):
    _, guide = how_to_play(page, shared_server, Rules.preset("oklahoma"), ACE_UPCARD)
    expect(guide).to_contain_text("Nobody may knock in this hand")
    expect(guide).not_to_contain_text("You knock with")
    expect(guide).to_contain_text(re.compile(r"× *2\s*spade upcard\s*=\s*102\s*points"))


def test_how_to_play_leaves_knocking_out_of_straight_gin(page, shared_server):
    _, guide = how_to_play(page, shared_server, Rules.preset("straight"))
    expect(guide).to_contain_text("There is no knocking")
    expect(guide.get_by_text(re.compile("Knocking|An undercut|Knock early"))).to_have_count(0)
