"""The table for everyone: by keyboard, by screen reader, and with the settings turned up."""

import pytest
from playwright.sync_api import expect

from knockwood.game.rules import Rules
from tests.e2e.axe import assert_no_violations
from tests.e2e.staged_table import StackedDeck, StagedTable
from tests.e2e.table_page import DESKTOP, PHONE, TablePage, start_practice

DECK = StackedDeck("AS 2S 3S 4S 4H 4D 9C TC KD 2D", "5S 6S QC 4C 8H 8D 8S KH 6D 7H", "QS JC")


@pytest.fixture
def server(shared_server):
    return shared_server


def tab_to(page, target):
    target.wait_for()
    for _ in range(40):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}")


def press(page, target):
    tab_to(page, target)
    page.keyboard.press("Enter")


@pytest.mark.pictures
@pytest.mark.parametrize(("device", "theme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_no_screen_has_an_axe_violation(new_page, server, device, theme):
    page = new_page(device, theme=theme)

    def check_dialog(opener):
        page.get_by_role("button", name=opener).click()
        assert_no_violations(page)
        page.keyboard.press("Escape")

    page.goto(server.url)
    check_dialog("Settings")
    assert_no_violations(page)
    page.get_by_role("button", name="Play a bot").click()
    page.locator("summary").click()
    assert_no_violations(page)

    table = StagedTable(page, server.url, DECK, Rules(target=1, open_pile=True))
    check_dialog("See pile")
    check_dialog("Menu")
    table.button("Pass").click()
    expect(table.button("Pass")).to_have_count(0)
    table.opponent("pass")
    table.play_until("discard")
    table.card("KD").click()
    assert_no_violations(page)

    table.button("Knock").click()
    table.button("Choose another layout").click()
    assert_no_violations(page)
    table.knock_button(table.dialog).click()
    table.wait_to_be_asked()
    assert_no_violations(page)

    table.button("Final score").click()
    assert_no_violations(page)
    check_dialog("Score sheet")


def test_a_whole_match_is_played_by_keyboard(page, server):
    table = TablePage(page)
    page.goto(server.url)
    press(page, page.get_by_role("button", name="Play a bot"))
    press(page, page.locator("summary"))
    tab_to(page, page.get_by_role("spinbutton", name="Play to"))
    page.keyboard.type("1")
    press(page, table.button("Deal"))

    while (asked := table.wait_to_be_asked()) != "nothing":
        if asked == "pass":
            press(page, table.button("Pass"))
        elif asked == "discard" and table.knock_button().count():
            press(page, table.knock_button().last)
            press(page, table.knock_button(table.dialog))
        elif asked == "discard":
            drawn = page.locator("[data-card][data-next]")
            expect(drawn).to_be_focused()
            cards = table.cards()
            steps = cards.index(table.best_discard()) - cards.index(
                drawn.get_attribute("data-card")
            )
            for key in [*["ArrowRight"] * (steps % len(cards)), "Enter", "Enter"]:
                page.keyboard.press(key)
        else:
            expect(
                table.stock if asked == "draw" else table.verdict.locator("button")
            ).to_be_focused()
            page.keyboard.press("Enter")

    expect(table.final_score.get_by_role("heading")).to_be_focused()


def test_the_keyboard_moves_a_card_along_the_hand(page, server):
    table = StagedTable(page, server.url, DECK)
    first, second, *rest = table.cards()
    tab_to(page, table.hand.first)
    page.keyboard.press("Shift+ArrowRight")
    assert table.cards() == [second, first, *rest]
    expect(table.card(first)).to_be_focused()


def test_holding_enter_presses_one_thing(page, server):
    table = StagedTable(page, server.url, DECK)
    table.apply(0, "pass")
    table.opponent("pass")
    expect(table.stock).to_be_focused()
    page.keyboard.down("Enter")
    expect(table.card("JC")).to_be_focused()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(table.card("JC")).to_have_attribute("aria-pressed", "false")
    assert table.commands == ["draw"]


def test_focus_is_kept_when_what_had_it_goes(page, server):
    table = StagedTable(page, server.url, DECK)
    for item, title in ("Settings",) * 2, ("How to play",) * 2, ("Resign…", "Resign the match?"):
        press(page, table.button("Menu"))
        press(page, table.button(item))
        expect(table.dialog).to_have_accessible_name(title)
        page.keyboard.press("Escape")
        expect(table.button("Menu")).to_be_focused()

    table.apply(0, "pass")
    table.opponent("pass")
    table.play_until("discard")
    press(page, table.button("Knock"))
    press(page, table.button("Choose another layout"))
    expect(table.dialog.get_by_role("radio", checked=True)).to_be_focused()
    page.keyboard.press("Escape")
    expect(table.button("Knock")).to_be_focused()


def test_cards_and_the_opponents_moves_are_spoken(page, server):
    table = StagedTable(page, server.url, DECK)
    expect(table.card("2S")).to_have_accessible_name("two of spades, in a run")
    expect(table.pile).to_have_accessible_name("Take the queen of spades")
    announced = page.get_by_role("status")

    table.apply(0, "pass")
    table.opponent("take", "discard 7H")
    turn = "Fox took the queen of spades, discarded the seven of hearts. Your turn"
    expect(announced.filter(has_text=turn)).to_have_count(1)
    table.stock.click()
    expect(announced.filter(has_text="You drew the jack of clubs")).to_have_count(1)


def test_the_tab_shows_when_it_is_your_turn(page, server):
    table = StagedTable(page, server.url, DECK)
    expect(page).to_have_title("● Your turn · Knockwood")
    table.button("Pass").click()
    expect(page).to_have_title("Gin Rummy · Knockwood")


def test_large_cards_give_a_small_phone_full_size_targets(new_page, server):
    page = new_page(PHONE)
    table = start_practice(page, server.url)
    table.play_until("discard")
    table.button("Menu").click()
    table.button("Settings").click()
    page.get_by_role("switch", name="Large cards").check()
    page.reload()

    expect(table.hand).to_have_count(11)
    sides = page.get_by_role("button").evaluate_all(
        "buttons => buttons.map((button) => Math.min(button.offsetWidth, button.offsetHeight))"
    )
    assert min(sides) >= 44


def test_the_four_colour_deck_gives_each_suit_its_own_colour(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Settings").click()
    sample = page.locator("dialog svg.card")
    colours = "cards => new Set(cards.map((card) => getComputedStyle(card).fill)).size"
    assert sample.evaluate_all(colours) == 2
    page.get_by_role("switch", name="Four-colour deck").check()
    assert sample.evaluate_all(colours) == 4
