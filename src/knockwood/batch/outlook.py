"""`knockwood.bots.outlook`, with a row for each candidate."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from knockwood.batch.masks import (
    BITS,
    VALUES,
    Columns,
    Floats,
    Ints,
    count,
    extending_cards,
    flags_of,
    highest_value,
    masks_of,
    melding_cards,
    relatives,
    total,
    value_of,
)
from knockwood.batch.reading import OddsRows
from knockwood.bots.outlook import HIGHEST_LOOSE_CARDS
from knockwood.bots.position import NO_CARD

_STAGES: Final = 5
_KINGS_FIRST: Final[Ints] = np.array(sorted(range(52), key=lambda card: -(card % 13)))


class Choices(NamedTuple):
    """Each candidate's move, and the part of its position's evidence that its features need."""

    action: Ints
    card: Ints
    kept: Ints
    melded: Ints
    pool: Ints
    taken: Ints
    knock_limit: Ints
    unseen: Ints
    theirs: Ints
    shown: Ints
    my_discards: Ints


class Outlooks(NamedTuple):
    """The fields of `Outlook`."""

    kept: Ints
    melded: Ints
    deadwood: Ints
    outs: Ints
    knock_outs: Ints
    gin_outs: Ints


def look_ahead(
    choices: Choices, plans: Sequence[Ints], reach: Floats, odds: OddsRows
) -> tuple[Outlooks, Columns]:
    """`plans` has, for each candidate, its pool's ways and plans."""
    kept, melded = choices.kept, choices.melded
    deadwood = value_of(kept & ~melded)
    least, fullest = _best_plans(choices, plans)
    trimmed = np.minimum(deadwood, least[:, NO_CARD])
    unmelded = np.minimum(deadwood[:, None], trimmed[:, None] + VALUES)
    after, fullest = np.minimum(unmelded, least[:, :NO_CARD]), fullest[:, :NO_CARD]
    is_out = (after < unmelded) | (count(fullest) > count(melded)[:, None] + 1)
    knock_outs = masks_of(after <= choices.knock_limit[:, None]) & choices.unseen
    gin_outs = masks_of(after == 0) & choices.unseen
    outlooks = Outlooks(kept, melded, deadwood, masks_of(is_out), knock_outs, gin_outs)

    expected = np.vecdot(odds.drawn, after)
    return outlooks, [
        expected / 20,
        np.minimum(expected, 15) / 8,
        (deadwood - expected) / 4,
        np.vecdot(odds.drawn, after <= 5),
        np.vecdot(odds.drawn, after <= 2),
        trimmed / 20,
        np.minimum(trimmed, 10) / 5,
        np.vecdot(odds.offered, is_out * (deadwood[:, None] - after)) / 4,
        *_progress(kept, fullest * (is_out & (after > 0)), odds.drawn),
        *_standing(outlooks, odds, choices.knock_limit),
        *_loose_cards(outlooks, reach, odds),
    ]


def _best_plans(choices: Choices, plans: Sequence[Ints]) -> tuple[Ints, Ints]:
    """By the card drawn, or `NO_CARD`: the least deadwood after a discard, and the fullest plan."""
    rows = np.repeat(np.arange(len(plans)), [len(each) for each in plans])
    plan = np.concatenate(plans)
    possible = plan & (choices.pool ^ choices.kept)[rows] == 0
    rows, plan = rows[possible], plan[possible]
    kept = choices.kept[rows]
    # A plan needs one card that is not kept, or none.
    cells = rows * (NO_CARD + 1) + count((plan & ~kept) - 1 & (1 << NO_CARD) - 1)
    loose = kept & ~plan
    least = np.full(len(plans) * (NO_CARD + 1), 1000)
    np.minimum.at(least, cells, value_of(loose) - highest_value(loose))
    # The first of the fullest plans has the highest standing.
    standing, best = count(plan) * len(plan) - np.arange(len(plan)), np.zeros_like(least)
    np.maximum.at(best, cells, standing)
    chosen, fullest = standing == best[cells], np.zeros_like(least)
    fullest[cells[chosen]] = plan[chosen]
    return least.reshape(len(plans), -1), fullest.reshape(len(plans), -1)


