"""Coins from earning to spending: in the shop, and at the stake tables."""

import re
import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from knockwood.server.store.database import SQLITE_FILE
from tests.e2e.axe import assert_no_violations
from tests.e2e.online_page import next_to_act
from tests.e2e.quick_play import new_guest, play_out, play_ranked
from tests.e2e.shop_page import ShopPage
from tests.e2e.table_page import PHONE

TARTAN = re.compile("/sett-")


@pytest.fixture(scope="module")
def server_settings():
    return {"bot_wait_seconds": 0, "turn_seconds": 600, "between_hands_seconds": 600}


@pytest.fixture(scope="module")
def regulars(shared_server):
    """Two players to whom the stake tables are open."""
    players = new_guest(shared_server.url), new_guest(shared_server.url)
    for _ in range(3):
        play_ranked(shared_server.url, *players)
    return players


@pytest.fixture
def visitor(new_page, shared_server):
    """Opens a phone for a player, or for a new guest."""
    url = shared_server.url
    return lambda player=None, **settings: ShopPage(
        new_page(PHONE, **settings), url, player or new_guest(url)
    )


def finish(*players):
    """Play the rest of their match over the API, and come back for the final score."""
    match = players[0].page.url.rpartition("/")[2]
    # A table would fall far behind in drawing hundreds of moves a second.
    for player in players:
        player.page.goto("about:blank")
    play_out(players[0].url, match, *(player.token for player in players))
    for player in players:
        player.visit(f"/match/{match}")
        player.play_to_the_end()


@pytest.mark.pictures
def test_earned_coins_buy_items_that_show_on_both_tables(visitor):
    ada, ben = visitor(), visitor()
    ada.visit("/")
    ada.follow("Wallet")
    ada.press("Collect daily bonus")
    entries = ada.page.get_by_role("list", name="Wallet entries").get_by_role("listitem")
    expect(entries.filter(has_text="Daily bonus")).to_contain_text("+50 coins")
    assert_no_violations(ada.page)

    # Together these cost 550, which is more than the starting balance.
    for shelf, name in ("Felts", "Highland"), ("Backs", "Deco"):
        ada.buy(shelf, name)
        ada.equip()
    ada.expect_purse(0)
    ada.buy("Avatars", "Bandit")
    expect(ada.dialog).to_contain_text("That costs 150 coins, and you have 0.")
    assert_no_violations(ada.page)
    ben.buy("Avatars", "Bandit")
    ben.equip()
    ben.buy("Stickers", "Cheers")
    expect(ben.button("In use")).to_be_visible()

    ada.search()
    ben.search()
    next_to_act(ada, ben)
    for player in ada, ben:
        player.wait_for_cards()
    expect(ada.felt).to_have_css("background-image", TARTAN)
    expect(ada.opponent.locator("img")).to_have_attribute("src", re.compile("raccoon"))
    # Ben has the free back, so it is on his ten cards, and on all but Ada's on his own table.
    assert ada.cards_backed_with("back-rings") == 10
    assert ben.cards_backed_with("back-rings") == 42
    ben.react("beer mug")
    expect(ada.opponent.get_by_role("img", name="beer mug")).to_be_visible()

    finish(ada, ben)
    expect(ada.winnings).to_contain_text(re.compile(r"Ranked match \+(25|10)\b"))


def test_an_outfit_follows_the_account_and_shows_with_no_server(visitor):
    account = {"name": "Ada", "password": "a long enough secret"}
    laptop, phone = visitor(), visitor()
    laptop.call("POST", "/account", account)
    laptop.call("PUT", "/me/items/felt-tartan")
    laptop.call("PUT", "/me/outfit/felt-tartan")

    phone.visit("/account/sign-in")
    phone.submit("Sign in", **account)
    expect(phone.felt).to_have_css("background-image", TARTAN)

    phone.page.route("**/api/**", lambda request: request.abort())
    phone.visit("/me")
    phone.page.reload()
    expect(phone.button("Shop Needs a connection")).to_be_disabled()
    expect(phone.felt).to_have_css("background-image", TARTAN)

    phone.page.unroute("**/api/**")
    phone.visit("/account")
    phone.button("Sign out").click()
    expect(phone.felt).not_to_have_css("background-image", TARTAN)


def test_the_stake_tables_are_closed_to_a_newcomer(visitor):
    ada = visitor()
    ada.visit("/")
    ada.follow("Stake tables")
    expect(ada.text("Matches played to the end")).to_contain_text("0 of 3")
    expect(ada.page.get_by_role("button", name="Win 400")).to_be_disabled()
    assert_no_violations(ada.page)


