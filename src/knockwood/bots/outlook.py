"""What ten cards are worth: their deadwood now, and what the next draw or two may bring."""

from typing import Final, NamedTuple

from knockwood.bots.position import Evidence
from knockwood.bots.reading import Odds, total
from knockwood.bots.shapes import (
    best_grouping,
    card_value,
    extending_cards,
    groupings,
    highest_value,
    lowest_card,
    melding_cards,
    ranks_of,
    relatives,
)
from knockwood.game.cards import ONE_RANK, Mask
from knockwood.game.melds import value_of

PROSPECT_FEATURES: Final = 36
"""How many of an outlook's features, the first ones, describe deadwood and outs."""
HIGHEST_LOOSE_CARDS: Final = 3


class Pool(NamedTuple):
    """The eleven cards that a turn's choices share, with the work that they share done once."""

    cards: Mask
    ways: list[Mask]
    """The `groupings` of the cards."""
    plans: list[Mask]
    """The groupings that each unseen card would add, card after card."""
    first_plan: list[int]
    """Where each card's plans start."""
    reach: list[float]
    """For each card, the chance of drawing two that meld with it."""


class Outlook(NamedTuple):
    kept: Mask
    melded: Mask
    deadwood: int
    outs: Mask
    """Unseen cards that would meld to some gain."""
    knock_outs: Mask
    gin_outs: Mask


def pool_of(cards: Mask, evidence: Evidence, odds: Odds) -> Pool:
    plans, first_plan, reach = [0], [0] * 53, [0.0] * 52
    melding = melding_cards(cards) & evidence.unseen
    for card in range(52):
        first_plan[card] = len(plans)
        if melding >> card & 1:
            for melded in groupings(cards | 1 << card):
                if melded >> card & 1:
                    plans.append(melded)
        elif cards >> card & 1:
            reach[card] = _two_draw_chance(card, odds.drawn)
    first_plan[52] = len(plans)
    return Pool(cards, groupings(cards), plans, first_plan, reach)


def look_ahead(
    kept: Mask, pool: Pool, evidence: Evidence, odds: Odds, knock_limit: int
) -> tuple[Outlook, list[float]]:
    """The outlook of keeping ten of the pool's cards, and its features."""
    melded = best_grouping(kept, pool.ways)
    deadwood = value_of(kept & ~melded)
    trimmed = deadwood
    for way in pool.ways:
        if not way & ~kept:
            trimmed = min(trimmed, _after_discard(kept & ~way))

    outs = knock_outs = gin_outs = 0
    expected = low = lowest = offered_gain = 0.0
    # By the cards melded after an out: the chance of that out, then of it and a second one.
    progress = [0.0] * 10
    unseen = evidence.unseen
    while unseen:
        card = lowest_card(unseen)
        bit, chance = 1 << card, odds.drawn[card]
        unseen ^= bit
        after = unmelded = min(deadwood, trimmed + card_value(card))
        fullest = 0
        for index in range(pool.first_plan[card], pool.first_plan[card + 1]):
            plan = pool.plans[index]
            if plan & ~kept == bit:
                after = min(after, _after_discard(kept & ~plan))
                fullest = plan if plan.bit_count() > fullest.bit_count() else fullest
        if after < unmelded or fullest.bit_count() > melded.bit_count() + 1:
            outs |= bit
            offered_gain += odds.offered[card] * (deadwood - after)
            if after:
                stage = min(max(fullest.bit_count() - 5, 0), 4)
                next_outs = melding_cards(kept & ~fullest) if stage < 3 else 0
                next_outs |= extending_cards(fullest) if stage != 2 else 0
                progress[stage] += 5 * chance
                progress[5 + stage] += 30 * chance * total(odds.drawn, next_outs)
        expected += chance * after
        low += chance * (after <= 5)
        lowest += chance * (after <= 2)
        knock_outs |= bit if after <= knock_limit else 0
        gin_outs |= bit if after == 0 else 0

    outlook = Outlook(kept, melded, deadwood, outs, knock_outs, gin_outs)
    features = [expected / 20, min(expected, 15) / 8, (deadwood - expected) / 4, low, lowest]
    features.extend([trimmed / 20, min(trimmed, 10) / 5, offered_gain / 4])
    features.extend(progress)
    features.extend(_standing(outlook, odds, knock_limit))
    features.extend(_loose_cards(outlook, pool, odds))
    return outlook, features


