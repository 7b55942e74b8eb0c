"""A match: the cut, then hands until the score sheet has a winner."""

import secrets
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from knockwood.game.cards import Card
from knockwood.game.errors import IllegalMoveError
from knockwood.game.hand import Hand, HandResult
from knockwood.game.moves import Move
from knockwood.game.rules import STANDARD, Rules
from knockwood.game.scoring import MatchResult
from knockwood.game.sheet import ScoredHand, ScoreSheet, checked_seat, scores_text, won_on_time
from knockwood.game.shuffle import Decks, Shuffle
from knockwood.game.view import View, spectator_view_of, view_of


class _Progress(NamedTuple):
    """Everything that changes only between hands."""

    decks: Decks
    cuts: tuple[tuple[Card, Card], ...]
    sheet: ScoreSheet
    number: int = 1
    scored: tuple[ScoredHand, ...] = ()
    earlier_moves: tuple[tuple[Move, ...], ...] = ()
    # The rest repeats the sheet and its hands, since every move reads it.
    results: tuple[HandResult, ...] = ()
    scores: tuple[int, int] = (0, 0)
    result: MatchResult | None = None

    def with_sheet(self, sheet: ScoreSheet) -> "_Progress":
        return self._replace(sheet=sheet, scores=sheet.scores, result=sheet.result)

    def with_hand(self, result: HandResult) -> "_Progress":
        hand = ScoredHand.on(self.sheet, result)
        progress = self._replace(scored=(*self.scored, hand), results=(*self.results, result))
        return progress.with_sheet(hand.sheet)


class Match:
    """An immutable match between seats 0 and 1: each move returns the next `Match`.

    The same `seed` gives the same cards. Without one, they come from the system's randomness.
    """

    __slots__ = ("_hand", "_progress")

    def __init__(self, rules: Rules = STANDARD, *, seed: int | str | None = None) -> None:
        shuffle = Shuffle(secrets.token_bytes(32)) if seed is None else Shuffle.from_seed(seed)
        self._progress, self._hand = _first_deal(rules, shuffle)

    @property
    def rules(self) -> Rules:
        return self._hand.rules

    @property
    def cuts(self) -> tuple[tuple[Card, Card], ...]:
        """The cards that each seat cut for the first deal. All but the last pair tied.

        A match from a given deal has none.
        """
        return self._progress.cuts

    @property
    def hand_number(self) -> int:
        """Counts from 1, void hands included."""
        return self._progress.number

    @property
    def hands(self) -> tuple[HandResult, ...]:
        """How each finished hand ended."""
        return self._progress.results

    @property
    def sheet(self) -> ScoreSheet:
        return self._progress.sheet

    @property
    def scores(self) -> tuple[int, int]:
        """Hand points, without bonuses. In Hollywood, those of the first open game."""
        return self._progress.scores

    @property
    def result(self) -> MatchResult | None:
        return self._progress.result

    @property
    def is_over(self) -> bool:
        return self._progress.result is not None

    @property
    def turn(self) -> int | None:
        """The seat to move, or None between hands and once the match is over."""
        return None if self._hand.result or self._progress.result else self._hand.turn

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.is_over else self._hand.legal_moves()

    def view(self, seat: int) -> View:
        progress = self._progress
        return view_of(self._hand, checked_seat(seat), progress.scores, progress.result is None)

    def spectator_view(self) -> View:
        """A view with no hand and no draws in it."""
        return spectator_view_of(self._hand, self.scores)

    def play(self, move: Move | str, seat: int | None = None) -> "Match":
        """Make a move for the seat whose turn it is. Give `seat` to have that checked."""
        self._check_not_over()
        if seat is not None and self._hand.result is None and seat != self._hand.turn:
            raise IllegalMoveError("move.not_your_turn", "It is not your turn.")
        hand = self._hand.play(Move.parse(move) if isinstance(move, str) else move)
        if hand.result is None:
            return _match(self._progress, hand)
        return _match(self._progress.with_hand(hand.result), hand)

    def next_hand(self) -> "Match":
        """Deal again, once a hand has ended."""
        self._check_not_over()
        if self._hand.result is None:
            raise IllegalMoveError("match.hand_in_play", "This hand is still being played.")
        number = self.hand_number + 1
        dealer = next_dealer(self.rules, self._hand.result)
        hand = Hand.deal(self.rules, dealer, self._progress.decks.deal(number))
        moves = (*self._progress.earlier_moves, self._hand.moves())
        return _match(self._progress._replace(number=number, earlier_moves=moves), hand)

    def resign(self, seat: int) -> "Match":
        """Lose the match. The hand in play scores nothing, and there are no bonuses."""
        return _match(self._progress.with_sheet(self.sheet.resign(seat)), self._hand)

    def _check_not_over(self) -> None:
        if self._progress.result is not None:
            raise IllegalMoveError("match.over", "The match is over.")

    def __repr__(self) -> str:
        if self.result:
            state = f"seat {self.result.winner} won"
        else:
            state = "hand over" if self.turn is None else f"seat {self.turn} to move"
        scores = scores_text(self.sheet)
        return f"<Match to {self.rules.target}: {scores}, hand {self.hand_number}, {state}>"


