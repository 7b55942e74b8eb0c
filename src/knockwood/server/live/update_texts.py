"""Each seat's update as JSON, put together from pieces where one move has changed little.

Building and encoding two whole updates would be most of what a move costs. `update_for` defines an
update, and a test holds this equal to it.
"""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from typing import Final

from pydantic import TypeAdapter
from pydantic_core import to_json

from knockwood.game.cards import Card, Mask, cards_in
from knockwood.game.hand import DEAD_STOCK, HAND_SIZE, Step
from knockwood.game.layouts import best_melds
from knockwood.game.match import Match, moves_in_hand
from knockwood.game.melds import least_deadwood, value_of
from knockwood.game.view import View
from knockwood.server.live.wire import encode, encode_update
from knockwood.table.card_messages import DiscardOption, OwnCards
from knockwood.table.deadlines import deadline_reading
from knockwood.table.messages import ClockReading, Deadline, Update
from knockwood.table.own_cards import NAMES, names, own_cards
from knockwood.table.table import Table
from knockwood.table.updates import card_counts, clock_reading, move_event, move_made, update_for

_MOVING: Final = {"seq", "seat", "hand", "own", "can_undo", "clock", "deadline", "events"}
_STILL: Final = {field.name for field in fields(Update)} - _MOVING

_OWN: Final = TypeAdapter(OwnCards).serializer
_CLOCK: Final = TypeAdapter(ClockReading | None).serializer
_DEADLINE: Final = TypeAdapter(Deadline | None).serializer
_CARDS: Final = [to_json(name) for name in NAMES]


class UpdateTexts:
    """One match's. It remembers what stays the same during a hand."""

    __slots__ = "_arranged", "_histories", "_still", "_still_in"

    def __init__(self) -> None:
        self._still_in: tuple[int, bool] | None = None
        self._still = b""
        self._arranged = [(0, b""), (0, b"")]
        self._histories: dict[int | None, tuple[tuple[Step, ...], bytes]] = {}

    def after(
        self, before: Table, table: Table, seats: Iterable[int | None], at: int
    ) -> dict[int | None, bytes]:
        """By seat. None is the spectators'."""
        if (match := table.match) is None or not _is_plain_move(before, table, match):
            return {seat: encode(update_for(table, seat, at, before)) for seat in seats}
        if self._still_in != (still_in := (match.hand_number, table.last_hand)):
            self._still_in = still_in
            self._still = encode_update(update_for(table, None), _STILL)[:-1]
        public = b'%b,"seq":%d,"can_undo":%b,"clock":%b,"deadline":%b' % (
            self._still,
            table.seq,
            b"true" if table.aid.earlier else b"false",
            _CLOCK.to_json(clock_reading(table, at)),
            _DEADLINE.to_json(deadline_reading(table, at)),
        )
        texts: dict[int | None, bytes] = {}
        hand = b""
        for seat in seats:
            view = match.spectator_view() if seat is None else match.view(seat)
            hand = hand or _public_hand(match, view)
            texts[seat] = b'%b,"seat":%b,"hand":{%b,"history":[%b]},"own":%b,"events":[%b]}' % (
                public,
                b"null" if seat is None else b"%d" % seat,
                hand,
                self._history(seat, view.history),
                b"null" if seat is None else self._own_cards(view),
                _move_event(view.history[-1]),
            )
        return texts

    def _history(self, seat: int | None, steps: tuple[Step, ...]) -> bytes:
        known, text = self._histories.get(seat, ((), b""))
        if known and known == steps[:-1]:
            text = b"%b,%b" % (text, _move_made(steps[-1]))
        else:
            text = b",".join(map(_move_made, steps))
        self._histories[seat] = steps, text
        return text

    def _own_cards(self, view: View) -> bytes:
        held, legal = view.hand.mask, view.legal
        # Knocks are listed last, and are too few to be worth a short cut.
        if legal and legal[-1].action in ("knock", "big-gin"):
            return _OWN.to_json(own_cards(view))
        drawn, actions, discards = b"null", [], []
        for move in legal:
            if (card := move.card) is None:
                actions.append(move.action)
            else:
                discards.append(_discard(card, least_deadwood(held ^ 1 << card)))
        if discards and (card := view.history[-1].card) is not None:
            drawn = _CARDS[card]
        return b'{"arrangement":%b,"drawn":%b,"actions":%b,"discards":[%b]}' % (
            self._arrangement(view.seat, held),
            drawn,
            to_json(actions) if actions else b"[]",
            b",".join(discards),
        )

    def _arrangement(self, seat: int, held: Mask) -> bytes:
        known, text = self._arranged[seat]
        if known != held:
            melds = best_melds(held)
            unmelded = held - sum(melds)
            text = b'{"melds":[%b],"unmelded":%b,"deadwood":%d}' % (
                b",".join(map(_meld, melds)),
                to_json(names(cards_in(unmelded))),
                value_of(unmelded),
            )
            # The ten often come back, since most cards that are drawn are thrown again.
            if held.bit_count() == HAND_SIZE:
                self._arranged[seat] = held, text
        return text


def _is_plain_move(before: Table, table: Table, match: Match) -> bool:
    """One move by a player, in a hand that goes on."""
    was = before.match
    return (
        was is not None
        and match.turn is not None
        and table.last is not None
        and table.last.seat is not None
        and not (table.ending or table.missed)
        and was.hand_number == match.hand_number
        and moves_in_hand(match) == moves_in_hand(was) + 1
    )


def _public_hand(match: Match, view: View) -> bytes:
    """All but the history, which each seat has seen differently."""
    assert match.turn is not None
    return (
        b'"number":%d,"dealer":%d,"turn":%d,"phase":"%b","upcard":%b,"knock_limit":%d,'
        b'"multiplier":%d,"stock":%d,"draws_left":%d,"pile":[%b],"card_counts":[%d,%d]'
    ) % (
        match.hand_number,
        view.dealer,
        match.turn,
        view.phase.encode(),
        _CARDS[view.upcard],
        view.knock_limit,
        view.multiplier,
        view.stock,
        view.stock - DEAD_STOCK,
        b",".join(map(_CARDS.__getitem__, view.pile)),
        *card_counts(view),
    )


@cache
def _move_made(step: Step) -> bytes:
    return to_json(move_made(step))


@cache
def _move_event(step: Step) -> bytes:
    return to_json(move_event(move_made(step)))


@cache
def _meld(meld: Mask) -> bytes:
    return to_json(names(cards_in(meld)))


@cache
def _discard(card: Card, deadwood: int) -> bytes:
    return to_json(DiscardOption(NAMES[card], deadwood, can_discard=True, knocks=[]))
