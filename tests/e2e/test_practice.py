"""A match against a bot, played the way a person plays it."""

import hashlib
import re

import pytest
from playwright.sync_api import expect

from knockwood.game.rules import Rules
from tests.e2e.staged_table import StackedDeck, StagedTable
from tests.e2e.table_page import DESKTOP, PHONE, TablePage, start_practice
from tests.support.games import drawn_down_to, stacked

# After the jack of clubs, the four of spades can serve in the run or in the set.
TWO_LAYOUTS = StackedDeck("AS 2S 3S 4S 4H 4D 9C TC KD 2D", "5S 6S QC 4C 8H 8D 8S KH 6D 7H", "JC")
ONE_FROM_GIN = StackedDeck("AS 2S 3S 4C 4H 4D 9C TC JC KD", "5S 6S KS 7C 8H 8D 8S KH 6D 7H", "QC")


@pytest.fixture
def server(shared_server):
    return shared_server


def ready_to_discard(page, server, deck, **options):
    table = StagedTable(page, server.url, deck, **options)
    expect(table.knock_button()).to_have_count(0)
    table.pile.click()
    assert table.wait_to_be_asked() == "discard"
    return table


@pytest.mark.pictures
@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_whole_match_is_played_by_clicking(new_page, server, device):
    page = new_page(device)
    hosts = set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    table = start_practice(page, server.url, target=20)
    table.play_to_the_end()

    scores = [int(score) for score in page.locator("[data-seat] .score").all_inner_texts()]
    theirs, ours = scores
    assert max(scores) >= 20
    heading = table.final_score.get_by_role("heading")
    expect(heading).to_have_text("You win!" if ours > theirs else "Rabbit wins")
    hand_points = table.final_score.get_by_role("row", name="Hand points").get_by_role("cell")
    expect(hand_points).to_have_text([str(ours), str(theirs)])
    expect(table.final_score.get_by_role("row", name="Game bonus")).to_contain_text("100")

    table.button("Score sheet").click()
    expect(table.dialog.get_by_role("row").last.get_by_role("cell")).to_have_text(
        [str(ours), str(theirs)]
    )
    table.button("Close").click()

    finished = page.url
    table.button("Rematch").click()
    expect(page).not_to_have_url(finished)
    expect(table.hand).to_have_count(10)
    assert hosts == {server.url.split("/")[2]}


def test_the_first_deal_is_two_taps_from_home_and_shows_the_cut(new_page, server):
    page = new_page(PHONE, speed="normal", reducedMotion=False)
    page.goto(server.url)
    # The cut is on show for only a moment, so the page itself watches for it.
    page.evaluate("""() => new MutationObserver(() => {
        window.sawTheCut ||= document.body.textContent.includes('The cut:');
    }).observe(document.body, { subtree: true, childList: true, characterData: true })""")
    page.get_by_role("button", name="Play a bot").tap()
    page.get_by_role("button", name="Deal", exact=True).tap()
    expect(TablePage(page).hand).to_have_count(10)
    assert page.evaluate("window.sawTheCut")


def test_cards_travel_for_a_move_but_not_for_a_turn_of_the_phone(new_page, server):
    page = new_page(PHONE, speed="normal", reducedMotion=False)
    table = StagedTable(page, server.url, TWO_LAYOUTS)
    table.wait_to_be_asked()
    page.evaluate("""() => addEventListener('transitionrun', ({ target }) => {
        window.travelled ||= target.matches('.piece') && target.getAnimations().length > 0;
    })""")
    before = table.stock.bounding_box()
    page.set_viewport_size({"width": 640, "height": 360})
    page.evaluate("async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame) }")
    assert table.stock.bounding_box() != before
    assert not page.evaluate("window.travelled")

    # So long that the journey is still under way when the page is told of it.
    page.evaluate(
        "document.querySelector('.piece').parentNode.style.setProperty('--travel', '60s')"
    )
    table.pile.click()
    page.wait_for_function("() => window.travelled")


def test_the_browser_keeps_its_part_of_the_shuffle(page, server):
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    start_practice(page, server.url).wait_to_be_asked()

    [kept] = page.evaluate("JSON.parse(localStorage['knockwood.shuffles'])")
    pledge = hashlib.sha256(bytes.fromhex(kept["contribution"])).hexdigest()
    for part in kept["commitment"], kept["contribution"], pledge, '"verifiable":true':
        assert part in frames[-1]


