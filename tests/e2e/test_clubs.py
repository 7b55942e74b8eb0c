"""A club, run from a phone."""

from playwright.sync_api import expect

from tests.e2e.axe import assert_no_violations
from tests.support.accounts import ANN


def sign_up(phone, name):
    phone.submit("Create account", name=name, password=ANN["password"])
    phone.button("I have saved it").click()


def members_of(phone):
    return phone.page.get_by_role("list", name="Members").locator("b")


def test_an_organiser_founds_a_club_fills_it_and_hands_a_record_over(newcomer):
    olive, mel, asha, mary = (newcomer() for _ in range(4))
    olive.visit("/people")
    olive.follow("Clubs")
    olive.follow("Start a club")
    sign_up(olive, "Olive")
    olive.field("Name of the club").fill("Oak <Street> Gin")
    olive.button("Start the club").click()
    olive.button("Invite").click()
    expect(olive.page.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
    assert_no_violations(olive.page)
    link = olive.field("Link").input_value()
    olive.button("Close").click()

    # With no account: the link, a name and one tap.
    mel.page.goto(link)
    mel.submit("Join the club", your_name="Mel")
    expect(mel.text("2 members")).to_be_visible()
    assert "/join/" not in mel.page.url

    asha.visit("/clubs")
    asha.follow("Oak <Street> Gin")
    asha.submit("Ask to join", your_name="Asha")
    olive.button("Accept Asha").click()
    olive.button("Write a notice").click()
    olive.submit("Save", what_members_should_know="Tuesday at seven")
    expect(asha.text("Tuesday at seven")).to_be_visible()

    olive.button("Add members with no device").click()
    olive.submit("Add 2 members", names="1. Mary\n2. Bob  0171 555 0123\n")
    expect(members_of(olive)).to_have_text(["Asha", "Bob", "Mary", "Mel", "Olive"])
    assert_no_violations(olive.page)

    olive.button("Manage Mary").click()
    olive.button("Hand over to an account").click()
    olive.button("Make a one-time link").click()
    mary.page.goto(olive.field("Link").input_value())
    sign_up(mary, "Mary Smith")
    mary.button("Yes, that is me").click()
    expect(mary.text("Tuesday at seven")).to_be_visible()
    expect(members_of(olive)).to_have_text(["Asha", "Bob", "Mary Smith", "Mel", "Olive"])

    olive.button("Manage Asha").click()
    for _ in "choosing", "confirming":
        olive.button("Remove from the club").click()
    expect(asha.button("Ask to join")).to_be_visible()

    olive.button("Settings").click()
    for _ in "choosing", "confirming":
        olive.button("Close the club").click()
    expect(olive.text("No clubs yet")).to_be_visible()
    expect(mel.text("This club has closed.")).to_be_visible()


def test_a_notice_being_written_outlasts_a_failed_update_of_the_club(newcomer):
    olive, mel = newcomer(), newcomer()
    olive.visit("/account")
    sign_up(olive, "Odile")
    club = olive.page.request.post(f"{olive.url}/api/v1/clubs", data={"name": "Elms"}).json()
    olive.visit(f"/club/{club['id']}")
    olive.button("Write a notice").click()
    notice = olive.field("What members should know")
    notice.fill("Tuesday at")

    olive.page.route("**/api/v1/**", lambda route: route.abort())
    mel.visit(f"/club/{club['id']}/join/{club['join_code']}")
    mel.submit("Join the club", your_name="Mo")
    behind = olive.text("This may be out of date")
    expect(behind).to_be_visible()
    olive.page.unroute("**/api/v1/**")
    expect(olive.text("2 members")).to_be_visible()
    expect(behind).to_have_count(0)
    expect(notice).to_have_value("Tuesday at")
