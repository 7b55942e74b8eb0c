import os
import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from knockwood.cli.export_site import export_site
from tests.e2e.offline_page import history_rows, resume, wait_until_ready
from tests.e2e.table_page import TablePage, play_badly, start_practice
from tests.support.practice import saved_in_format_1
from tests.support.static_host import static_host

PUT_SAVED_MATCH = """([id, match]) => new Promise((done) => {
    indexedDB.open('knockwood').onsuccess = ({ target }) => {
        const transaction = target.result.transaction('matches', 'readwrite');
        transaction.objectStore('matches').put(match, id);
        transaction.oncomplete = () => done();
    };
})"""


@pytest.fixture
def exported(tmp_path):
    """The folder of an exported site, and its address."""
    folder = tmp_path / "www" / "games" / "gin rummy"
    export_site(folder)
    with static_host(tmp_path / "www") as host:
        yield folder, f"{host}/games/gin%20rummy/"


@contextmanager
def interpreter_held_back(page):
    """Gives a list that, once the block ends, holds the first request for the interpreter."""
    held = []

    def hold(route):
        if held:
            route.continue_()
        held.append(route)

    page.context.route("**/*.wasm", hold)
    with page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        yield held
    # The request is announced just before it is routed, and only a call to the page lets that in.
    while not held:
        page.evaluate("null")


@pytest.mark.pictures
def test_a_match_played_with_no_server_joins_the_history_once(server, phone):
    with phone() as page:
        page.goto(server.url)
        wait_until_ready(page)
        me = page.request.post(f"{server.url}/api/v1/session").json()["id"]
    server.stop()

    with phone() as page:
        page.goto(server.url)
        for online in "Play ranked", "Play a friend":
            expect(page.get_by_role("button", name=online)).to_be_disabled()
            expect(page.get_by_role("button", name=online)).to_contain_text("Needs a connection")
        table = start_practice(page, server.url, target=1)
        table.play_until("discard")
        held = sorted(table.cards())

    with phone() as page:
        page.goto(server.url)
        table = resume(page)
        assert table.wait_to_be_asked() == "discard"
        assert sorted(table.cards()) == held
        table.play_to_the_end()
        page.get_by_role("link", name="Home").click()
        page.get_by_role("link", name="Me", exact=True).click()
        page.get_by_role("link", name="Practice record").click()
        expect(history_rows(page)).to_have_count(1)
        expect(page.get_by_text("One match will join your history")).to_be_visible()
        figures = page.get_by_role("definition").all_inner_texts()

        with page.expect_response("**/me/matches/offline") as upload:
            server.start()
        assert upload.value.ok
        expect(page.get_by_text("will join your history")).to_have_count(0)
        expect(history_rows(page)).to_have_count(1)

    with phone() as page:
        page.goto(f"{server.url}/#/profile")
        expect(history_rows(page)).to_have_count(1)
        assert page.get_by_role("definition").all_inner_texts()[-len(figures) :] == figures
        [match] = page.request.get(f"{server.url}/api/v1/players/{me}/matches").json()
        assert (match["kind"], match["ending"]) == ("practice", "target")

        with page.expect_response("**/matches?kind=practice"):
            page.goto(f"{server.url}/#/")
        server.stop()
        page.goto(f"{server.url}/#/practice-record")
        expect(history_rows(page)).to_have_count(1)
        assert page.get_by_role("definition").all_inner_texts() == figures


def test_the_server_plays_while_the_engine_is_still_on_its_way(server, phone):
    with phone() as page:
        with interpreter_held_back(page) as held_back:
            start_practice(page, server.url).wait_to_be_asked()
        assert "#/match/" in page.url
        held_back[0].continue_()
        page.wait_for_function("() => navigator.serviceWorker.controller")
        # That would not be true of this match.
        assert not page.get_by_text("ready to play offline").count()
        page.goto(f"{server.url}/#/")
        wait_until_ready(page)
        start_practice(page, f"{server.url}/#/").wait_to_be_asked()
        assert "#/practice/" in page.url


