"""People find each other again: challenges, rematches, open tables and slow matches."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.e2e.axe import assert_no_violations
from tests.e2e.online_page import OnlinePage, idle, next_to_act, pair
from tests.e2e.table_page import PHONE

# However busy the machine is, nobody times out.
PATIENT = {"turn_seconds": 600, "between_hands_seconds": 600}


@pytest.fixture(scope="module")
def server_settings():
    return PATIENT


class Person:
    """Someone whose browser keeps its cookies and storage while it is closed."""

    def __init__(self, new_page, url):
        self._new_page = new_page
        self._url = url
        self._kept = None

    @contextmanager
    def at(self, route):
        page = self._new_page(PHONE | {"storage_state": self._kept})
        player = OnlinePage(page, self._url)
        player.visit(route)
        yield player
        self._kept = page.context.storage_state()
        page.context.close()


def challenge(sender, recipient, pace):
    sender.visit(f"/challenge/{recipient.me()['id']}")
    sender.choose("Pace", pace)
    sender.button("Send challenge").click()
    expect(sender.text("Waiting for an answer")).to_be_visible()


def challenges_of(player):
    return player.page.get_by_role("region", name="Challenges")


def your_turn(player):
    return player.page.get_by_role("link", name="Your turn")


def waits_on(player):
    """Whether the server is waiting for this player in their only match."""
    [match] = player.page.request.get(f"{player.url}/api/v1/me/matches/live").json()
    return match["your_turn"]


def test_two_strangers_meet_again_for_a_slow_match(new_page, start_server):
    server = start_server(**PATIENT)
    adas, bens = Person(new_page, server.url), Person(new_page, server.url)

    with adas.at("/") as ada, bens.at("/") as ben:
        pair(ada, ben)
        ben.resign()
        expect(ada.final_score.get_by_role("link", name="Challenge")).to_be_visible()
        ada.visit(f"/player/{ben.me()['id']}")
        ada.button(f"Follow {ben.me()['name']}").click()
        expect(ada.text("You now follow")).to_be_visible()

    with adas.at("/people") as ada:
        ada.page.get_by_role("link", name="Challenge").first.click()
        ada.page.get_by_role("switch", name="Rated").check()
        ada.choose("Pace", "3 days")
        expect(ada.text("Only a match at the standard pace can be rated")).to_be_visible()
        ada.page.locator("summary", has_text="House rules").click()
        ada.page.get_by_role("spinbutton", name="Play to").fill("1")
        assert_no_violations(ada.page)
        ada.button("Send challenge").click()
        expect(ada.text("The challenge expires in 7 days")).to_be_visible()

    with bens.at("/") as ben:
        expect(challenges_of(ben)).to_contain_text("3 days a turn · Unrated")
        expect(challenges_of(ben)).to_contain_text("First to 1.")
        assert_no_violations(ben.page)
        ben.button("Accept").click()
        expect(ben.text("You can leave now")).to_be_visible()

    # The rest of the shuffle and the first turns, with never more than one browser open.
    for visit, person in enumerate((adas, bens, adas, bens)):
        if visit == 2:
            server.stop()
            server.start()
        with person.at("/") as player:
            if not waits_on(player):
                continue
            your_turn(player).click()
            while waits_on(player):
                if asked := player.asked():
                    idle(player, asked)
                else:
                    player.page.wait_for_timeout(150)

    with adas.at("/") as ada, bens.at("/") as ben:
        for player in ada, ben:
            player.follow("Resume with")
        while (turn := next_to_act(ada, ben)) != (None, None):
            player, asked = turn
            if player is ben:
                idle(ben, asked)
            else:
                ada.hurry(asked)
        for player in ada, ben:
            expect(player.final_score).to_contain_text("First to 1,")
            expect(player.final_score).to_contain_text("Deals verified")


def test_a_challenge_in_mid_turn_costs_nothing_and_a_ranked_match_has_a_rematch(newcomer):
    ada, ben, cat = newcomer(), newcomer(), newcomer()
    pair(ada, ben)
    while (turn := next_to_act(ada, ben)) != (ada, "discard"):
        idle(*turn)
    chosen = ada.card(ada.best_discard())
    chosen.click()

    challenge(cat, ada, "1 day")
    notice = challenges_of(ada).get_by_role("button")
    expect(notice).to_contain_text(cat.me()["name"])
    expect(ada.page.locator("[aria-live=polite]", has_text="challenges you")).to_be_attached()
    expect(chosen).to_be_focused()
    for width, height in (640, 360), (360, 640):
        ada.page.set_viewport_size({"width": width, "height": height})
        box, felt = notice.bounding_box(), ada.page.locator("main > .felt").bounding_box()
        assert box["y"] + box["height"] <= felt["y"]
    assert_no_violations(ada.page)
    ada.page.get_by_role("button", name=re.compile("^Discard (?!pile)")).click()
    assert ben.wait_to_be_asked() == "draw"

    notice.click()
    ada.button("Decline").click()
    expect(challenges_of(cat)).to_contain_text("declined your challenge")
    cat.button("Dismiss").click()

    # The choice is remembered, and accepting takes nobody from a running clock.
    ranked = ada.page.url
    cat.page.reload()
    cat.button("Send challenge").click()
    notice.click()
    expect(ada.dialog).to_contain_text("1 day a turn")
    ada.button("Accept").click()
    expect(cat.page).to_have_url(re.compile("#/match/"))
    ada.button("Close").click()
    expect(notice).to_contain_text("Match ready")
    assert ada.page.url == ranked

    ben.resign()
    ben.button("Rematch").click()
    expect(ada.final_score).to_contain_text("wants a rematch")
    assert_no_violations(ada.page)
    ada.button("Accept rematch").click()
    for player in ada, ben:
        expect(player.page).not_to_have_url(ranked)
        player.wait_for_cards()
    ada.resign()
    expect(ben.final_score).to_contain_text("Rating")


def test_someone_searching_takes_an_open_table(newcomer):
    ada, ben = newcomer(), newcomer()
    ben.search()
    ada.visit("/tables")
    expect(ada.text("Nobody else is waiting")).to_be_visible()

    def open_table():
        ada.button("Open a table").click()
        ada.choose("Pace", "Relaxed")
        ada.button("Open the table").click()
        expect(ben.text("2 minutes a turn")).to_be_visible()

    open_table()
    for player in ada, ben:
        assert_no_violations(player.page)
    ada.button("Withdraw").click()
    expect(ben.button("Sit down")).to_be_hidden()

    open_table()
    ada.visit("/leaderboard")
    ben.button("Sit down").click()
    expect(ben.text("The clock will not start until")).to_be_visible()
    ada.button("Go to the table").click()
    for player in ada, ben:
        player.wait_for_cards()
    assert ben.page.request.get(f"{ben.url}/api/v1/search").json()["state"] == "idle"


def test_a_slow_match_leads_to_the_next_in_which_it_is_your_turn(newcomer):
    ada, ben = newcomer(), newcomer()
    rooms = [ada.open_room("1 day") for _ in range(2)]
    ada.visit("/")
    tables = []
    for room in rooms:
        ben.page.goto(room)
        ben.button("Join and play").click()
        expect(ben.text("You can leave now")).to_be_visible()
        tables.append(ben.page.url)
    ben.page.goto("about:blank")

    ada.page.goto(tables[0])
    ada.button("Next match").click()
    expect(ada.page).to_have_url(tables[1])
    expect(ada.text("You can leave now")).to_be_visible()
    expect(ada.button("Next match")).to_be_hidden()