def test_the_winner_of_a_stake_match_takes_both_fees(visitor, regulars):
    players = visitor(regulars[0]), visitor(regulars[1], theme="dark")
    before = [player.balance() for player in players]
    for player in players:
        player.stake(prize=400)
    for player in players:
        expect(player.page.locator("[data-pot]")).to_have_text("Pot 400")

    # Both pass, and each takes a turn. A whole match of clicks would take minutes.
    for _ in range(6):
        player, asked = next_to_act(*players)
        if asked != "move on":
            player.answer(asked)
    finish(*players)

    won = ["You win" in player.final_score.inner_text() for player in players]
    assert sorted(won) == [False, True]
    for player, coins, winner in zip(players, before, won, strict=True):
        expect(player.winnings).to_contain_text("Stake table prize +400" if winner else "Fee lost")
        player.follow("Home")
        player.expect_purse(coins + (200 if winner else -200))


def test_a_fee_comes_back_unless_the_player_agrees_to_the_house_bot(visitor, regulars):
    ada = visitor(regulars[0])
    coins = ada.balance()

    ada.stake(prize=100)
    expect(ada.house_offer).to_contain_text("Owl Bot")
    assert ada.balance() == coins - 50
    assert_no_violations(ada.page)
    ada.button("Cancel").click()
    ada.expect_purse(coins)

    ada.stake(prize=100)
    expect(ada.house_offer).to_be_visible()
    # To the page, this is the same as the server giving up on the search.
    ada.call("DELETE", "/search")
    expect(ada.text("Your fee has been returned.")).to_be_visible()
    assert ada.balance() == coins

    ada.button("Wait again").click()
    ada.button("Play the Owl").click()
    ada.wait_for_cards()
    ada.resign()
    expect(ada.winnings).to_contain_text("Fee lost")
    assert ada.balance() == coins - 50


def test_a_fee_comes_back_after_a_reload_and_after_cancelling_with_no_network(visitor, regulars):
    ada = visitor(regulars[0])
    coins = ada.balance()
    still_open = ada.text("Your search is still open")

    ada.stake(prize=100)
    expect(ada.text("Your fee is held")).to_be_visible()
    ada.page.context.set_offline(True)
    ada.button("Cancel").click()
    expect(ada.text("Your fee of 50 coins comes back as soon as")).to_be_visible()
    ada.page.context.set_offline(False)
    expect(still_open).to_be_hidden()
    ada.expect_purse(coins)
    assert ada.balance() == coins

    # This is what a reload finds if the page's last request was lost, or never sent.
    ada.call("PUT", "/stakes/search", {"fee": 50})
    ada.page.reload()
    expect(ada.text("Your fee of 50 coins is held.")).to_be_visible()
    assert_no_violations(ada.page)
    ada.button("Keep waiting").click()
    expect(ada.text("Your fee is held")).to_be_visible()
    assert ada.balance() == coins - 50

    ada.page.reload()
    ada.expect_purse(coins)

    ada.call("PUT", "/stakes/search", {"fee": 50})
    ada.visit("/")
    expect(still_open).to_be_visible()
    ada.button("Cancel").click()
    expect(still_open).to_be_hidden()
    ada.expect_purse(coins)


@pytest.fixture
def one_sided_day(shared_server, regulars, visitor):
    """Two players, of whom the first has won 2,000 from the second today."""
    players = [visitor(regular) for regular in regulars]
    ids = [player.call("POST", "/session")["id"] for player in players]
    path, now = shared_server.data_dir / SQLITE_FILE, int(time.time() * 1000)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executemany(
            "INSERT INTO seats (match_id, seat, seat_id, player_id, kind, finished_at, coins)"
            " VALUES ('staged', ?, '', ?, 'stake', ?, ?)",
            [(0, ids[0], now, 2000), (1, ids[1], now, -2000)],
        )
        yield players
        database.execute("DELETE FROM seats WHERE match_id = 'staged'")


def test_two_players_are_told_of_the_limit_that_keeps_them_apart(one_sided_day):
    for player in one_sided_day:
        player.stake(prize=100)
    for player in one_sided_day:
        expect(player.text("today’s limit on coins won from one player")).to_be_visible()
    for player in one_sided_day:
        player.call("DELETE", "/search")
        expect(player.text("Your fee has been returned. Someone was waiting")).to_be_visible()
