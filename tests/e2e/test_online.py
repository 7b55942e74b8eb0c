"""People in separate browsers find each other, play and talk."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.axe import assert_no_violations
from tests.e2e.online_page import next_to_act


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


class Cable:
    """Carries a page's sockets to the real server, until it is cut."""

    def __init__(self, page):
        self._whole = True
        self._ends = []
        page.route_web_socket(re.compile("/socket$"), self._carry)

    def _carry(self, socket):
        if self._whole:
            self._ends += socket.connect_to_server(), socket
        else:
            socket.close()

    def cut(self):
        self._whole = False
        while self._ends:
            self._ends.pop().close()

    def mend(self):
        self._whole = True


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
            ada.answer(asked)

    expect(ada.final_score).to_contain_text("First to 50")
    expect(ada.final_score).to_contain_text(re.compile(r"Rating 1662\s+\+162"))
    expect(ben.final_score).to_contain_text(re.compile(r"Rating 1338\s+−162"))

    ada.button("New opponent").click()
    expect(ada.text("Ranked, to 50")).to_be_visible()
    ada.button("Cancel").click()

    ben.visit("/leaderboard")
    ben.page.get_by_role("radio", name="Quick").check()
    own_place = ben.page.locator('a[aria-current="true"]')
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
    ben.wait_for_cards()
    ben.open_chat()
    expect(ben.messages).to_contain_text(markup)


def test_a_match_without_a_clock_waits_on_the_home_screen(ada, ben):
    link = ada.open_room()
    ada.follow("Back")
    expect(ada.text("Waiting for your friend")).to_be_visible()

    ben.join(link)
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
    typed.fill(" ".join(code.lower()))
    typed.press("Enter")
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
