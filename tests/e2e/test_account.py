"""A guest becomes an account, uses it elsewhere, recovers it and deletes it."""

import json
import re
import zipfile

import httpx
import pytest
from playwright.sync_api import expect

from tests.e2e.axe import assert_no_violations
from tests.e2e.online_page import Cable, OnlinePage
from tests.e2e.table_page import start_practice
from tests.support.practice import saved_in_format_1

PASSWORD = "correct horse"
SIGNED_OUT = "You have been signed out"


@pytest.fixture
def phone(newcomer):
    return newcomer()


@pytest.fixture
def tablet(newcomer):
    return newcomer(theme="dark")


def sign_up(device, name):
    """Returns the recovery code, from the file that it is saved to."""
    device.visit("/account")
    device.submit("Create account", name=name, password=PASSWORD)
    saved = downloaded(device, "Download")
    device.button("I have saved it").click()
    return re.search("Recovery code: (.+)", saved)[1]


def sign_in(device, name, password=PASSWORD):
    device.visit("/account/sign-in")
    device.submit("Sign in", name=name.lower(), password=password)


def downloaded(device, button):
    with device.page.expect_download() as download:
        device.button(button).click()
    return download.value.path().read_text(encoding="utf-8")


def open_profile(device):
    device.page.get_by_role("link", name="Me", exact=True).click()
    device.follow("Profile")


def expect_signed_in(device, name):
    expect(device.page.get_by_role("link", name=f"{name} Your account")).to_be_visible()


def expect_error(field, words):
    expect(field).to_have_accessible_description(re.compile(words))
    expect(field).to_be_focused()


def test_a_refusal_appears_beside_its_field_and_nothing_typed_is_lost(phone):
    phone.visit("/account")
    phone.submit("Create account", name="Robot", password="short")
    expect_error(phone.field("Name"), "mistaken for a bot")
    phone.submit("Create account", name="Ada")
    expect_error(phone.field("Password"), "has at least 8")
    assert_no_violations(phone.page)

    phone.button("Change avatar").click()
    phone.button("teapot").click()
    expect(phone.page.locator('main img[src*="teapot"]').first).to_be_visible()
    expect(phone.dialog).to_be_hidden()
    expect(phone.field("Password")).to_have_value("short")
    phone.follow("Sign in")
    expect(phone.text("Welcome back")).to_be_visible()
    expect(phone.field("Name")).to_have_value("Ada")


def test_a_guests_matches_follow_them_to_another_device(phone, tablet):
    # With no socket to tell it, the tablet must learn from an answer that it is signed out.
    Cable(tablet.page).cut()
    start_practice(phone.page, phone.url)
    phone.wait_for_cards()
    phone.resign()
    sign_up(phone, "Bea")

    sign_in(tablet, "Bea", "wrong horse")
    expect_error(tablet.field("Password"), "not right")
    sign_in(tablet, "Bea")
    expect_signed_in(tablet, "Bea")
    open_profile(tablet)
    expect(tablet.page.get_by_role("listitem")).to_contain_text("Rabbit")

    phone.button("Sign out everywhere").click()
    expect(phone.button("Create account")).to_be_visible()
    # A profile is open to all, so this request is answered, but as a stranger's.
    tablet.page.get_by_role("radio", name="Bots").click()
    expect(tablet.text(SIGNED_OUT)).to_be_visible()
    tablet.button("Play as a guest").click()
    open_profile(tablet)
    expect(tablet.text("A guest since")).to_be_visible()
    assert "Bea" not in tablet.page.evaluate("JSON.stringify(localStorage)")


def test_a_player_signed_out_during_a_match_is_told_and_signs_back_in_to_it(phone, tablet):
    link = phone.open_room()
    tablet.visit("/account")
    tablet.button("Change name").click()
    tablet.submit("Save name", your_name="Flo")
    expect(tablet.page.get_by_role("heading", name="Flo")).to_be_visible()
    tablet.join(link)
    expect(phone.opponent).to_contain_text("Flo")
    tablet.visit("/account")
    tablet.submit("Create account", name="Florence", password=PASSWORD)
    expect(phone.opponent).to_contain_text("Florence")
    tablet.button("I have saved it").click()
    tablet.page.goto(phone.page.url)
    tablet.wait_for_cards()

    elsewhere = httpx.Client(base_url=f"{phone.url}/api/v1", trust_env=False)
    with elsewhere:
        elsewhere.post("/session/sign-in", json={"name": "Florence", "password": PASSWORD})
        elsewhere.delete("/session?everywhere=true").raise_for_status()
    expect(tablet.text(SIGNED_OUT)).to_be_visible()
    tablet.page.reload()
    expect(tablet.text(SIGNED_OUT)).to_be_visible()
    assert_no_violations(tablet.page)
    tablet.follow("Sign in")
    tablet.submit("Sign in", name="Florence", password=PASSWORD)
    tablet.wait_for_cards()

    other_tab = OnlinePage(tablet.page.context.new_page(), tablet.url)
    other_tab.visit("/account")
    other_tab.button("Sign out").click()
    expect(tablet.text("Guest · sign in")).to_be_visible()