def _after_discard(unmelded: Mask) -> int:
    return value_of(unmelded) - highest_value(unmelded)


def _two_draw_chance(card: int, drawn: list[float]) -> float:
    rank = card % 13
    first, second, third = drawn[(card + 13) % 52], drawn[(card + 26) % 52], drawn[(card + 39) % 52]
    chance = first * second + first * third + second * third
    if rank >= 2:
        chance += drawn[card - 2] * drawn[card - 1]
    if 1 <= rank <= 11:
        chance += drawn[card - 1] * drawn[card + 1]
    if rank <= 10:
        chance += drawn[card + 1] * drawn[card + 2]
    return 100 * chance


def _standing(outlook: Outlook, odds: Odds, knock_limit: int) -> list[float]:
    deadwood, melded = outlook.deadwood, outlook.melded.bit_count()
    gin_chance = total(odds.drawn, outlook.gin_outs)
    return [
        deadwood / 20,
        min(deadwood, 12) / 6,
        min(deadwood, 4) / 2,
        float(deadwood <= knock_limit),
        melded / 5,
        float(melded >= 6),
        float(melded >= 7),
        float(melded >= 8),
        float(melded >= 9),
        5 * total(odds.drawn, outlook.outs),
        5 * total(odds.offered, outlook.outs),
        total(odds.drawn, outlook.knock_outs),
        min(1.0, 4 * total(odds.drawn, outlook.knock_outs)),
        2 * total(odds.offered, outlook.knock_outs & outlook.outs),
        8 * gin_chance,
        min(1.0, 16 * gin_chance),
        8 * total(odds.offered, outlook.gin_outs),
        outlook.gin_outs.bit_count() / 3,
    ]


def _loose_cards(outlook: Outlook, pool: Pool, odds: Odds) -> list[float]:
    """The cards outside melds: sums over all of them, then the highest one by one."""
    loose = left = outlook.kept & ~outlook.melded
    features = [0.0] * (10 + 4 * HIGHEST_LOOSE_CARDS)
    features[0] = 1.0
    place = 0
    while left:
        rank = ranks_of(left).bit_length() - 1
        card = _least_promising(left & ONE_RANK << rank, loose, odds.drawn)
        left ^= 1 << card
        value, hope = card_value(card) / 10, 8 * _hope(card, loose, odds.drawn)
        lone = not hope
        wanted, reach = odds.wanted[card], pool.reach[card]
        features[0] = min(features[0], 3 * wanted)
        features[1] += 2 * wanted
        features[2] += 4 * odds.gins[card]
        features[3] += 4 * odds.lays_off[card] * value
        features[4] += hope * value / 2
        features[5] += reach / 2
        features[6] += lone / 2
        features[7] += lone * value
        features[8] += lone * reach
        features[9] += (relatives(1 << card) & outlook.melded).bit_count() / 4
        if place < HIGHEST_LOOSE_CARDS:
            first = 10 + 4 * place
            features[first], features[first + 1] = value, hope
            features[first + 2], features[first + 3] = 3 * wanted, reach
        place += 1
    return features


def _hope(card: int, loose: Mask, drawn: list[float]) -> float:
    """The chance of drawing a card that makes a new meld with this loose one."""
    return total(drawn, melding_cards(loose) & ~melding_cards(loose ^ 1 << card))


def _least_promising(cards: Mask, loose: Mask, drawn: list[float]) -> int:
    """Orders cards of one rank by their hope, so that no suit is special."""
    worst = lowest_card(cards)
    cards &= cards - 1
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        if _hope(card, loose, drawn) < _hope(worst, loose, drawn) - 1e-3:
            worst = card
    return worst
