"""Studying: the analysis board, the daily puzzle, and a player's own mistakes."""

from datetime import date, datetime, time, timedelta

from playwright.sync_api import expect

from knockwood.coach.puzzles import shipped_puzzles
from knockwood.table.puzzles import verdict_on
from tests.e2e.axe import assert_no_violations
from tests.e2e.board_page import BoardPage
from tests.e2e.offline_page import wait_until_ready
from tests.e2e.puzzle_page import PuzzlePage
from tests.e2e.table_page import PHONE, TablePage, play_badly, start_practice


def make_mistakes(page, url):
    """A hand that is over at once may have no clear error in it, and then another is played."""
    turns = 0
    while turns < 4:
        table = start_practice(page, f"{url}/#/", bot="Badger", target=1)
        turns = play_badly(table)
        table.play_to_the_end()


def open_mistakes(page, url):
    page.goto(f"{url}/#/learn")
    page.get_by_role("link", name="Learn from your mistakes").click()
    return page.get_by_role("link", name="Try them again")


def test_a_position_is_set_up_shared_changed_and_played_on(new_page, shared_server):
    page = new_page(PHONE)
    board = BoardPage(page)
    page.goto(f"{shared_server.url}/#/learn")
    page.get_by_role("link", name="Analysis board").click()
    board.press("Tap in your hand")
    board.tap("4S 5S 6S 7S 9H 9D 9C AH 2H KC")
    board.press("Done")
    expect(board.fault).to_contain_text("Give the top discard")

    board.press("Discards")
    board.tap("QD JS 3H")
    page.get_by_role("radio", name="Opponent").check()
    board.tap("8D")
    assert_no_violations(page)
    board.press("Done")
    board.press("Stock, score and rules")
    page.get_by_role("spinbutton", name="Their score").fill("62")
    page.get_by_role("spinbutton", name="Cards in the stock").fill("30")
    board.press("Done")
    expect(board.fault).to_contain_text("leave 29 cards for the stock at most")
    board.press("Stock, score and rules")
    board.press("Count it from the discards")
    board.press("Done")
    expect(board.moves).to_contain_text(["Take the discard", "Draw from the stock"])
    expect(page.get_by_role("listitem").filter(has_text="picked up by them")).to_contain_text(
        "100%"
    )
    assert_no_violations(page)

    board.press("Share this position")
    friend = BoardPage(new_page())
    friend.page.goto(page.get_by_role("dialog").get_by_role("textbox").input_value())
    expect(friend.moves).to_have_text(board.moves.all_text_contents())
    expect(friend.page.get_by_role("button", name="Score 0–62")).to_be_visible()
    friend.press("Your hand")
    friend.tap("3H")
    friend.press("Done")
    expect(friend.moves.first).to_contain_text("Knock")
    friend.page.reload()
    expect(friend.moves.first).to_contain_text("Knock")

    friend.page.get_by_role("link", name="Play on against a bot").click()
    table = TablePage(friend.page)
    assert table.wait_to_be_asked() == "discard"
    assert set(table.cards()) == {"4S", "5S", "6S", "7S", "9H", "9D", "9C", "AH", "2H", "3H", "KC"}
    table.discard("KC")
    assert table.wait_to_be_asked() in ("draw", "move on")


def test_the_daily_puzzle_is_solved_offline_and_the_answer_reaches_the_server_once(server, phone):
    noon = datetime.now().replace(hour=12).astimezone()
    day = (noon.date() - date(1970, 1, 1)).days
    in_turn = list(shipped_puzzles().values())[:1000]
    daily = in_turn[day % len(in_turn)]
    with phone() as page:
        table = PuzzlePage(page)
        page.clock.set_system_time(noon)
        page.goto(server.url)
        wait_until_ready(page)
        server.stop()

        page.goto(f"{server.url}/#/analysis/v1.hand-4S5S6S7S9H9D9CAH2H3HKC")
        expect(BoardPage(page).moves.first).to_contain_text("Knock")

        make_mistakes(page, server.url)
        page.goto(server.url)
        page.get_by_role("link", name="Daily puzzle").click()
        table.play(str(daily.answer))
        expect(table.strip).to_contain_text("That’s it!")
        page.reload()
        expect(table.strip).to_contain_text("Streak: 1 day")
        # The device finds the mistakes in its own match.
        open_mistakes(page, server.url).click()
        table.wait_to_be_asked()

        with page.expect_response(lambda response: response.url.endswith("/puzzle-answers")):
            server.start()
        page.goto(f"{server.url}/#/puzzles")
        page.reload()
        expect(page.get_by_role("link", name="Daily puzzle")).to_contain_text("Done for today")
        stored = page.request.get(f"{server.url}/api/v1/me/puzzle-answers").json()
        assert [(each["puzzle"], each["day"], each["solved"]) for each in stored] == [
            (daily.id, day, True)
        ]


