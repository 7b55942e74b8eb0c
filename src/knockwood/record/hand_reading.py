"""Reads one hand of a record: its deal, its moves and its result."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Final, NamedTuple

from knockwood.game.cards import Card, Cards
from knockwood.game.hand import HAND_SIZE
from knockwood.game.match import Match, hand_in
from knockwood.game.moves import Move
from knockwood.game.spelling import parse_card
from knockwood.record.fields import (
    SEAT_KEYS,
    Fields,
    cards_in_line,
    check_says,
    for_each_seat,
    seat_in,
)
from knockwood.record.lines import Line, plain
from knockwood.record.record import SEATS, Concession, Deal, RecordedHand
from knockwood.record.writing import result_text

_KEYS: Final = ("dealer", "upcard", "stock", "result", "score", *for_each_seat("holds"))
# Cards and melds may have commas in them too, so a move ends only where the next one's word begins.
_NEXT_MOVE: Final = re.compile(r"(?=\b(?:pass|draw|take|discard|knock|big.?gin|resign|forfeit))")
_PICKUP: Final = re.compile(r"(draw|take)\b(.*)")


class _Written(NamedTuple):
    line: Line
    seat: int
    text: str
    picked_up: Card | None


class WrittenHand:
    def __init__(self, title: Line, lines: list[Line]) -> None:
        self._title = title
        self._fields = Fields(title, [line for line in lines if line.key not in SEAT_KEYS], _KEYS)
        self._turns = [line for line in lines if line.key in SEAT_KEYS]
        self.concession: Concession | None = None

    @cached_property
    def _moves(self) -> list[_Written]:
        # Read after the deal, so that the earlier of two faults is the one reported.
        return [move for line in self._turns for move in _moves_on(line)]

    def deal(self, dealer: int | None) -> Deal:
        """`dealer` is who must deal, where the cut or the last hand has settled that."""
        fields, seen = self._fields, Cards()

        def new_cards(line: Line, cards: list[Card]) -> list[Card]:
            nonlocal seen
            if twice := seen & Cards.of(*cards):
                raise line.fault(f"{twice} is already elsewhere in this deal.")
            seen |= Cards.of(*cards)
            return cards

        first, second, (upcard,) = (
            new_cards(fields[key], cards_in_line(fields[key], 1 if key == "upcard" else HAND_SIZE))
            for key in (*for_each_seat("holds"), "upcard")
        )
        stock = []
        if line := fields.get("stock"):
            stock = new_cards(line, cards_in_line(line))
        for draw in [move for move in self._moves if move.text == "draw"][len(stock) :]:
            if draw.picked_up is None:
                raise draw.line.fault("Say which card was drawn, or list it under “Stock”.")
            stock += new_cards(draw.line, [draw.picked_up])
        held = Cards.of(*first), Cards.of(*second)
        return Deal(self._dealer(dealer), held, upcard, tuple(stock))

    def play(self, match: Match, deal: Deal) -> tuple[Match, RecordedHand]:
        moves = []
        for line, seat, text, picked_up in self._moves:
            with line.blamed():
                if text in ("resign", "forfeit"):
                    self.concession = Concession(seat, "resign" if text == "resign" else "forfeit")
                    match = match.resign(seat)
                    continue
                moves.append(Move.parse(text))
                match = match.play(moves[-1], seat)
            if picked_up is not None and (card := hand_in(match).seen[seat][-1].card) != picked_up:
                raise line.fault(f"The card to {text} is {card}, not {picked_up}.")
        if result := hand_in(match).result:
            check_says(self._fields.get("result"), result_text(result))
        elif "result" in self._fields:
            raise self._fields["result"].fault("By the moves, this hand has not ended.")
        check_says(self._fields.get("score"), f"{match.scores[0]}-{match.scores[1]}")
        return match, RecordedHand(deal, tuple(moves))

    def _dealer(self, due: int | None) -> int:
        if "dealer" in self._fields or (due is None and not self._moves):
            line = self._fields["dealer"]
            if due is not None and seat_in(line) != due:
                raise line.fault(f"It is {SEATS[due]}'s deal.")
            return seat_in(line)
        return 1 - self._moves[0].seat if due is None else due


def _moves_on(line: Line) -> Iterator[_Written]:
    seat = SEAT_KEYS.index(line.key)
    texts = [text.strip(" ,;.") for text in _NEXT_MOVE.split(plain(line.value))]
    if not any(texts):
        raise line.fault(f"Expected a move, as in “{SEATS[seat]}: draw 7H, discard KS”.")
    for text in filter(None, texts):
        with line.blamed():
            pickup = _PICKUP.fullmatch(text)
            card = parse_card(pickup[2]) if pickup and pickup[2] else None
        yield _Written(line, seat, pickup[1] if pickup else text, card)