def _progress(kept: Ints, plans: Ints, drawn: Floats) -> Columns:
    """`plans` has the fullest plan for each out that falls short of gin, and 0 elsewhere."""
    rows, cards = np.nonzero(plans)
    fullest, chance = plans[rows, cards], drawn[rows, cards]
    stage = np.minimum(np.maximum(count(fullest) - 5, 0), _STAGES - 1)
    next_outs = melding_cards(kept[rows] & ~fullest) * (stage < 3)
    next_outs |= extending_cards(fullest) * (stage != 2)
    cells, size = stage * len(kept) + rows, _STAGES * len(kept)
    first = np.bincount(cells, 5 * chance, size)
    second = np.bincount(cells, 30 * chance * total(drawn[rows], next_outs), size)
    return [*first.reshape(_STAGES, -1), *second.reshape(_STAGES, -1)]


def _standing(outlooks: Outlooks, odds: OddsRows, knock_limit: Ints) -> Columns:
    deadwood, melded = outlooks.deadwood, count(outlooks.melded)
    knock_chance = total(odds.drawn, outlooks.knock_outs)
    gin_chance = total(odds.drawn, outlooks.gin_outs)
    return [
        deadwood / 20,
        np.minimum(deadwood, 12) / 6,
        np.minimum(deadwood, 4) / 2,
        deadwood <= knock_limit,
        melded / 5,
        *(melded >= least for least in (6, 7, 8, 9)),
        5 * total(odds.drawn, outlooks.outs),
        5 * total(odds.offered, outlooks.outs),
        knock_chance,
        np.minimum(1.0, 4 * knock_chance),
        2 * total(odds.offered, outlooks.knock_outs & outlooks.outs),
        8 * gin_chance,
        np.minimum(1.0, 16 * gin_chance),
        8 * total(odds.offered, outlooks.gin_outs),
        count(outlooks.gin_outs) / 3,
    ]


def _loose_cards(outlooks: Outlooks, reaches: Floats, odds: OddsRows) -> Columns:
    loose, size = outlooks.kept & ~outlooks.melded, len(outlooks.kept)
    rows, columns = np.nonzero(flags_of(loose)[:, _KINGS_FIRST])
    cards = _KINGS_FIRST[columns]
    needed = melding_cards(loose)[rows] & ~melding_cards(loose[rows] ^ BITS[cards])
    chance = total(odds.drawn[rows], needed)
    value, hope, lone = VALUES[cards] / 10, 8 * chance, chance == 0
    wanted, reach = odds.wanted[rows, cards], reaches[rows, cards]

    safest = np.ones(size)
    np.minimum.at(safest, rows, 3 * wanted)
    summed = (
        2 * wanted,
        4 * odds.gins[rows, cards],
        4 * odds.lays_off[rows, cards] * value,
        hope * value / 2,
        reach / 2,
        lone / 2,
        lone * value,
        lone * reach,
        count(relatives(BITS[cards]) & outlooks.melded[rows]) / 4,
    )
    # At most two loose cards share a rank, and the less promising comes first.
    swapped = (np.diff(rows * 13 + cards % 13) == 0) & (chance[1:] < chance[:-1] - 1e-3)
    places = np.arange(len(rows)) - np.searchsorted(rows, rows)
    places[:-1] += swapped
    places[1:] -= swapped
    by_place = np.zeros((10, 4, size))
    by_place[places, :, rows] = np.array([value, hope, 3 * wanted, reach]).T
    return [
        safest,
        *(np.bincount(rows, each, size) for each in summed),
        *by_place[:HIGHEST_LOOSE_CARDS].reshape(-1, size),
    ]
