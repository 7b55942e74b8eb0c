"""The real table logic behind the page's socket, with a stacked deck, for rare positions."""

import json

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


def _opened(deck, rules, players, clock):
    setup = Setup("staged", rules, bytes(32), ("a", "b"), (None, players[1].bot), clock)
    return Table.open(setup)._replace(match=match_from(rules, deck))


class StagedTable(TablePage):
    """The page has seat 0, and the test plays seat 1 through `opponent`."""

    def __init__(self, page, url, deck, rules=STANDARD, players=PLAYERS, seat=0, clock=None):
        super().__init__(page)
        self.table = _opened(deck, rules, players, clock)
        self.seating = Seating(kind="practice", players=players)
        self.seat = seat
        self.commands = []
        page.route_web_socket("**/matches/staged/socket", self._connected)
        page.goto(f"{url}/#/match/staged")
        self.stock.wait_for()

    def stage(self, deck, rules, seating, *moves, seat=0, clock=None):
        """Show another table at once, after `moves`. `discard drawn` throws the card just drawn."""
        table = _opened(deck, rules, seating.players, clock)
        for move in moves:
            if move == "discard drawn":
                move = f"discard {table.match.view(table.turn).history[-1].card}"
            table = table.apply(Command(table.turn, move))
        self.table, self.seating, self.seat = table, seating, seat
        self._connected(self.socket)

    def opponent(self, *commands):
        for text in commands:
            self.apply(1, text)

    def apply(self, seat, text):
        before, self.table = self.table, self.table.apply(Command(seat, text))
        self.socket.send(encode(update_for(self.table, self.seat, before=before)))

    def _connected(self, socket):
        self.socket = socket
        socket.on_message(self._received)
        socket.send(encode(self.seating))
        socket.send(encode(update_for(self.table, self.seat)))

    def _received(self, text):
        message = json.loads(text)
        if message["type"] == "ping":
            self.socket.send(encode(Pong()))
            return
        self.commands.append(message["command"])
        self.socket.send(encode(Accepted(id=message["id"], seq=self.table.seq + 1)))
        self.apply(self.seat, message["command"])
