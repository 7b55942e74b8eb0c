"""A server that accepts connections and says nothing counts as one that is away."""

import re

from playwright.sync_api import expect

from tests.e2e.offline_page import wait_until_ready
from tests.e2e.table_page import start_practice


def test_hints_reviews_and_the_profile_do_not_wait_for_a_hung_server(shared_server, phone):
    url = shared_server.url
    with phone() as page:
        page.goto(url)
        wait_until_ready(page)
        profile, review = page.context.new_page(), page.context.new_page()
        profile.goto(f"{url}/#/learn")
        table = start_practice(page, url)
        table.play_until("discard")
        resigned = start_practice(review, url)
        resigned.play_until("discard")
        resigned.resign()

        with shared_server.frozen():
            profile.goto(f"{url}/#/profile")
            review.get_by_role("link", name="Review").click()
            table.button("Hint").click()
            hint = page.get_by_role("status", name="Hint")
            expect(hint).to_contain_text(re.compile("Discard|Knock|gin", re.IGNORECASE))
            expect(profile.get_by_text("The server cannot be reached")).to_be_visible()
            expect(review.get_by_role("button", name="No shuffle proof")).to_be_visible()
            page.goto(f"{url}/#/")
            expect(page.get_by_role("contentinfo")).to_contain_text("You are offline")
        wait_until_ready(page)


def test_a_screen_that_never_arrives_says_so(shared_server, page):
    page.goto(shared_server.url)
    expect(page.get_by_text("Guest · sign in")).to_be_visible()
    with shared_server.frozen():
        page.get_by_role("link", name="People").click()
        expect(page.get_by_text("That did not load")).to_be_visible()


def test_a_screen_that_did_not_load_does_so_once_the_server_is_back(shared_server, page):
    page.route("**/api/v1/**", lambda route: route.abort())
    page.goto(f"{shared_server.url}/#/leaderboard")
    expect(page.get_by_text("That did not load")).to_be_visible()
    page.unroute("**/api/v1/**")
    expect(page.get_by_text("First place is free")).to_be_visible()


def test_a_slow_answer_is_awaited_while_the_server_shows_signs_of_life(shared_server, page):
    held = []
    page.route("**/api/v1/leaderboard*", lambda route: held.append(route))
    page.goto(f"{shared_server.url}/#/leaderboard")
    # The third comes after a hung server would have been given up on.
    for _ in range(3):
        page.wait_for_event("response", lambda response: response.url.endswith("/healthz"))
    with page.expect_response("**/api/v1/leaderboard*") as answer:
        held[0].continue_()
    assert answer.value.ok
    expect(page.get_by_text("That did not load")).to_have_count(0)
