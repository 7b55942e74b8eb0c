"""From a position to its candidates, through the trained networks."""

from typing import NamedTuple

from knockwood.bots.candidates import (
    SITUATION_FEATURES,
    Candidate,
    describe_situation,
    find_candidates,
)
from knockwood.bots.position import DISCARD, DRAW, PASS, Evidence, Position, gather_evidence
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
    situation: list[float]
    candidates: list[Candidate]

    def outputs(self, role: Role) -> list[list[float]]:
        """What the policy or the judge makes of each candidate."""
        network = shipped_network(role)
        shared = network.feed(self.situation)
        return [
            network.finish(shared + network.feed(candidate.features, SITUATION_FEATURES))
            for candidate in self.candidates
        ]


def appraise(position: Position, *, every_move: bool) -> Appraisal:
    evidence = gather_evidence(position)
    odds = read_opponent(position, evidence)
    candidates = find_candidates(position, evidence, odds, every_move)
    return Appraisal(describe_situation(position, evidence, odds), candidates)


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
