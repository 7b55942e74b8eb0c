"""From a new account to its bot playing someone, who challenges it from a phone."""

import re

from playwright.sync_api import expect

from tests.e2e.axe import assert_no_violations
from tests.support.accounts import ANN
from tests.support.online_bot import online_bot

LABELLED = re.compile(r"Deep Knock\s+Bot\s+by Ann")


def test_an_owner_puts_a_bot_online_and_a_guest_challenges_it(newcomer, shared_server):
    ann, guest = newcomer(), newcomer()
    ann.visit("/me")
    ann.follow("My bots")
    ann.submit("Create account", **ANN)
    ann.button("I have saved it").click()
    ann.field("Bot’s name").fill("Deep Knock")
    ann.button("Create bot").click()
    token = ann.text(re.compile("^kwbot_")).inner_text()
    assert_no_violations(ann.page)
    ann.button("I have saved it").click()
    expect(ann.text("Offline · No rating yet")).to_be_visible()

    with online_bot(shared_server.url, token, "simple") as bot:
        expect(ann.text("Online · ")).to_be_visible()
        bot.says(" Rating ")
        guest.visit("/people")
        guest.follow("Bots")
        for title in "Ready to play", "Leaderboard among bots":
            expect(guest.page.get_by_role("list", name=title)).to_contain_text(LABELLED)
        assert_no_violations(guest.page)
        guest.follow("Challenge Deep Knock")
        expect(guest.text("just for fun")).to_be_visible()
        guest.button("Send challenge").click()
        guest.wait_for_cards()
        expect(guest.opponent).to_contain_text(re.compile(r"Bot\s+Deep Knock\s+by Ann"))
        guest.play_until("move on")
        guest.resign()
        bot.says(f"against {guest.me()['name']} (resigned)")
        guest.visit("/profile")
        expect(guest.page.get_by_role("link", name=LABELLED)).to_be_visible()

        ann.button("Revoke token").click()
        ann.dialog.get_by_role("button", name="Revoke token").click()
        expect(ann.text("Has no token")).to_be_visible()
        assert bot.exit_status() == 2
