"""A guest becomes an account, uses it elsewhere, recovers it and deletes it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.axe import assert_no_violations
from tests.e2e.table_page import start_practice

PASSWORD = "correct horse"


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
    start_practice(phone.page, phone.url)
    phone.wait_for_cards()
    phone.resign()
    sign_up(phone, "Bea")

    sign_in(tablet, "Bea", "wrong horse")
    expect_error(tablet.field("Password"), "not right")
    sign_in(tablet, "Bea")
    expect_signed_in(tablet, "Bea")
    tablet.follow("Profile")
    expect(tablet.page.get_by_role("listitem")).to_contain_text("Rabbit")

    phone.button("Sign out everywhere").click()
    expect(phone.button("Create account")).to_be_visible()
    tablet.page.reload()
    expect(tablet.text("A guest since")).to_be_visible()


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

    phone.button("Delete my account…").click()
    phone.submit("Delete for ever", password=PASSWORD)
    expect(phone.button("Create account")).to_be_visible()
    sign_in(phone, "Dot")
    expect_error(phone.field("Name"), "No account has that name")
