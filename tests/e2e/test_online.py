"""People in separate browsers find each other, play and talk."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.e2e.axe import assert_no_violations
from tests.e2e.online_page import Cable, idle, next_to_act, pair

# A short bubble can come and go between two looks.
_NOTE_BUBBLES = """log => {
    const shown = [];
    new MutationObserver(() => {
        const words = log.querySelector('bdi')?.textContent;
        if (words && words !== shown.at(-1)) shown.push(words);
    }).observe(log, { childList: true, subtree: true });
    return shown;
}"""


@pytest.fixture(scope="module")
def server_settings():
    # However busy the machine is, nobody times out.
    return {"bot_wait_seconds": 0.5, "turn_seconds": 600, "between_hands_seconds": 600}


@pytest.fixture
def ada(newcomer):
    return newcomer()


@pytest.fixture
def ben(newcomer):
    return newcomer(theme="dark")


def test_two_people_play_a_ranked_match_and_it_counts(ada, ben):
    pair(ada, ben)
    ben.react("Good luck!")
    expect(ada.opponent).to_contain_text("Good luck!")

    # Ben makes no effort, so that Ada needs only a hand or two.
    while (turn := next_to_act(ada, ben)) != (None, None):
        player, asked = turn
        if player is ben:
            idle(ben, asked)
        else:
            ada.hurry(asked)

    expect(ada.final_score).to_contain_text("First to 50")
    expect(ada.final_score).to_contain_text(re.compile(r"Rating 1662\s+\+162"))
    expect(ben.final_score).to_contain_text(re.compile(r"Rating 1338\s+−162"))

    ada.button("New opponent").click()
    expect(ada.text("Ranked, to 50")).to_be_visible()
    ada.button("Cancel").click()

    ben.visit("/leaderboard")
    ben.page.get_by_role("radio", name="Quick").check()
    own_place = ben.page.locator('main a[aria-current="true"]')
    expect(own_place).to_contain_text(re.compile(r"0–1 v people\s+1338\?"))
    assert_no_violations(ben.page)


def test_a_bot_takes_the_seat_and_is_labelled_as_one(ada):
    ada.search(people_only=False)
    ada.wait_for_cards()
    expect(ada.opponent.get_by_text("Bot", exact=True)).to_be_visible()

    table = ada.page.url
    ada.visit("/ranked/standard")
    expect(ada.page).to_have_url(table)
    ada.resign()

    ada.visit("/profile")
    expect(ada.page.get_by_role("listitem")).to_contain_text(re.compile(r"Bot.*Lost −\d+", re.S))
    assert_no_violations(ada.page)
    ada.page.get_by_role("radio", name="People").check()
    expect(ada.text("None of those yet")).to_be_visible()


def test_leaving_the_search_gives_up_the_place_in_the_queue(ada):
    for leave in ada.button("Cancel").click, ada.page.go_back:
        ada.search()
        expect(ada.text("Waiting for a person")).to_be_visible()
        with ada.page.expect_response(lambda response: response.request.method == "DELETE") as left:
            leave()
        assert left.value.json()["state"] == "idle"


def test_a_ranked_search_that_is_cancelled_with_no_network_ends_when_it_returns(ada):
    ada.search()
    expect(ada.text("Waiting for a person")).to_be_visible()
    ada.page.context.set_offline(True)
    ada.button("Cancel").click()
    expect(ada.text("It will be cancelled as soon as")).to_be_visible()
    ada.page.context.set_offline(False)
    expect(ada.text("Your search is still open")).to_be_hidden()
    assert ada.page.request.get(f"{ada.url}/api/v1/search").json()["state"] == "idle"


def test_a_connection_cut_in_mid_turn_resumes_the_same_seat(ada, ben):
    cable = Cable(ada.page)
    pair(ada, ben)
    while (turn := next_to_act(ada, ben)) != (ada, "discard"):
        idle(*turn)
    held = set(ada.cards())

    cable.cut()
    expect(ben.opponent).to_contain_text("Reconnecting")
    expect(ada.text("Connection lost")).to_be_visible()
    cable.mend()

    expect(ben.opponent).not_to_contain_text("Reconnecting")
    assert ada.wait_to_be_asked() == "discard"
    assert set(ada.cards()) == held
    thrown = ada.best_discard()
    ada.discard(thrown)
    assert ben.wait_to_be_asked() == "draw"

    ada.page.reload()
    ada.wait_for_cards()
    assert set(ada.cards()) == held - {thrown}


@pytest.mark.pictures
def test_a_room_has_chat_a_spectator_and_a_rematch(ada, ben, newcomer):
    link = ada.open_room()
    assert_no_violations(ada.page)
    ben.join(link)
    ada.wait_for_cards()

    cat = newcomer()
    cat.page.goto(link)
    expect(cat.text("This room is full")).to_be_visible()
    cat.button("Watch").click()
    expect(ada.text("1 watching")).to_be_visible()
    expect(cat.own_seat).to_be_visible()
    expect(cat.hand).to_have_count(0)

    ada.react("party popper")
    expect(ben.opponent.get_by_role("img", name="party popper")).to_be_visible()

    markup = "<img src=x onerror=alert(1)> <b>hello</b>"
    ben.write(markup)
    ada.page.reload()
    ada.button("Chat, with a new message").click()
    expect(ada.messages).to_contain_text(markup)
    assert_no_violations(ada.page)
    ada.button("Close").click()

    finished = ada.page.url
    ben.resign()
    expect(ada.page.get_by_role("img", name=re.compile("Matches won: .* 1, .* 0"))).to_be_visible()
    ben.button("Rematch").click()
    ada.button("Accept rematch").click()
    expect(ada.page).not_to_have_url(finished)
    for follower in ben, cat:
        expect(follower.page).to_have_url(ada.page.url)
    for reader in ben, cat:
        reader.page.reload()
        reader.open_chat()
        expect(reader.messages).to_contain_text(markup)
    expect(cat.field("Message")).to_have_count(0)
    assert_no_violations(cat.page)


def test_no_message_is_lost_or_doubled_by_a_stalled_connection(ada, ben):
    cable = Cable(ada.page)
    ben.join(ada.open_room())
    ada.wait_for_cards()
    ben.open_chat()
    said = []

    def recover_by_reconnecting():
        cable.cut()
        cable.mend()

    def recover_by_reloading():
        ada.page.goto("about:blank")
        cable.mend()
        ada.page.go_back()
        ada.open_chat()

    ada.open_chat()
    for recover in recover_by_reconnecting, recover_by_reloading:
        # The first arrives and its answer is lost. The other two never arrive.
        for lost in {"down"}, {"up", "down"}, {"up", "down"}:
            cable.losing = lost
            said.append(f"Message {len(said)}")
            ada.field("Message").fill(said[-1])
            ada.field("Message").press("Enter")
            if "up" not in lost:
                expect(ben.messages).to_contain_text(said[-1])
        expect(ada.text("Sending…")).to_have_count(3)
        recover()
        for reader in ada, ben:
            expect(reader.messages.locator("bdi")).to_have_text(said)
        expect(ada.text("Sending…")).to_have_count(0)

    # The server refuses a message that has nothing to see in it.
    ada.field("Message").fill("\u200b")
    ada.field("Message").press("Enter")
    ada.button("Not sent. Edit it").click()
    expect(ada.field("Message")).to_have_value("\u200b")
    expect(ada.messages.locator("bdi")).to_have_text(said)


def test_bubbles_show_every_word_of_messages_that_arrive_together(ada, ben):
    ben.join(ada.open_room())
    ada.wait_for_cards()
    ben.open_chat()
    longest = ("Shall we stop for a cup of tea after this hand? " * 5)[:200]
    log = ada.opponent.get_by_role("log")
    shown = log.evaluate_handle(_NOTE_BUBBLES)
    for message in "One", longest:
        ben.field("Message").fill(message)
        ben.field("Message").press("Enter")
    bubble = log.locator("bdi")
    expect(bubble).to_have_text(longest)
    assert shown.json_value() == ["One", longest]
    for width, height in (320, 568), (640, 360):
        ada.page.set_viewport_size({"width": width, "height": height})
        expect(bubble).to_be_in_viewport(ratio=1)
        assert bubble.locator("..").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_clocked_room_waits_for_both_and_its_rematch_follows_a_player(ada, ben):
    ada.page.clock.install()
    link = ada.open_room("Standard")
    ada.page.clock.fast_forward("03:00")
    ben.page.goto(link)
    ben.button("Join and play").click()
    expect(ben.text("The clock will not start until")).to_be_visible()
    expect(ada.text("Ready to play?")).to_be_visible()
    ada.button("Go to the table").click()
    for player in ada, ben:
        player.wait_for_cards()

    ben.resign()
    ada.follow("Review")
    ben.button("Rematch").click()
    expect(ada.text("wants a rematch.")).to_be_visible()
    ben.page.goto("about:blank")
    ada.visit("/")
    ada.follow("Wants a rematch")
    expect(ada.button("Accept rematch")).to_be_visible()
    assert_no_violations(ada.page)
    ada.button("Accept rematch").click()
    expect(ada.text("The clock will not start until")).to_be_visible()
    expect(ada.hand).to_have_count(0)

    ben.visit("/")
    ben.follow("Resume with")
    for player in ada, ben:
        player.wait_for_cards()


def test_a_match_without_a_clock_waits_on_the_home_screen(ada, ben):
    link = ada.open_room()
    ada.follow("Back")
    expect(ada.text("Waiting for your friend")).to_be_visible()

    ada.visit("/leaderboard")
    ben.join(link)
    expect(ada.text(re.compile("Your match with .* is ready"))).to_be_visible()
    ada.visit("/")
    ada.follow("Resume with")
    mover, _ = next_to_act(ada, ben)
    mover.visit("/")
    expect(mover.page.get_by_role("link", name="Your turn")).to_be_visible()


def test_a_code_works_however_it_is_typed_and_a_bad_one_says_why(ada, ben):
    link = ada.open_room()
    code = link.rpartition("/")[2]
    typed = ben.field("Have a room code?")

    ben.visit("/friend")
    typed.fill("aaa aaa")
    typed.press("Enter")
    expect(typed).to_have_accessible_description(re.compile("No room has that code"))
    for pasted in (
        " ".join(code.lower()),
        f"{link}?fbclid=abc",
        f"Room code {code[:3]} {code[3:]}",
        f"Come and play! {link}. See you at 7/8",
        f"why {code[:3].lower()}-{code[3:].lower()}?",
        f"https://example.org/out?u={quote(link, safe='')}&h=1",
        f"{ada.url}/#/room/{code}",
    ):
        ben.visit("/friend")
        typed.fill(pasted)
        typed.press("Enter")
        expect(ben.page).to_have_url(f"{ben.url}/#/room/{code}")
    expect(ben.text("First to 100")).to_be_visible()

    ada.button("Copy link").click()
    ada.button("Close the room").click()
    expect(ben.page.get_by_role("heading", name="This room has expired")).to_be_visible()
    ada.follow("Play a friend")
    ada.field("Have a room code?").press("ControlOrMeta+V")
    expect(ada.field("Have a room code?")).to_have_value(link)


def test_a_nuisance_can_be_muted_reported_and_blocked(ada, ben):
    ben.join(ada.open_room())
    ben.write("You are slow")
    ada.open_chat()
    expect(ada.messages).to_contain_text("You are slow")
    ada.page.get_by_role("switch", name="Mute").check()
    expect(ada.messages).not_to_contain_text("You are slow")

    ada.button("Report…").click()
    ada.button("Send report").click()
    expect(ada.text("Your report is sent")).to_be_visible()
    ada.button("Block…").click()
    ada.button("Block").click()
    expect(ada.button("Unblock")).to_be_visible()

    ada.page.goto(ben.open_room())
    ada.button("Join and play").click()
    expect(ada.text("cannot play together")).to_be_visible()
    ada.visit("/account")
    ada.page.get_by_role("button", name="Unblock").click()
    expect(ada.text("Nobody. You can block")).to_be_visible()
