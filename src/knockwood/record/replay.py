"""Plays a record's moves through the engine."""

from collections.abc import Sequence
from dataclasses import dataclass

from knockwood.game.cards import DECK, Card
from knockwood.game.match import Match, match_from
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
    decks = RecordedDecks([hand.deal for hand in record.hands], record.cuts)
    hands: list[list[Match]] = []
    for hand in record.hands:
        states = [hands[-1][-1].next_hand() if hands else match_from(record.rules, decks)]
        for move in hand.moves:
            states.append(states[-1].play(move))
        hands.append(states)
    return hands


def ending_of(record: Record, last: Match) -> Match:
    """The last position, with the match conceded if it was."""
    return last.resign(record.concession.seat) if record.concession else last
