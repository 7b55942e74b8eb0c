"""What each candidate gives the opponent, as in `knockwood.bots.candidates`."""

import numpy as np

from knockwood.batch.masks import (
    VALUES,
    Columns,
    above,
    below,
    count,
    extending_cards,
    ranks_of,
    relatives,
    total,
    value_of,
)
from knockwood.batch.outlook import Choices, Outlooks
from knockwood.batch.reading import OddsRows
from knockwood.bots.position import DRAW, KNOCK, PASS
from knockwood.game.cards import ONE_RANK


def exchange(choices: Choices, outlooks: Outlooks, odds: OddsRows) -> Columns:
    drawing, knocking, taken = choices.action == DRAW, choices.action == KNOCK, choices.taken
    offered = np.where(drawing | knocking, 0, 1 << choices.card)
    shown = (choices.shown | taken) & outlooks.kept
    guarded = relatives(shown)
    baited = relatives((choices.my_discards | offered) & ~outlooks.kept) & ~guarded
    same_rank = ranks_of(offered) * ONE_RANK
    layoffs = extending_cards(outlooks.melded) & (choices.unseen | choices.theirs)
    laid_off = total(odds.loose * VALUES, layoffs)
    return [
        drawing,
        choices.action == PASS,
        knocking,
        knocking * outlooks.deadwood / 4,
        knocking * laid_off / 2,
        taken != 0,
        taken & ~outlooks.melded != 0,
        count(shown) / 2,
        value_of(offered) / 5,
        5 * total(odds.wanted, offered),
        10 * total(odds.gins, offered),
        5 * total(odds.lays_off, offered),
        2 * total(odds.loose, same_rank),
        2 * total(odds.loose, above(offered) | below(offered)),
        count(same_rank & outlooks.kept & ~outlooks.melded),
        count(relatives(offered) & choices.unseen) / 4,
        8 * total(odds.drawn, outlooks.outs & guarded),
        8 * total(odds.drawn, outlooks.outs & baited),
        8 * total(odds.drawn, outlooks.outs & same_rank),
        8 * total(odds.drawn, outlooks.gin_outs & guarded),
        8 * total(odds.drawn, outlooks.gin_outs & baited),
        total(odds.loose, outlooks.outs),
        laid_off / 2,
        count(layoffs) / 3,
        8 * total(odds.drawn, layoffs),
    ]
