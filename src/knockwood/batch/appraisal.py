"""`knockwood.bots.appraisal`, for many positions at once."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise

import numpy as np

from knockwood.batch import networks
from knockwood.batch.exchange import exchange
from knockwood.batch.masks import Floats
from knockwood.batch.outlook import Choices, look_ahead
from knockwood.batch.reading import OddsRows, read_opponents
from knockwood.bots.appraisal import Appraisal
from knockwood.bots.candidates import Candidate, card_taken, deadwood_limits, describe_situation
from knockwood.bots.outlook import Outlook, Pool, pool_of
from knockwood.bots.position import (
    DISCARD,
    DRAW,
    KNOCK,
    NO_CARD,
    PASS,
    Evidence,
    Position,
    gather_evidence,
)
from knockwood.bots.reading import Odds
from knockwood.bots.shapes import best_grouping
from knockwood.bots.weights import Role
from knockwood.game.cards import cards_in
from knockwood.game.melds import value_of


class _Outputs:
    """Runs a network on every candidate of a batch, when the first of them is asked about."""

    def __init__(self, features: Floats, situations: list[list[float]], parts: list[slice]) -> None:
        self._features = features
        self._situations = situations
        self._parts = parts
        self._found: dict[Role, list[list[float]]] = {}

    def of(self, index: int, role: Role, situation: list[float]) -> list[list[float]]:
        part = self._parts[index]
        if situation is not self._situations[index]:
            features = self._features[part].copy()
            features[:, : len(situation)] = situation
            outputs: list[list[float]] = networks.run(role, features).tolist()
            return outputs
        if role not in self._found:
            self._found[role] = networks.run(role, self._features).tolist()
        return self._found[role][part]


def appraise_together(positions: Sequence[Position], every_move: bool) -> list[Appraisal]:
    evidence = [gather_evidence(position) for position in positions]
    chances = np.array(read_opponents(positions, evidence))
    odds = [Odds(*lists) for lists in chances.swapaxes(0, 1).tolist()]
    situations, reaches, plans, listed, counts = [], [], [], [], []
    for position, seen, read in zip(positions, evidence, odds, strict=True):
        pool = pool_of(position.hand | card_taken(seen), seen, read)
        own = list(_choices(position, seen, pool, every_move))
        situations.append(describe_situation(position, seen, read))
        reaches.append(pool.reach)
        plans += [np.array(pool.ways + pool.plans)] * len(own)
        listed += own
        counts.append(len(own))

    owners = np.repeat(np.arange(len(positions)), counts)
    choices, odds_rows = Choices(*np.array(listed).T.copy()), OddsRows(*chances.take(owners, 1))
    outlooks, prospects = look_ahead(choices, plans, np.array(reaches)[owners], odds_rows)
    features = np.array(prospects + exchange(choices, outlooks, odds_rows), np.float64).T
    parts = [slice(*ends) for ends in pairwise(accumulate(counts, initial=0))]
    outputs = _Outputs(np.hstack([np.array(situations)[owners], features]), situations, parts)
    described = zip(listed, np.array(outlooks).T.tolist(), features.tolist(), strict=True)
    candidates = [
        Candidate(choice[0], choice[1], Outlook(*outlook), row)
        for choice, outlook, row in described
    ]
    shared = zip(positions, evidence, odds, situations, strict=True)
    return [
        Appraisal(*fields, candidates[parts[index]], partial(outputs.of, index))
        for index, fields in enumerate(shared)
    ]


def _choices(
    position: Position, evidence: Evidence, pool: Pool, every_move: bool
) -> Iterator[tuple[int, ...]]:
    """The moves of `find_candidates`, in its order, as the fields of `Choices`."""
    taken, limit = card_taken(evidence), position.terms.knock_limit
    known = limit, evidence.unseen, evidence.theirs, evidence.shown, evidence.my_discards
    discards = []
    for card in cards_in(pool.cards & ~taken):
        kept = pool.cards ^ 1 << card
        melded = best_grouping(kept, pool.ways)
        discards.append((value_of(kept & ~melded), int(card), kept, melded))
    discard_limit, knock_limit = deadwood_limits(position, evidence, min(discards)[0], every_move)
    if evidence.top != NO_CARD and discard_limit >= 0:
        move = (PASS, evidence.top) if len(position.steps) < 2 else (DRAW, NO_CARD)
        yield *move, position.hand, best_grouping(position.hand, pool.ways), pool.cards, 0, *known
    for deadwood, *discard in discards:
        for action, most in (DISCARD, discard_limit), (KNOCK, knock_limit):
            if deadwood <= most:
                yield action, *discard, pool.cards, taken, *known
