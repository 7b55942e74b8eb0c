"""What a record holds."""

from dataclasses import dataclass
from datetime import date
from typing import Final, Literal, NamedTuple

from knockwood.game.cards import DECK, Card, Cards
from knockwood.game.errors import KnockwoodError
from knockwood.game.hand import Hand, deck_for
from knockwood.game.match import Match, hands_as_played
from knockwood.game.moves import Move
from knockwood.game.rules import Rules
from knockwood.game.sheet import ScoredHand, ScoreSheet
from knockwood.game.shuffle import Shuffle

FORMAT: Final = 1
SEATS: Final = "South", "North"
LONGEST_NAME: Final = 100
_MIXED: Final = Shuffle.from_seed("unknown").deal(1)


@dataclass(frozen=True, slots=True)
class Participant:
    name: str
    bot: str | None = None
    hints: int = 0
    undos: int = 0


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    held: tuple[Cards, Cards]
    upcard: Card
    stock: tuple[Card, ...]
    """Top first. A typed record may know only the cards that were drawn."""

    @classmethod
    def of(cls, hand: Hand) -> "Deal":
        """The deal of a hand that has had no move yet."""
        held = Cards(hand.held[0]), Cards(hand.held[1])
        return cls(hand.dealer, held, hand.upcard, hand.stock[::-1])

    def deck(self) -> list[Card]:
        """A deck that gives this deal, with any unknown cards in a fixed but mixed order."""
        known = deck_for(self.dealer, self.held, self.upcard, self.stock)
        unknown = set(DECK).difference(known)
        return known + [card for card in _MIXED if card in unknown]


@dataclass(frozen=True, slots=True)
class RecordedHand:
    deal: Deal
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Proof:
    """The verifiable shuffle's values, in hexadecimal. Pairs are indexed by seat."""

    match_id: str
    seat_ids: tuple[str, str]
    commitment: str
    secret: str
    pledges: tuple[str | None, str | None]
    contributions: tuple[str | None, str | None]


class Concession(NamedTuple):
    seat: int
    how: Literal["resign", "forfeit"]


@dataclass(frozen=True, slots=True)
class Record:
    players: tuple[Participant, Participant]
    rules: Rules
    hands: tuple[RecordedHand, ...]
    cuts: tuple[tuple[Card, Card], ...] = ()
    concession: Concession | None = None
    played_on: date | None = None
    proof: Proof | None = None
    ended_on_time: bool = False
    """Whether a tournament's time limit ended the match after its last hand."""

    @classmethod
    def of(cls, match: Match, names: tuple[str, str] = SEATS) -> "Record":
        """The record of a match so far, with every card open."""
        sheet = ScoreSheet(match.rules)
        for result in match.hands:
            sheet = sheet if sheet.is_over else ScoredHand.on(sheet, result).sheet
        if sheet.games != match.sheet.games:
            raise KnockwoodError(
                "deal.has_scores", "A record begins at 0-0, and this match began at another score."
            )
        south, north = (Participant(name[:LONGEST_NAME]) for name in names)
        ending = match.result
        conceded = Concession(1 - ending.winner, "resign") if ending and ending.resigned else None
        ended_on_time = match.is_over and not (conceded or sheet.is_over)
        hands = recorded_hands(match)
        return cls(
            (south, north), match.rules, hands, match.cuts, conceded, ended_on_time=ended_on_time
        )


def recorded_hands(match: Match) -> tuple[RecordedHand, ...]:
    return tuple(RecordedHand(Deal.of(dealt), moves) for dealt, moves in hands_as_played(match))