def match_from(rules: Rules, decks: Decks) -> Match:
    """A match whose cards come from `decks`: a verifiable shuffle, a record or a lesson."""
    return _match(*_first_deal(rules, decks))


def match_at(hand: Hand, decks: Decks, sheet: ScoreSheet) -> Match:
    """A match whose first hand has come this far. If that has ended, `sheet` already counts it."""
    scored = (ScoredHand(hand.result, (), sheet),) if hand.result else ()
    results = (hand.result,) if hand.result else ()
    return _match(
        _Progress(decks, (), sheet, scored=scored, results=results).with_sheet(sheet), hand
    )


def hands_as_played(match: Match) -> Iterator[tuple[Hand, tuple[Move, ...]]]:
    """Each hand as it was dealt, hidden cards included, and its moves."""
    progress, last = match._progress, match._hand
    for index, moves in enumerate((*progress.earlier_moves, last.moves())):
        dealer = progress.results[index].dealer if index + 1 < progress.number else last.dealer
        yield Hand.deal(match.rules, dealer, progress.decks.deal(index + 1)), moves


def stopped_on_time(match: Match) -> Match:
    """The end of a match whose round is over. Only between hands, and with someone ahead."""
    return _match(match._progress.with_sheet(won_on_time(match.sheet)), match._hand)


def hand_in(match: Match) -> Hand:
    """The whole hand, hidden cards included. Not for bots, and not for messages to a seat."""
    return match._hand


def moves_in_hand(match: Match) -> int:
    return len(match._hand.seen[0])


def scored_hands(match: Match) -> tuple[ScoredHand, ...]:
    return match._progress.scored


def first_dealer(cuts: Sequence[tuple[Card, Card]]) -> int:
    first, second = cuts[-1]
    return 0 if first.rank < second.rank else 1


def next_dealer(rules: Rules, result: HandResult) -> int:
    if result.winner is None:
        return result.dealer
    return 1 - (result.winner if rules.next_dealer == "loser" else result.dealer)


def _first_deal(rules: Rules, decks: Decks) -> tuple[_Progress, Hand]:
    cuts = [decks.cut(1)]
    while cuts[-1][0].rank == cuts[-1][1].rank:
        cuts.append(decks.cut(len(cuts) + 1))
    progress = _Progress(decks, tuple(cuts), ScoreSheet(rules))
    return progress, Hand.deal(rules, first_dealer(cuts), decks.deal(1))


def _match(progress: _Progress, hand: Hand) -> Match:
    match = object.__new__(Match)
    match._progress, match._hand = progress, hand
    return match
