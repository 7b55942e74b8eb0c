"""The moves worth weighing, each described by the position that it leads to."""

import math
from typing import Final, NamedTuple

from knockwood.bots.outlook import Outlook, Pool, look_ahead, pool_of
from knockwood.bots.position import DISCARD, DRAW, KNOCK, NO_CARD, PASS, Evidence, Position
from knockwood.bots.reading import Odds, recent_value, total
from knockwood.bots.shapes import (
    above,
    below,
    best_grouping,
    card_value,
    extending_cards,
    lowest_card,
    melding_cards,
    relatives,
)
from knockwood.game.cards import ONE_RANK, Mask
from knockwood.game.melds import value_of

SITUATION_FEATURES: Final = 40
CANDIDATE_FEATURES: Final = 83
FEATURES: Final = SITUATION_FEATURES + CANDIDATE_FEATURES

# How much more than the least deadwood a move may leave and still be worth weighing.
_DISCARD_MARGIN: Final = 14
_KNOCK_MARGIN: Final = 3
# Above this deadwood, a pickup that does not meld is weighed only with its plainest discards.
_EARLY_DEADWOOD: Final = 25


class Candidate(NamedTuple):
    """A pass or a draw; or else a discard or a knock, which may follow taking the top discard."""

    action: int
    card: int
    """The card that the opponent is offered."""
    outlook: Outlook
    features: list[float]


def find_candidates(
    position: Position, evidence: Evidence, odds: Odds, every_move: bool
) -> list[Candidate]:
    """The plausible moves or, with `every_move`, at least one candidate for each legal move."""
    drawing = evidence.top != NO_CARD
    taken = card_taken(evidence)
    pool = pool_of(position.hand | taken, evidence, odds)
    limit = position.terms.knock_limit
    left = _deadwood_after_each_discard(pool, taken)
    discard_limit, knock_limit = deadwood_limits(position, evidence, min(left), every_move)

    candidates = []
    if drawing and discard_limit >= 0:
        outlook, prospects = look_ahead(position.hand, pool, evidence, odds, limit)
        action, card = (PASS, evidence.top) if len(position.steps) < 2 else (DRAW, NO_CARD)
        features = prospects + _exchange(action, card, 0, outlook, evidence, odds)
        candidates.append(Candidate(action, card, outlook, features))
    for card in range(52):
        if left[card] > max(discard_limit, knock_limit):
            continue
        outlook, prospects = look_ahead(pool.cards ^ 1 << card, pool, evidence, odds, limit)
        for action, most in ((DISCARD, discard_limit), (KNOCK, knock_limit)):
            if left[card] <= most:
                features = prospects + _exchange(action, card, taken, outlook, evidence, odds)
                candidates.append(Candidate(action, card, outlook, features))
    return candidates


def card_taken(evidence: Evidence) -> Mask:
    """The card from the pile that a discard or a knock would follow, if any."""
    return 1 << evidence.top if evidence.top != NO_CARD else evidence.just_taken


def deadwood_limits(
    position: Position, evidence: Evidence, least: int, every_move: bool
) -> tuple[int, int]:
    """The most that a discard and a knock may leave, and be weighed. -1 rules out a draw too."""
    limit, taken = position.terms.knock_limit, card_taken(evidence)
    if every_move and evidence.top == NO_CARD:
        return 100, limit
    if least == 0 and not every_move:
        return -1, 0
    knock_limit = min(limit, least + _KNOCK_MARGIN)
    if taken and least > _EARLY_DEADWOOD and not melding_cards(position.hand & ~taken) & taken:
        return least, knock_limit
    return least + _DISCARD_MARGIN, knock_limit


def lead(position: Position) -> float:
    """The log-odds of winning the match, judged roughly and from the score alone."""
    mine, theirs = position.my_need, position.their_need
    return 0.29 * (theirs - mine) / math.sqrt(mine + theirs + 30)


def describe_situation(position: Position, evidence: Evidence, odds: Odds) -> list[float]:
    """The features that all of a decision's candidates share."""
    features = _describe_opponent(evidence, odds)
    stock, terms = position.stock, position.terms
    features.extend([stock / 15, min(stock, 12) / 6, min(stock, 6) / 3])
    features.extend([float(stock == 2), float(stock == 3), float(stock < 12 and stock % 2 == 1)])
    for need in (position.my_need / terms.multiplier, position.their_need / terms.multiplier):
        features.extend([min(need, 150) / 75, min(need, 60) / 30, min(need, 35) / 18])
        features.extend([min(need, 12) / 6, float(need <= terms.gin_bonus + 2)])
    features.append(max(-3.0, min(lead(position), 3.0)))
    features.extend([terms.knock_limit / 10, float(terms.knock_limit == 0)])
    features.append(4 * terms.gin_bonus / (terms.gin_bonus + 40) - 1.5)
    features.append(4 * terms.undercut_bonus / (terms.undercut_bonus + 40) - 1.5)
    features.append(1.0 - terms.tie_is_undercut)
    return features


