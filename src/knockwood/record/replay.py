"""Plays a record's moves through the engine."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knockwood.game.cards import DECK, Card
from knockwood.game.match import Match, match_from, stopped_on_time
from knockwood.record.record import Deal, Record


@dataclass(frozen=True)
class RecordedDecks:
    deals: Sequence[Deal]
    cuts: Sequence[tuple[Card, Card]] = ()

    def cut(self, attempt: int) -> tuple[Card, Card]:
        if self.cuts:
            return self.cuts[attempt - 1]
        ace, king = DECK[0], DECK[12]
        return (king, ace) if self.deals[0].dealer else (ace, king)

    def deal(self, number: int) -> Sequence[Card]:
        return self.deals[number - 1].deck()


def positions(record: Record) -> list[list[Match]]:
    """For each hand, the match as it was dealt and then after each move."""
    return list(positions_by_hand(record))


def positions_by_hand(record: Record) -> Iterator[list[Match]]:
    """The same, one hand at a time, since a long record's would fill memory."""
    decks = RecordedDecks([hand.deal for hand in record.hands], record.cuts)
    states: list[Match] = []
    for hand in record.hands:
        states = [states[-1].next_hand() if states else match_from(record.rules, decks)]
        for move in hand.moves:
            states.append(states[-1].play(move))
        yield states


def ending_of(record: Record, last: Match | None = None) -> Match:
    """The last position, with the match conceded if it was. Giving `last` saves a replay."""
    last = last or deque(positions_by_hand(record), maxlen=1)[0][-1]
    if record.ended_on_time:
        return stopped_on_time(last)
    return last.resign(record.concession.seat) if record.concession else last
