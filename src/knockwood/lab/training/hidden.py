"""What only training may know: the opponent's cards, as the critic's features and as labels."""

from typing import Final

from knockwood.bots.outlook import PROSPECT_FEATURES, Outlook
from knockwood.bots.position import NO_CARD, Terms, typical_points
from knockwood.bots.reading import GINS, LAYS_OFF, LOOSE, MELDED, WANTED
from knockwood.bots.shapes import (
    best_grouping,
    extending_cards,
    groupings,
    highest_value,
    melding_cards,
    ranks_of,
)
from knockwood.game.cards import ALL_CARDS, ONE_RANK, Mask
from knockwood.game.melds import value_of
from knockwood.lab.training.mlp import Floats
from knockwood.lab.training.table import Table, terms_at

_REVEALED_FEATURES: Final = 33
HIDDEN_FEATURES: Final = _REVEALED_FEATURES + PROSPECT_FEATURES


def reveal(table: Table, mine: Outlook, offered: int, their_melds: Mask) -> list[float]:
    """How a move really stands against the other hand. The order of the stock stays unknown."""
    other, terms = 1 - table.turn, terms_at(table)
    theirs = int(table.held[other])
    their_loose, my_loose = theirs & ~their_melds, mine.kept & ~mine.melded
    deadwood = value_of(their_loose)
    stock = ALL_CARDS & ~(theirs | int(table.held[table.turn]) | int(table.pile))
    per_card = 8 / table.stock
    outs, knock_outs = int(table.outs[other, 0]), int(table.outs[other, 1])
    gin_outs = int(table.outs[other, 2])
    my_highest = my_loose & ONE_RANK << max(ranks_of(my_loose).bit_length() - 1, 0)

    melds_after, after = their_melds, deadwood
    if offered != NO_CARD:
        melds_after, after = _after_taking(theirs, their_melds, offered)
    i_defend = value_of(my_loose & ~extending_cards(melds_after))
    they_defend = value_of(their_loose & ~extending_cards(mine.melded))
    return [
        float(table.turn),
        deadwood / 20,
        min(deadwood, 12) / 6,
        their_melds.bit_count() / 5,
        after / 20,
        min(after, 12) / 6,
        float(after == 0),
        float(after <= terms.knock_limit),
        float(melds_after != their_melds),
        melds_after.bit_count() / 5,
        float(melds_after.bit_count() >= 9),
        float(melds_after.bit_count() == 7),
        min(i_defend, 15) / 8,
        min(they_defend, 15) / 8,
        _knock_value(after, i_defend if after else mine.deadwood, terms),
        _knock_value(mine.deadwood, they_defend, terms),
        per_card * (mine.outs & stock).bit_count(),
        per_card * (mine.knock_outs & stock).bit_count() / 4,
        per_card * (mine.gin_outs & stock).bit_count(),
        float(mine.gin_outs & stock != 0),
        per_card * (mine.outs & stock & outs).bit_count(),
        per_card * (mine.gin_outs & stock & outs).bit_count(),
        (mine.outs & their_loose).bit_count() / 2,
        value_of(mine.outs & their_loose) / 10,
        (mine.gin_outs & their_loose).bit_count(),
        per_card * (outs & stock).bit_count(),
        per_card * (knock_outs & stock).bit_count() / 4,
        per_card * (gin_outs & stock).bit_count(),
        per_card * (gin_outs & stock & mine.outs).bit_count(),
        (outs & my_loose).bit_count() / 2,
        (gin_outs & my_loose).bit_count(),
        (outs & my_highest).bit_count(),
        (gin_outs & my_highest).bit_count(),
    ]


def label_cards(theirs: Mask, labels: Floats) -> None:
    """Fill in the true readings of each card, with -1 where a reading does not apply."""
    melds = best_grouping(theirs, groupings(theirs))
    for card in range(52):
        labels[card, MELDED] = melds >> card & 1
        labels[card, LOOSE] = (theirs & ~melds) >> card & 1
        if theirs >> card & 1:
            labels[card, WANTED] = labels[card, GINS] = labels[card, LAYS_OFF] = -1
        else:
            melds_after, deadwood = _after_taking(theirs, melds, card)
            labels[card, WANTED] = melds_after >> card & 1
            labels[card, GINS] = deadwood == 0
            labels[card, LAYS_OFF] = extending_cards(melds) >> card & 1


def _after_taking(hand: Mask, melds: Mask, card: int) -> tuple[Mask, int]:
    """The melded cards and the deadwood of a hand that takes a card and discards another."""
    cards = hand | 1 << card
    least = value_of(cards & ~melds) - highest_value(cards & ~melds)
    if melding_cards(hand) >> card & 1:
        for melded in groupings(cards):
            deadwood = value_of(cards & ~melded) - highest_value(cards & ~melded)
            if deadwood < least:
                melds, least = melded, deadwood
    return melds, least


def _knock_value(knocker: int, defender: int, terms: Terms) -> float:
    if knocker > terms.knock_limit:
        return 0.0
    margin = defender - knocker
    if knocker == 0:
        margin += terms.gin_bonus
    elif margin < terms.tie_is_undercut:
        margin -= terms.undercut_bonus
    return margin / typical_points(terms)