def test_cards_are_dragged_to_draw_and_to_discard(page, server):
    table = start_practice(page, server.url)
    table.play_until("draw")
    before = table.cards()

    table.drag(table.stock, table.hand.nth(5))
    assert table.wait_to_be_asked() == "discard"
    [drawn] = set(table.cards()) - set(before)
    expect(table.card(drawn)).to_have_accessible_name(re.compile(", new"))

    table.drag(table.card(drawn), table.pile)
    expect(table.card(drawn)).to_have_count(0)


def test_the_players_own_order_stays_put(page, server):
    table = StagedTable(page, server.url, TWO_LAYOUTS)
    first, *rest = table.cards()
    table.drag(table.hand.first, table.hand.last)
    assert table.cards() == [*rest, first]

    table.pile.click()
    table.wait_to_be_asked()
    assert table.cards() == [*rest, first, "JC"]

    table.discard("KD")
    expect(table.hand).to_have_count(10)
    page.reload()
    expect(table.hand).to_have_count(10)
    assert table.cards() == [card for card in [*rest, first, "JC"] if card != "KD"]


def test_an_undone_discard_returns_to_its_place_in_the_players_own_order(page, server):
    table = ready_to_discard(page, server, TWO_LAYOUTS)
    table.drag(table.card("KD"), table.hand.nth(2))
    order = table.cards()
    table.discard("KD")
    expect(table.hand).to_have_count(10)
    table.opponent("draw", "discard KH")
    table.wait_to_be_asked()
    table.drag(table.hand.last, table.hand.first)

    table.button("Undo").click()
    expect(table.hand).to_have_count(11)
    assert table.cards() == [order[-1], *order[:-1]]


def test_the_hand_sorts_by_melds_suit_or_rank(page, server):
    table = StagedTable(page, server.url, TWO_LAYOUTS)
    assert " ".join(table.cards()[6:]) == "2D 9C TC KD"
    table.button("Sort: Melds").click()
    assert " ".join(table.cards()) == "AS 2S 3S 4S 4H 9C TC 2D 4D KD"
    table.button("Sort: Suit").click()
    assert " ".join(table.cards()) == "AS 2S 2D 3S 4S 4H 4D 9C TC KD"


def test_one_stray_tap_never_discards_knocks_or_resigns(new_page, server):
    table = ready_to_discard(new_page(PHONE), server, TWO_LAYOUTS)
    for target in table.pile, table.stock, *table.hand.all():
        target.tap(force=True)
    table.button("Knock").dblclick()
    table.button("Not yet").tap()
    table.button("Menu").tap()
    table.button("Resign…").dblclick()
    table.button("Keep playing").tap()

    table.discard("2D")
    expect(table.hand).to_have_count(10)
    assert table.commands == ["take", "discard 2D"]


def test_the_knocker_previews_the_deadwood_and_chooses_another_layout(page, server):
    table = ready_to_discard(page, server, TWO_LAYOUTS)
    expect(table.deadwood).to_have_text("12")
    table.card("KD").click()
    expect(table.deadwood).to_have_text("2")

    table.button("Knock").click()
    table.button("Choose another layout").click()
    table.dialog.get_by_role("radio", name="Deadwood 10").check()
    table.knock_button(table.dialog).click()

    expect(table.verdict).to_contain_text(re.compile(r"27\s+their deadwood\s*−\s+10\s+your"))
    laid_off = table.verdict.get_by_role("img").evaluate_all("all => all.map((c) => c.ariaLabel)")
    assert set(laid_off) == {"five of spades", "six of spades", "queen of clubs"}
    expect(table.verdict.get_by_role("heading")).to_contain_text("You score 17")


def test_the_layoffs_add_up_when_they_break_the_defenders_own_melds(page, server):
    deck = StackedDeck("5S 6S 7S 8S KC KD KH AD AC QD", "2S 3S 4S 2D 2C 8H 9H TH TS 3H", "9S")
    table = ready_to_discard(page, server, deck)
    table.answer("discard")
    expect(table.verdict.get_by_role("img")).to_have_count(3)
    expect(table.verdict).to_contain_text("(20 down to 3)")