def test_a_new_version_waits_for_the_match_and_opens_what_the_old_one_saved(exported, phone):
    folder, url = exported
    with phone() as page:
        page.goto(url)
        wait_until_ready(page)
        expect(page.get_by_role("button", name="Play ranked")).to_have_count(0)
        table = start_practice(page, url)
        table.play_until("discard")
        held = sorted(table.cards())

        for name, old, new in (
            ("index.html", "<html", "<html data-new"),
            ("sw.js", '"index.html",revision:"', '"index.html",revision:"new'),
        ):
            (folder / name).write_text((folder / name).read_text().replace(old, new))
            os.utime(folder / name, (time.time() + 60,) * 2)
        at_home = page.context.new_page()
        at_home.goto(url)
        registration = at_home.evaluate_handle("navigator.serviceWorker.ready")
        at_home.wait_for_function("registration => registration.waiting", arg=registration)
        at_home.reload()
        wait_until_ready(at_home)
        for tab in page, at_home:
            expect(tab.locator("html[data-new]")).to_have_count(0)
        at_home.close()

        page.goto(f"{url}#/")
        expect(page.locator("html[data-new]")).to_have_count(1)
        page.context.set_offline(True)
        assert resume(page).wait_to_be_asked() == "discard"
        assert sorted(table.cards()) == held


def test_two_tabs_share_one_match(exported, page):
    first = start_practice(page, exported[1])
    first.play_until("discard")
    second = TablePage(page.context.new_page())
    second.page.goto(page.url)
    second.wait_to_be_asked()
    card = second.best_discard()
    second.discard(card)
    expect(first.hand.and_(first.card(card))).to_have_count(0)
    first.resign()
    expect(second.final_score).to_be_visible()


def test_a_damaged_save_is_named_and_costs_no_other_match(exported, page):
    url, sound = exported[1], saved_in_format_1()
    start_practice(page, url).wait_to_be_asked()
    page.evaluate(PUT_SAVED_MATCH, [sound["id"], sound])
    page.evaluate(PUT_SAVED_MATCH, ["torn", sound | {"id": "torn", "secret": "ffd4"}])

    page.goto(f"{url}#/practice/torn")
    expect(page.get_by_text("This saved match is damaged")).to_be_visible()
    page.get_by_role("button", name="Discard it").click()
    expect(page.get_by_role("link", name="Resume with")).to_have_count(2)
    resume(page).wait_to_be_asked()

    page.goto(f"{url}#/practice/{sound['id']}")
    TablePage(page).play_to_the_end()
    page.goto(f"{url}#/practice-record")
    expect(history_rows(page)).to_contain_text(["Won"])


def test_play_goes_on_with_a_warning_when_storage_is_full(exported, page):
    page.add_init_script(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    table = start_practice(page, exported[1])
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    table.play_until("discard")
    table.resign()


def test_a_first_visit_shows_the_download_and_survives_its_failure(exported, page):
    with interpreter_held_back(page) as held_back:
        table = start_practice(page, exported[1])
    expect(table.dialog.get_by_role("progressbar")).to_contain_text("Loading")
    held_back[0].abort()
    expect(page.get_by_text("The game could not start on this device")).to_be_visible()
    table.button("Deal").click()
    table.wait_to_be_asked()
    expect(table.hand).to_have_count(10)


def test_the_coach_works_with_no_server(exported, phone):
    _, url = exported
    with phone() as page:
        table = start_practice(page, url, target=500)
        table.play_until("discard")
        table.button("Hint").click()
        expect(page.get_by_role("status", name="Hint")).to_contain_text(re.compile("Discard|Knock"))
        # A whole hand, since one poor discard may cost too little for the review to list it.
        play_badly(table)
        table.resign()
        page.get_by_role("link", name="Review").click()
        expect(page.get_by_text("1 hint")).to_be_visible()
        expect(page.get_by_role("button", name="No shuffle proof")).to_be_visible()
        page.get_by_role("list", name="Costliest moves").get_by_role("link").first.click()
        table.button("Try it again").click()
        assert table.wait_to_be_asked() in ("pass", "draw", "discard")
