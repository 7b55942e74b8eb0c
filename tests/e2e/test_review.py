"""After the match: the deals, the review, the replay and the record."""

import json
import re
from itertools import product

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from knockwood.cli.main import app
from knockwood.record.record import Participant
from knockwood.record.writing import write_record
from tests.e2e.axe import assert_no_violations
from tests.e2e.table_page import PHONE, TablePage, play_badly, start_practice
from tests.support.records import TYPED, proven_record


def open_file(page, url, content):
    page.goto(f"{url}/#/profile")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a .gin record").click()
    chooser.value.set_files({"name": "match.gin", "mimeType": "", "buffer": content})


def test_a_finished_match_is_verified_reviewed_downloaded_and_opened_again(new_page, shared_server):
    page = new_page(PHONE)
    table = start_practice(page, shared_server.url, target=1)
    play_badly(table)
    page.reload()
    table.play_to_the_end()
    page.get_by_role("button", name="Deals verified").click()
    expect(table.dialog).to_contain_text("What it cannot prove")
    table.button("Close").click()

    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("button", name="Deals verified")).to_be_visible()
    mistake = page.get_by_role("list", name="Costliest moves").get_by_role("link").first
    better = mistake.locator("b").inner_text()
    learn = page.get_by_role("link", name="Learn from your mistakes")
    expect(learn).to_have_attribute(
        "href", page.url.split("#")[1].replace("/review", "#/puzzles/mistakes")
    )
    assert_no_violations(page)
    mistake.click()
    strip = page.get_by_role("region", name="Replay")
    expect(strip.locator("b")).to_have_text(better, use_inner_text=True)
    expect(page.locator("[data-card]").first).to_be_attached()
    assert_no_violations(page)

    strip.get_by_role("link", name="Review").click()
    with page.expect_download() as downloaded:
        table.button("Download").click()
    assert downloaded.value.suggested_filename.endswith("-v-Rabbit.gin")
    verified = CliRunner().invoke(app, ["verify", str(downloaded.value.path())])
    assert "Every deal is the one" in verified.stdout
    score = page.locator(".score").inner_text()

    elsewhere = new_page()
    open_file(elsewhere, shared_server.url, downloaded.value.path().read_bytes())
    expect(elsewhere.locator(".score")).to_have_text(score)
    expect(elsewhere.get_by_role("button", name="Deals match their proof")).to_be_visible()


def intercept_updates(page, replace):
    """The page gets whatever `replace` returns for each update, if anything."""

    def carry(socket):
        def forward(text):
            message = json.loads(text)
            if message := replace(message) if message["type"] == "update" else message:
                socket.send(json.dumps(message))

        socket.connect_to_server().on_message(forward)

    page.route_web_socket(re.compile("/socket$"), carry)


def other_digits(hexadecimal):
    return hexadecimal and hexadecimal[::-1]


def change_secret(update):
    update["shuffle"]["secret"] = other_digits(update["shuffle"]["secret"])


def change_contribution(update):
    if update["result"]:
        update["shuffle"]["contributions"][0] = other_digits(update["shuffle"]["contributions"][0])


def change_a_card_for_a_while(update):
    """The last update tells the truth, so only a browser that remembers can tell."""
    if update["own"] and not update["result"]:
        loose = update["own"]["arrangement"]["unmelded"]
        shown = json.dumps([update["own"], update["hand"]])
        spare = (rank + suit for suit in "SHDC" for rank in "A23456789")
        loose[:1] = [next(card for card in spare if card not in shown)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (change_secret, "not the one that the server committed to"),
        (change_contribution, "did not use the bytes that this browser drew"),
        (change_a_card_for_a_while, "was not where the shuffle put it"),
    ],
)
def test_the_browser_catches_a_server_that_cheats(page, shared_server, change, cause):
    intercept_updates(page, lambda update: change(update) or update)
    table = start_practice(page, shared_server.url)
    table.wait_to_be_asked()
    table.resign()
    page.get_by_role("button", name="Deals failed the check").click()
    expect(table.dialog).to_contain_text(cause)


def test_sleeping_through_the_shuffle_is_not_called_cheating(newcomer):
    def unless_asleep(update):
        asleep = update["stage"] == "shuffling" and all(update["shuffle"]["pledges"])
        return None if asleep else update

    sleeper, friend = newcomer(), newcomer()
    intercept_updates(sleeper.page, unless_asleep)
    friend.join(sleeper.open_room())
    friend.resign()
    expect(sleeper.page.get_by_role("button", name="Deals not verifiable")).to_be_visible()


def test_a_file_is_checked_against_its_proof_or_refused_with_its_line(page, shared_server):
    record = write_record(proven_record())
    swapped = re.sub(r"(?m)^(Stock: .*) (\w\w) (\w\w)$", r"\1 \3 \2", record, count=1)
    for text, finding in (record, "match their proof"), (swapped, "failed the check"):
        open_file(page, shared_server.url, text.encode("utf-16"))
        expect(page.get_by_role("button", name=f"Deals {finding}")).to_be_visible()
    open_file(page, shared_server.url, TYPED.replace("JC", "JX").encode())
    expect(page.get_by_role("dialog")).to_contain_text("Line 7:")


