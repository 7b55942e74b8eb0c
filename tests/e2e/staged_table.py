"""The real table logic behind the page's socket, with a stacked deck, for rare positions."""

import json
from functools import reduce

from knockwood.game.cards import DECK
from knockwood.game.match import match_from
from knockwood.game.rules import STANDARD
from knockwood.game.spelling import parse_card
from knockwood.server.live.wire import Pong, encode
from knockwood.table.commands import Command
from knockwood.table.messages import Accepted, Seated, Seating
from knockwood.table.table import Setup, Table
from knockwood.table.updates import update_for
from tests.e2e.table_page import TablePage

PLAYERS = Seated(name="Ada", avatar="panda"), Seated(name="Fox", avatar="fox", bot="expert")


class StackedDeck:
    """Seat 1 deals. `following` is the upcard, and then the top of the stock."""

    def __init__(self, own, other, following):
        dealt = [card for pair in zip(own.split(), other.split(), strict=True) for card in pair]
        top = [parse_card(card) for card in [*dealt, *following.split()]]
        self._deck = top + [card for card in DECK if card not in top]

    def cut(self, attempt):
        return parse_card("KD"), parse_card("4C")

    def deal(self, number):
        return self._deck


def _opened(deck, rules, seating, clock, match_id="staged"):
    """With no deck, the table is still to be shuffled."""
    bots = None, seating.players[1].bot
    setup = Setup(match_id, rules, bytes(32), ("a", "b"), bots, clock, pace=seating.pace)
    return Table.open(setup)._replace(match=deck and match_from(rules, deck))


def _played(table, move):
    if move == "next hand":
        while table.stage == "showdown":
            table = table.apply(Command(table.awaiting[0], "ready"))
        return table
    if move == "discard drawn":
        move = f"discard {table.match.view(table.turn).history[-1].card}"
    return table.apply(Command(table.awaiting[0], move))


class StagedTable(TablePage):
    """The page has seat 0, and the test plays seat 1 through `opponent`."""

    def __init__(self, page, url, deck, rules=STANDARD, players=PLAYERS, seat=0, clock=None):
        super().__init__(page)
        self.seating = Seating(kind="practice", players=players)
        self.table = _opened(deck, rules, self.seating, clock)
        self.seat = seat
        self.now = 0
        self.commands = []
        page.route_web_socket("**/matches/staged/socket", self._connected)
        page.goto(f"{url}/#/match/staged")
        self.stock.wait_for()

    def stage(self, deck, rules, seating, *moves, seat=0, clock=None, now=0):
        """Show another table at once, after `moves`, when it has waited `now` milliseconds.

        `discard drawn` throws the card just drawn. `next hand` deals the same cards again, each
        hand to whoever does not deal.
        """
        opened = _opened(deck, rules, seating, clock, f"{self.table.setup.id}+")
        self.table = reduce(_played, moves, opened)
        self.seating, self.seat, self.now = seating, seat, now
        self._connected(self.socket)
        self.page.locator(f'[data-position^="{self.table.setup.id} "]').wait_for()

    def opponent(self, *commands):
        for text in commands:
            self.apply(1, text)

    def apply(self, seat, text):
        before, self.table = self.table, self.table.apply(Command(seat, text, self.now))
        self._send(update_for(self.table, self.seat, self.now, before))

    def _connected(self, socket):
        self.socket = socket
        socket.on_message(self._received)
        self._send(self.seating)
        self._send(update_for(self.table, self.seat, self.now))

    def _send(self, message):
        self.socket.send(encode(message).decode())  # Bytes would go as a binary frame.

    def _received(self, text):
        message = json.loads(text)
        if message["type"] == "ping":
            self._send(Pong())
            return
        self.commands.append(message["command"])
        self._send(Accepted(id=message["id"], seq=self.table.seq + 1))
        self.apply(self.seat, message["command"])
