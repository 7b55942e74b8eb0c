"""The device's engine starts from a snapshot, and when it cannot start, the server plays."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from knockwood.bots.levels import create_bot
from knockwood.game.rules import STANDARD
from knockwood.table.practice import BOT
from knockwood.table.saved_match import saved
from tests.e2e.offline_page import wait_for_snapshot, wait_until_ready
from tests.e2e.table_page import start_practice
from tests.support.practice import played_until

# With `?stall`, the worker is never told to start. With `?fail`, it cannot get its interpreter.
WATCH_WORKER = """window.Worker = class extends Worker {
    postMessage(message) {
        window.worker = this;
        if (location.search === '?fail') message.bundle.files.interpreter.bytes += 1;
        if (location.search !== '?stall') super.postMessage(message);
    }
}"""
ASK_EACH = """async (requests) => {
    const answers = [];
    for (const request of requests) {
        const answered = new Promise((done) => worker.addEventListener('message', done));
        worker.postMessage({ request });
        answers.push((await answered).data.answer.saved);
    }
    return answers;
}"""
SPOIL_SNAPSHOT = """async (name) => {
    const cache = await caches.open(name);
    await cache.put((await cache.keys())[0], new Response(new Uint8Array(64)));
}"""
SERVER_PLAYS = "Offline play could not start on this device, so the server plays the bots."


@pytest.fixture
def installed(phone, server):
    """A page whose engine has started once, and has left its snapshot."""
    with phone() as page:
        page.context.add_init_script(WATCH_WORKER)
        page.goto(server.url)
        wait_until_ready(page)
        wait_for_snapshot(page)
        yield page


def started_from(page, url):
    page.goto(url)
    wait_until_ready(page)
    names = page.evaluate("performance.getEntriesByType('measure').map(({ name }) => name)")
    return names[0].removeprefix("engine started from ")


def stall(page, url):
    page.goto(f"{url}/?stall")
    page.wait_for_function("() => window.worker")
    expect(page.get_by_role("contentinfo")).to_have_text("Getting ready for offline play…")


def is_a_toss_up(table):
    """Whether the bot makes no one move more than two times in three."""
    if table.turn != BOT:
        return False
    moves = [create_bot("beginner", seed).choose(table.match.view(BOT)) for seed in range(30)]
    return max(map(moves.count, moves)) <= 20


def test_two_starts_from_one_snapshot_never_deal_or_play_alike(installed, server):
    position = saved(played_until(is_a_toss_up, target=500))
    requests = [{"type": "start", "bot": "beginner", "rules": STANDARD.to_dict()}]
    requests += [{"type": "bot-move", "saved": position}] * 100
    secrets, moves = [], []
    for _ in range(2):
        assert started_from(installed, server.url) == "snapshot"
        new_match, *replies = installed.evaluate(ASK_EACH, requests)
        secrets.append(new_match["secret"])
        moves.append([reply["commands"][-1][1] for reply in replies])
    assert secrets[0] != secrets[1]
    assert moves[0] != moves[1]

    installed.evaluate(SPOIL_SNAPSHOT, wait_for_snapshot(installed))
    assert started_from(installed, server.url) == "scratch"


def test_the_server_plays_after_a_crash_but_not_after_a_reload_or_a_closed_tab(installed, server):
    page, url = installed, server.url
    stall(page, url)
    assert started_from(page, url) == "snapshot"
    page.goto("about:blank")

    closed = page.context.new_page()
    stall(closed, url)
    assert started_from(page, url) == "snapshot", "Another tab's start is no crash."
    page.goto("about:blank")
    stall(closed, url)
    closed.close()
    assert started_from(page, url) == "snapshot"
    page.goto("about:blank")

    crashed = page.context.new_page()
    stall(crashed, url)
    with crashed.expect_event("crash"), suppress(Error):
        crashed.goto("chrome://kill")
    page = page.context.new_page()
    for _ in range(2):
        page.goto(url)
        expect(page.get_by_role("contentinfo")).to_contain_text(SERVER_PLAYS)
    assert page.evaluate("window.worker") is None
    table = start_practice(page, url)
    expect(page.get_by_text("The server is playing this match")).to_be_visible()
    table.wait_to_be_asked()
    assert "#/match/" in page.url

    # With no server, the device is worth another try.
    page.goto(f"{url}/#/")
    expect(page.get_by_role("link", name="Resume with Rabbit")).to_be_visible()
    server.stop()
    page.goto(url)
    expect(page.get_by_role("link", name="Resume with Rabbit")).to_contain_text(
        "Needs a connection"
    )
    start_practice(page, url).wait_to_be_asked()
    assert "#/practice/" in page.url
    page.goto(url)
    expect(page.get_by_role("contentinfo")).to_contain_text("The bots are still here.")


def test_the_server_plays_when_a_start_hangs_or_fails(installed, server):
    page, url = installed, server.url
    page.clock.install()
    stall(page, url)
    page.clock.run_for(60_000)
    expect(page.get_by_role("contentinfo")).to_contain_text(SERVER_PLAYS)
    page.goto(url)
    expect(page.get_by_role("contentinfo")).to_contain_text(SERVER_PLAYS)
    page.get_by_role("button", name="Try again").click()
    wait_until_ready(page)

    start_practice(page, f"{url}/?fail").wait_to_be_asked()
    assert "#/match/" in page.url
    server.stop()
    table = start_practice(page, f"{url}/?fail")
    expect(table.dialog.get_by_role("button", name="Deal")).to_be_enabled()
    neither = "The server cannot be reached, and offline play could not start on this device."
    expect(page.get_by_role("alert").get_by_text(neither)).to_be_visible()
