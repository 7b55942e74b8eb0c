"""From a position to its candidates, through the trained networks."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from knockwood.bots.candidates import (
    SITUATION_FEATURES,
    Candidate,
    deadwood_limits,
    describe_situation,
    find_candidates,
)
from knockwood.bots.position import DISCARD, DRAW, KNOCK, PASS, Evidence, Position, gather_evidence
from knockwood.bots.reading import (
    CLUES_PER_CARD,
    CLUES_PER_RANK,
    READINGS,
    Odds,
    find_clues,
    odds_from,
)
from knockwood.bots.weights import Role, shipped_network
from knockwood.game import moves
from knockwood.game.cards import cards_in


class Appraisal(NamedTuple):
    position: Position
    evidence: Evidence
    odds: Odds
    situation: list[float]
    candidates: list[Candidate]
    batched: Callable[[Role, list[float]], list[list[float]]] | None = None
    """Gives `outputs` in a situation, where a network runs once for a whole batch."""

    def outputs(self, role: Role, among: Iterable[int] | None = None) -> list[list[float]]:
        """What a network makes of each candidate, or of those at these indexes."""
        among = range(len(self.candidates)) if among is None else among
        if self.batched:
            return list(map(self.batched(role, self.situation).__getitem__, among))
        network = shipped_network(role)
        shared = network.feed(self.situation)
        return [
            network.finish(shared + network.feed(self.candidates[at].features, SITUATION_FEATURES))
            for at in among
        ]

    def at_score(self, my_need: int, their_need: int) -> "Appraisal":
        """The same cards at another score, which changes only the situation."""
        position = self.position._replace(my_need=my_need, their_need=their_need)
        situation = describe_situation(position, self.evidence, self.odds)
        return self._replace(position=position, situation=situation)

    def plausible(self) -> list[int]:
        """The indexes of the candidates that would be here without `every_move`."""
        left = [(each.action, each.outlook.deadwood) for each in self.candidates]
        least = min(deadwood for action, deadwood in left if action in (DISCARD, KNOCK))
        discard, knock = deadwood_limits(self.position, self.evidence, least, False)
        most = {DISCARD: discard, KNOCK: knock}
        return [
            at
            for at, (action, deadwood) in enumerate(left)
            if (deadwood <= most[action] if action in most else discard >= 0)
        ]


class Appraiser(Protocol):
    """`appraise_each`, or its faster equal in `knockwood.batch`."""

    def __call__(self, positions: Sequence[Position], *, every_move: bool) -> list[Appraisal]: ...


def appraise(position: Position, *, every_move: bool) -> Appraisal:
    evidence = gather_evidence(position)
    odds = read_opponent(position, evidence)
    situation = describe_situation(position, evidence, odds)
    candidates = find_candidates(position, evidence, odds, every_move)
    return Appraisal(position, evidence, odds, situation, candidates)


def appraise_each(positions: Sequence[Position], *, every_move: bool) -> list[Appraisal]:
    return [appraise(position, every_move=every_move) for position in positions]


def read_opponent(position: Position, evidence: Evidence) -> Odds:
    reader, clues = shipped_network("reader"), find_clues(position, evidence)
    of_hand = reader.feed_ones(clues.of_hand)
    of_ranks = [
        of_hand + reader.feed_ones(clues.of_ranks[first : first + CLUES_PER_RANK])
        for first in range(0, len(clues.of_ranks), CLUES_PER_RANK)
    ]
    logits = [0.0] * (52 * READINGS)
    for card in cards_in(clues.cards):
        own = clues.of_cards[card * CLUES_PER_CARD : (card + 1) * CLUES_PER_CARD]
        readings = reader.finish(of_ranks[card.rank] + reader.feed_ones(own))
        logits[card * READINGS : (card + 1) * READINGS] = readings
    return odds_from(logits, clues, evidence)


def first_move(position: Position, action: int, card: int) -> moves.Move:
    """The move that starts a candidate: before drawing, a discard or a knock starts with a take."""
    if action in (PASS, DRAW):
        return moves.PASS if action == PASS else moves.DRAW
    if position.hand.bit_count() == 10:
        return moves.TAKE
    return moves.DISCARDS[card] if action == DISCARD else moves.KNOCKS[card]