def test_a_replay_steps_scrubs_changes_seat_and_can_be_tried_again(page, shared_server):
    table = TablePage(page)
    open_file(page, shared_server.url, TYPED.encode())
    page.get_by_role("link", name="Replay", exact=True).click()
    expect(table.card("KH")).to_be_attached()
    for _ in range(2):
        table.button("Next move").click()
    expect(table.card("KH")).not_to_be_attached()
    page.get_by_role("slider").press("End")
    expect(page.get_by_text("South scores 46")).to_be_visible()
    analyse = page.get_by_role("link", name="Analyse this position")
    expect(analyse).to_have_attribute("href", re.compile("^#/analysis/v1"))

    page.get_by_role("slider").fill("1")
    table.button("Menu").click()
    table.button("Watch from the other seat").click()
    expect(table.card("4H")).to_be_attached()
    expect(page.get_by_label("South’s hand")).not_to_be_attached()
    table.button("Show both hands").click()
    expect(page.get_by_label("South’s hand")).to_contain_text("queen of diamonds")

    page.reload()
    page.get_by_role("slider").fill("2")  # North is to move, and the reader stays South.
    table.button("Try it again").click()
    table.answer(table.wait_to_be_asked())
    assert table.wait_to_be_asked() == "discard"
    table.discard("QD")
    while (asked := table.wait_to_be_asked()) != "move on":
        table.answer(asked)
    expect(table.verdict).to_contain_text(re.compile(r"in the match: .*\+46\."))
    expect(table.verdict.get_by_role("link", name="Back to the replay")).to_be_visible()
    page.goto(page.url.replace("/1/4", "/1/2"))
    expect(page.get_by_text("You are playing North’s cards.")).to_be_visible()


def test_hints_and_undo_show_in_the_history_and_a_replay_can_be_shared(new_page, shared_server):
    page = new_page(PHONE)
    table = start_practice(page, shared_server.url)
    table.play_until("discard")
    held = sorted(table.cards())
    table.button("Hint").click()
    expect(page.get_by_role("status", name="Hint")).to_contain_text(re.compile("Discard|Knock"))
    assert_no_violations(page)
    table.button("Undo").click()
    expect(table.hand).to_have_count(10)
    table.play_until("discard")
    assert sorted(table.cards()) == held
    table.resign()

    page.goto(f"{shared_server.url}/#/profile")
    expect(page.get_by_role("list", name="Match history")).to_contain_text("1 hint, 1 undo")
    page.get_by_role("link", name="Review the match with Rabbit").click()
    table.button("Share").click()
    table.button("Make a link").click()
    friend = new_page()
    friend.goto(table.dialog.get_by_role("link").inner_text())
    expect(friend.get_by_role("heading", name="resigned")).to_be_visible()
    table.button("Stop sharing").click()
    expect(table.button("Make a link")).to_be_visible()
    friend.reload()
    expect(friend.get_by_text("not shared, or no longer is")).to_be_visible()


def test_each_opened_file_keeps_its_own_address(page, shared_server):
    addresses = {}
    for name in "Ada", "Ben":
        open_file(page, shared_server.url, f"{TYPED}South name: {name}".encode())
        expect(page.get_by_role("heading", name=f"{name} won")).to_be_visible()
        addresses[name] = page.url
    for name, address in addresses.items():
        page.goto(address)
        expect(page.get_by_role("heading", name=f"{name} won")).to_be_visible()
        page.reload()
        expect(page.get_by_role("heading", name=f"{name} won")).to_be_visible()


def test_the_file_that_the_first_release_kept_opens_at_its_address(page, shared_server):
    page.goto(shared_server.url)
    page.evaluate("text => localStorage['knockwood.opened-record'] = JSON.stringify(text)", TYPED)
    page.goto(f"{shared_server.url}/#/review/file/mjl4x2k0")
    expect(page.get_by_role("heading", name="South won")).to_be_visible()


def test_a_player_has_their_own_seat_in_a_file_and_in_a_shared_replay(newcomer, shared_server):
    host, friend = newcomer(), newcomer()
    friend.join(host.open_room())
    friend.resign()
    friend.page.get_by_role("link", name="Review").click()
    with friend.page.expect_download() as downloaded:
        friend.button("Download").click()
    text = downloaded.value.path().read_text(encoding="utf-8")
    renamed = re.sub("(?m)^(South|North) name: .*", r"\1 name: Someone", text)
    without_proof = text.split("Match id")[0]
    for file in without_proof, renamed:
        for player, heading in (friend, "You resigned"), (host, r"^(?!You).* resigned"):
            open_file(player.page, shared_server.url, file.encode())
            expect(player.page.get_by_role("heading", name=re.compile(heading))).to_be_visible()
            expect(player.page.get_by_role("radio", name="You")).to_be_checked()
    expect(host.page.get_by_text("Nothing to judge")).to_be_visible()

    host.page.get_by_role("link", name="Replay", exact=True).click()
    host.button("Share").click()
    host.button("Make a link").click()
    friend.page.goto(host.dialog.get_by_role("link").inner_text())
    friend.page.get_by_role("region", name="Replay").get_by_role("link", name="Review").click()
    expect(friend.page.get_by_role("heading", name="You resigned")).to_be_visible()


def test_the_replay_shows_the_whole_of_each_remark_on_a_small_screen(page, shared_server):
    record = proven_record(players=(Participant("Wilhelmina Featherst"), Participant("Ben")))
    open_file(page, shared_server.url, write_record(record).encode())
    page.get_by_role("list", name="Costliest moves").get_by_role("link").first.click()
    remark = page.get_by_role("region", name="Replay").get_by_role("status")
    expect(remark).to_contain_text("Better")
    for (width, height), text in product([(320, 568), (640, 360)], ["100%", "150%"]):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("size => document.documentElement.style.fontSize = size", text)
        expect(page.get_by_role("button", name="Try it again")).to_be_in_viewport(ratio=1)
        for position in range(1, len(record.hands[0].moves), 2):
            page.get_by_role("slider").fill(str(position))
            whole = remark.evaluate("box => box.scrollHeight <= box.clientHeight + 1")
            assert whole, (width, text, position)