def test_home_offers_each_days_puzzle_and_an_answer_leads_to_the_board(new_page, shared_server):
    page = new_page(PHONE)
    table, tile = PuzzlePage(page), page.get_by_role("link", name="Daily puzzle")
    daily = next(each for each in shipped_puzzles().values() if any(each.view().scores))
    day = 20_000 + list(shipped_puzzles()).index(daily.id)
    noon = datetime.combine(date(1970, 1, 1) + timedelta(days=day), time(12)).astimezone()
    page.clock.set_system_time(noon)
    page.add_init_script("if (location.host) localStorage['knockwood.lesson'] = true")
    page.goto(shared_server.url)
    expect(tile).to_be_visible()
    page.evaluate("document.fonts.ready")
    for height in 844, 780, 720, 667, 640:
        page.set_viewport_size({"width": 360, "height": height})
        assert page.evaluate("document.documentElement.scrollHeight") <= height

    tile.click()
    table.button("Score sheet").click()
    expect(table.dialog).to_contain_text("Earlier hands are not shown")
    table.button("Close").click()
    table.play(str(daily.answer))
    best = table.strip.locator("b").first.text_content()
    table.strip.get_by_role("link", name="Analyse").click()
    expect(BoardPage(page).moves.first).to_contain_text(best.strip(" ."))
    page.get_by_role("link", name="Back").click()
    expect(table.strip).to_contain_text("That’s it!")

    page.goto(f"{shared_server.url}/#/")
    expect(page.get_by_role("button", name="Play a bot")).to_be_visible()
    expect(tile).to_have_count(0)
    page.clock.set_system_time(noon + timedelta(days=1))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tile).to_contain_text("Keep your streak of 1 day")


def test_a_mistake_from_a_real_match_is_retried_and_comes_back_if_missed(new_page, shared_server):
    page, url = new_page(PHONE), shared_server.url
    table, requested = PuzzlePage(page), []
    page.on("request", lambda request: requested.append(request.url))
    make_mistakes(page, url)
    start = open_mistakes(page, url)
    start.wait_for()
    assert_no_violations(page)
    mistake = page.request.get(f"{url}/api/v1/me/mistakes").json()["mistakes"][0]
    best = verdict_on(mistake["position"], mistake["rules"], mistake["played"]).best

    start.click()
    table.wait_to_be_asked()
    held = table.cards()
    expect(table.strip).not_to_contain_text("Best")
    assert_no_violations(page)
    table.play(mistake["played"])
    expect(table.strip).to_contain_text("Not the best move")
    assert_no_violations(page)

    page.clock.set_system_time(datetime.now().astimezone() + timedelta(days=1))
    open_mistakes(page, url).click()
    table.wait_to_be_asked()
    assert table.cards() == held
    table.play(best)
    expect(table.strip).to_contain_text("That’s it!")
    expect(table.strip).to_contain_text("In your match")
    table.strip.get_by_role("link", name="Analyse").click()
    expect(BoardPage(page).moves.first).to_be_visible()

    page.goto(f"{url}/#/profile")
    expect(page.get_by_text("It takes 5 matches to name your biggest leak.")).to_be_visible()

    assert not [address for address in requested if address.endswith(".txt")]
    with page.expect_request("**/puzzles-*.txt"):
        page.goto(f"{url}/#/puzzles/daily")