def test_big_gin_is_called_by_its_name(page, server):
    deck = StackedDeck("AS 2S 3S 4C 4H 4D 9C TC JC KC", "5S 6S KS 7C 8H 8D 8S KH 6D 7H", "QC")
    table = ready_to_discard(page, server, deck, rules=Rules(big_gin=True))
    table.button("Big gin").click()
    expect(table.dialog).to_have_accessible_name("Go big gin?")
    table.dialog.get_by_role("button", name="Big gin").click()
    expect(table.verdict).to_contain_text("Big gin!")


def test_a_tap_on_any_screen_wakes_the_sound(new_page, server):
    page = new_page(PHONE, sound=True)
    page.add_init_script("""window.pitches = [];
        window.OscillatorNode = class extends OscillatorNode {
            start(when) { pitches.push(this.frequency.value); super.start(when); }
        }""")
    page.goto(server.url)
    page.get_by_role("link", name="Learn", exact=True).tap()
    table = StagedTable(page, server.url, TWO_LAYOUTS, seat=1)
    table.apply(0, "pass")
    page.wait_for_function("() => pitches.includes(660)")


def test_a_gesture_never_throws_gin_away(page, server):
    table = ready_to_discard(page, server, ONE_FROM_GIN, rules=Rules(target=50))
    table.drag(table.card("KD"), table.pile)
    table.button("Gin").click()
    table.knock_button(table.dialog).click()

    expect(table.verdict).to_contain_text(re.compile(r"\+\s+25\s+gin bonus"))
    table.button("Final score").click()
    expect(table.final_score.get_by_role("row", name="Shutout bonus")).to_be_visible()


def test_a_reload_or_the_home_screen_resumes_the_match(page, server):
    table = start_practice(page, server.url)
    table.play_until("discard")
    cards = table.cards()

    page.reload()
    assert table.wait_to_be_asked() == "discard"
    assert table.cards() == cards

    page.goto(server.url)
    page.get_by_role("link", name="Resume with Rabbit").click()
    assert table.wait_to_be_asked() == "discard"
    assert table.cards() == cards


def test_play_goes_on_after_the_server_restarts(page, server):
    table = start_practice(page, server.url)
    table.play_until("discard")
    cards = table.cards()

    server.stop()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    server.start()
    assert table.wait_to_be_asked() == "discard"
    assert table.cards() == cards

    card = table.best_discard()
    table.discard(card)
    expect(table.card(card)).to_have_count(0)


def test_a_move_lost_with_the_connection_is_sent_again_with_the_same_id(page, server):
    draws = []

    def lose_the_first_draw(socket):
        upstream = socket.connect_to_server()

        def forward(text):
            if '"draw"' in text:
                draws.append(text)
            if draws == [text]:
                socket.close(code=1001)
            else:
                upstream.send(text)

        socket.on_message(forward)

    page.route_web_socket("**/socket", lose_the_first_draw)
    table = start_practice(page, server.url)
    table.play_until("draw")
    table.stock.click()

    expect(table.hand).to_have_count(11)
    first, second = draws
    assert first == second


def test_resigning_ends_the_match(page, server):
    table = start_practice(page, server.url)
    table.wait_to_be_asked()
    table.resign()
    expect(table.final_score).to_contain_text("You resigned")


def test_an_unknown_match_says_so(page, server):
    page.goto(f"{server.url}/#/match/nosuchmatch")
    expect(page.get_by_role("heading")).to_have_text("This table is not open")


def test_the_fiftieth_card_is_taken_and_must_be_a_knock(page, server):
    rules = Rules(fiftieth_card=True)
    table = StagedTable(page, server.url, ONE_FROM_GIN, rules)
    hands = "AS 2S 3S 4C 4H 4D 9C TC JC KD", "5S 6S KS 7C 8H 8D 8S KH 6D 7H"
    offered = drawn_down_to(2, stacked(*reversed(hands), last="QC", rules=rules))
    table.table, table.seat = table.table._replace(match=offered), 1
    page.reload()

    expect(page.get_by_text("Take the last card to knock, or pass").last).to_be_visible()
    table.pile.click()
    expect(page.get_by_text("Now you must knock").last).to_be_visible()
    table.card("KD").click()
    expect(page.get_by_role("button", name=re.compile("^Discard (?!pile)"))).to_have_count(0)
    table.answer("discard")
    expect(table.verdict).to_contain_text("Gin")
