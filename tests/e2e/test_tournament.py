"""A club's evening, run from a phone."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.e2e.axe import assert_no_violations
from tests.e2e.event_page import EventPage, Member
from tests.e2e.pad_page import PadPage
from tests.e2e.quick_play import COOKIE, play_out
from tests.e2e.table_page import PHONE
from tests.support.accounts import ANN


@pytest.fixture
def new_phone(new_page, shared_server):
    return lambda: EventPage(new_page(PHONE), shared_server.url)


def found_a_club(olive):
    """Returns its id and the code of its link."""
    olive.visit("/clubs/new")
    olive.submit("Create account", name="Olive", password=ANN["password"])
    olive.button("I have saved it").click()
    olive.field("Name of the club").fill("Oak Street Gin")
    olive.button("Start the club").click()
    olive.button("Invite").click()
    link = olive.field("Link").input_value()
    olive.button("Close").click()
    return re.search(r"club/([^/]+)/join/([^/]+)", link).groups()


def plan_two_short_rounds(olive):
    olive.show("Tournaments")
    olive.follow("New tournament")
    olive.field("Rounds").fill("2")
    olive.page.locator("summary", has_text="House rules").click()
    olive.field("Play to").fill("1")
    assert_no_violations(olive.page)
    olive.button("Create the tournament").click()
    expect(olive.running).to_contain_text("Gather the players")
    return olive.page.url.rpartition("/")[2]


def admit(phone, name, club):
    phone.visit("/")
    phone.me()
    token = next(each["value"] for each in phone.page.context.cookies() if each["name"] == COOKIE)
    Member(phone.url, name, *club, token)


def test_a_swiss_of_five_runs_from_the_founding_of_its_club_to_the_season_table(new_phone):
    olive, mel, eve = (new_phone() for _ in range(3))
    club = found_a_club(olive)
    cyril = Member(olive.url, "Cyril", *club)
    Member(olive.url, "Diana", *club)
    admit(mel, "Mel", club)
    event = plan_two_short_rounds(olive)

    # Some join by themselves, and the organiser adds the rest.
    mel.follow("Club night")
    mel.choose("Where will you play?", "In the room")
    mel.button("Join").click()
    with mel.page.expect_download() as calendar:
        mel.own_step.get_by_role("link", name="Add to my calendar").click()
    assert "SUMMARY:Club night" in calendar.value.path().read_text()
    cyril.call("PUT", f"/events/{event}/entry", {"status": "in"})
    olive.running.get_by_role("button", name="Add players").click()
    olive.button("Tick everyone").click()
    olive.choose("Where do they play?", "Online")
    olive.field("Someone new, with no device").fill(" Mary ")
    assert_no_violations(olive.page)
    olive.button("Add 3 players").click()
    expect(olive.running).to_contain_text("5 players so far")

    olive.button("Draw round 1").click()
    olive.pair("Mary", "Mel")
    olive.pair("Olive", "Cyril")
    expect(olive.pairing_of("Diana")).to_contain_text("Bye")
    expect(mel.own_step).to_contain_text("Table 1: you play Mary")
    assert_no_violations(olive.page)
    mel.visit("/learn")
    olive.button("Start round 1").click()

    # Each is taken to their place, from wherever they were.
    expect(olive.text("Waiting for Cyril")).to_be_visible()
    with ThreadPoolExecutor() as beside:
        playing = beside.submit(play_out, olive.url, olive.page.url.rpartition("/")[2], cyril.token)
        olive.play_to_the_end()
        playing.result()
    olive.follow("Standings")
    expect(olive.running).to_contain_text("One table has no result yet")

    mel.follow("Keep the score")
    mel.button("Mel").click()
    expect(mel.page.get_by_role("heading", name="Hand 1")).to_be_visible()
    PadPage(mel.page).enter("Mel", "4", "3", "0")
    mel.page.reload()
    mel.button("Send the result").click()
    expect(mel.own_step).to_contain_text("It counts once Mary or an organiser confirms it.")
    expect(olive.running).to_contain_text("To be confirmed: Mel won 26–0")
    olive.running.get_by_role("button", name="Confirm").click()
    expect(olive.running).to_contain_text("Round 2 is drawn")

    # It was the wrong way round.
    olive.button("Earlier round").click()
    olive.give_result("Mary")
    expect(olive.dialog).to_contain_text("The winner has fewer points than the loser.")
    olive.button("Close").click()
    olive.give_result("Mary", Mary=" ２６", Mel="0")
    mel.show("Changes")
    correction = mel.page.get_by_role("listitem").filter(has_text="result corrected")
    expect(correction).to_contain_text("Before: Mel won 26–0 Now: Mary won 26–0 By Olive")

    # Eve comes late, as Mary goes home.
    admit(eve, "Evelyn", club)
    eve.visit(f"/event/{event}")
    eve.button("Join from the next round").click()
    olive.show("Standings")
    olive.page.get_by_role("button", name=re.compile("^Mary")).click()
    olive.choose("Taking part", "Withdraw")
    olive.button("Save").click()
    expect(olive.text("Withdrawn")).to_be_visible()
    expected = olive.points_in("Standings")
    assert expected["Olive"] + expected["Cyril"] == 1
    assert (expected["Mary"], expected["Mel"], expected["Diana"]) == (1, 0, 1)

    olive.show("Pairings")
    expect(olive.pairing_of("Evelyn")).to_be_visible()
    olive.pair("Olive", "Diana")
    olive.pair("Mel", "Evelyn")
    olive.button("Start round 2").click()
    mel.wait_for_cards()

    # Diana never comes. The organiser leaves the table, is not taken back, and ends both matches.
    olive.button("Menu").click()
    olive.follow("Standings")
    olive.page.reload()
    olive.give_result("Evelyn")
    expect(eve.text("You win!")).to_be_visible()
    eve.visit(f"/event/{event}/wall")
    expect(eve.page.get_by_role("list", name="Pairings")).to_contain_text("Diana")
    assert_no_violations(eve.page)
    olive.give_result("Olive")
    expect(eve.text("Finished")).to_be_visible()

    expected |= {"Olive": expected["Olive"] + 1, "Cyril": expected["Cyril"] + 1, "Evelyn": 1.5}
    olive.follow("Print or download")
    expect(olive.button("Print")).to_be_visible()
    assert olive.points_in("Standings") == expected
    assert_no_violations(olive.page)
    with olive.page.expect_download() as spreadsheet:
        olive.follow("Standings as CSV")
    assert "Evelyn" in spreadsheet.value.path().read_text()

    olive.follow("Back")
    olive.follow("Season table")
    assert olive.points_in("Season table") == {name: won + 1 for name, won in expected.items()}