def _deadwood_after_each_discard(pool: Pool, taken: Mask) -> list[int]:
    left = [1000] * 52
    cards = pool.cards & ~taken
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        kept = pool.cards ^ 1 << card
        left[card] = value_of(kept & ~best_grouping(kept, pool.ways))
    return left


def _describe_opponent(evidence: Evidence, odds: Odds) -> list[float]:
    turns, takes = len(evidence.their_discards), evidence.theirs.bit_count()
    melded = deadwood = outs = gin_outs = 0.0
    for card in range(52):
        melded += odds.melded[card]
        deadwood += odds.loose[card] * card_value(card)
        outs += odds.drawn[card] * odds.wanted[card]
        gin_outs += odds.drawn[card] * odds.gins[card]
    thrown = low = 0
    broke_a_pair = 0.0
    for card in evidence.their_discards:
        # Two related discards in a row suggest a pair given up, and a hand nearly made.
        broke_a_pair = broke_a_pair / 2 + (relatives(1 << card) & thrown != 0)
        thrown = 1 << card
        low += card % 13 < 4
    return [
        min(turns, 16) / 8,
        min(turns, 7) / 4,
        min(turns, 3) / 2,
        takes / 2,
        min(takes, 1),
        value_of(evidence.theirs) / 15,
        min(evidence.turns_since_take, 6) / 3,
        recent_value(evidence, 0) / 5,
        recent_value(evidence, 1) / 5,
        recent_value(evidence, 2) / 5,
        value_of(evidence.discarded) / max(evidence.discarded.bit_count(), 1) / 5,
        min(low, 6) / 2,
        broke_a_pair,
        melded / 4,
        deadwood / 20,
        min(deadwood, 20) / 10,
        5 * outs,
        20 * gin_outs,
    ]


def _exchange(
    action: int, card: int, taken: Mask, outlook: Outlook, evidence: Evidence, odds: Odds
) -> list[float]:
    """What a move gives the opponent: a card, layoffs, and hints about my hand."""
    offered = 0 if action in (DRAW, KNOCK) else 1 << card
    shown = (evidence.shown | taken) & outlook.kept
    # They avoid discarding near my pickups, and feel safe near my discards.
    guarded = relatives(shown)
    baited = relatives((evidence.my_discards | offered) & ~outlook.kept) & ~guarded
    same_rank = ONE_RANK << card % 13 if offered else 0
    adjacent = above(offered) | below(offered)
    layoffs = extending_cards(outlook.melded) & (evidence.unseen | evidence.theirs)
    laid_off = 0.0
    cards = layoffs
    while cards:
        laid_off += odds.loose[lowest_card(cards)] * card_value(lowest_card(cards))
        cards &= cards - 1
    knocking = float(action == KNOCK)
    return [
        float(action == DRAW),
        float(action == PASS),
        knocking,
        knocking * outlook.deadwood / 4,
        knocking * laid_off / 2,
        float(taken != 0),
        float(taken & ~outlook.melded != 0),
        shown.bit_count() / 2,
        value_of(offered) / 5,
        5 * total(odds.wanted, offered),
        10 * total(odds.gins, offered),
        5 * total(odds.lays_off, offered),
        2 * total(odds.loose, same_rank),
        2 * total(odds.loose, adjacent),
        (same_rank & outlook.kept & ~outlook.melded).bit_count(),
        (relatives(offered) & evidence.unseen).bit_count() / 4,
        8 * total(odds.drawn, outlook.outs & guarded),
        8 * total(odds.drawn, outlook.outs & baited),
        8 * total(odds.drawn, outlook.outs & same_rank),
        8 * total(odds.drawn, outlook.gin_outs & guarded),
        8 * total(odds.drawn, outlook.gin_outs & baited),
        total(odds.loose, outlook.outs),
        laid_off / 2,
        layoffs.bit_count() / 3,
        8 * total(odds.drawn, layoffs),
    ]