def test_a_code_is_shown_only_to_its_account_and_the_password_gets_another(phone, tablet):
    sign_up(tablet, "Gus")
    phone.visit("/account")
    phone.submit("Create account", name="Hal", password=PASSWORD)
    expect(phone.page.locator("code")).to_be_visible()
    sign_in(phone, "Gus")
    phone.follow("Gus Your account")
    expect(phone.button("New recovery code")).to_be_visible()
    expect(phone.page.locator("code")).to_have_count(0)

    phone.button("New recovery code").click()
    phone.submit("Show new code", password="wrong horse")
    expect_error(phone.field("Password"), "not right")
    phone.submit("Show new code", password=PASSWORD)
    code = phone.page.locator("code").inner_text()
    phone.button("I have saved it").click()
    tablet.visit("/account/recover")
    tablet.submit("Set new password", name="Gus", recovery_code=code, new_password="second horse")
    tablet.button("I have saved it").click()
    expect(phone.text(SIGNED_OUT)).to_be_visible()


def test_a_sign_up_whose_answer_was_lost_still_leads_to_a_code(phone):
    def lose_answer(route):
        route.fetch()
        route.abort()

    phone.visit("/account")
    phone.page.route("**/api/v1/account", lose_answer, times=1)
    phone.submit("Create account", name="Ivy", password=PASSWORD)
    expect(phone.text("The server cannot be reached")).to_be_visible()
    phone.button("Create account").click()
    expect(phone.button("New recovery code")).to_be_visible()


def test_after_a_quick_walkover_the_rating_is_explained_and_its_board_opens(phone, tablet):
    for player in phone, tablet:
        player.search()
    for player in phone, tablet:
        player.wait_for_cards()
    tablet.resign()
    expect(phone.text("Too short to count toward your rating or streak")).to_be_visible()
    phone.visit("/leaderboard")
    expect(phone.page.get_by_role("radio", name="Quick, to 50")).to_be_checked()
    expect(phone.text("You are number 1 of 2")).to_be_visible()


def test_a_password_can_be_recovered_and_changed(phone):
    code = sign_up(phone, "Cy")
    phone.button("Sign out").click()
    phone.follow("Sign in")
    phone.follow("Forgotten your password?")
    expect(phone.field("Recovery code")).to_be_visible()
    phone.submit("Set new password", name="Cy", recovery_code=code, new_password="second horse")
    expect(phone.page.locator("code")).not_to_have_text(code)
    phone.button("I have saved it").click()

    phone.button("Change password").click()
    phone.submit("Save password", current_password="second horse", new_password="third horse")
    phone.button("Sign out").click()
    expect(phone.button("Create account")).to_be_visible()
    sign_in(phone, "Cy", "third horse")
    expect_signed_in(phone, "Cy")


def test_an_account_can_be_downloaded_and_deleted(phone):
    sign_up(phone, "Dot")
    assert json.loads(downloaded(phone, "Download my data"))["player"]["name"] == "Dot"
    phone.button("Download my matches").click()
    expect(phone.text("no finished matches to download")).to_be_visible()
    phone.page.request.post(f"{phone.url}/api/v1/me/matches/offline", data=saved_in_format_1())
    with phone.page.expect_download() as download:
        phone.button("Download my matches").click()
    assert download.value.suggested_filename == "knockwood-matches.zip"
    with zipfile.ZipFile(download.value.path()) as archive:
        assert b"South name: Dot" in archive.read(*archive.namelist())

    phone.button("Delete my account…").click()
    phone.submit("Delete for ever", password=PASSWORD)
    expect(phone.button("Create account")).to_be_visible()
    sign_in(phone, "Dot")
    expect_error(phone.field("Name"), "No account has that name")
