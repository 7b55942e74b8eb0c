"""The rules once more, as a mutable record that numba can play quickly.

A test holds this equal to the real engine. Big gin and the fiftieth card are left out, since
`master` needs no training to play them.
"""

from typing import Any, Final, TypeAlias

import numpy as np

from knockwood.bots.outlook import PROSPECT_FEATURES
from knockwood.bots.position import (
    DISCARD,
    DRAW,
    KNOCK,
    NO_CARD,
    PASS,
    TAKE,
    Position,
    Terms,
    encode_step,
)
from knockwood.bots.shapes import above, below, card_value, groupings, ranks_of, tripled_ranks
from knockwood.game.cards import ONE_RANK, Mask
from knockwood.game.hand import DEAD_STOCK, MOST_TAKES_IN_A_ROW
from knockwood.game.melds import value_of

_MOST_STEPS: Final = 2 + 2 * 30 * MOST_TAKES_IN_A_ROW
_HOUSE_RULES_SHARE: Final = 0.15

TABLE: Final = np.dtype(
    [
        *[(name, np.int64) for name in ("target", "knock_limit", "gin_bonus", "undercut_bonus")],
        *[(name, np.int64) for name in ("tie_is_undercut", "oklahoma", "is_standard")],
        *[(name, np.int64) for name in ("dealer", "turn", "stock", "top", "pile", "takes")],
        ("step_count", np.int64),
        ("scores", np.int64, 2),
        ("matches_won", np.int64, 2),
        ("held", np.int64, 2),
        # Each seat's own latest view of its hand, kept for the critic.
        ("outs", np.int64, (2, 3)),
        ("prospects", np.float32, (2, PROSPECT_FEATURES)),
        ("deck", np.int64, 52),
        ("steps", np.int16, _MOST_STEPS),
    ],
    align=True,
)
Table: TypeAlias = Any
"""One record of `TABLE`."""


def start_match(table: Table, rng: np.random.Generator, vary_rules: bool) -> None:
    table.target, table.knock_limit, table.gin_bonus, table.undercut_bonus = 100, 10, 25, 25
    table.tie_is_undercut, table.oklahoma, table.is_standard = 1, 0, 1
    if vary_rules and rng.random() < _HOUSE_RULES_SHARE:
        _draw_house_rules(table, rng)
    table.scores[0] = table.scores[1] = 0
    table.dealer = int(2 * rng.random())
    shuffle_and_deal(table, rng)


def _draw_house_rules(table: Table, rng: np.random.Generator) -> None:
    table.is_standard = 0
    table.target = 1 + int(300 * rng.random() ** 2)
    if rng.random() < 0.25:
        table.oklahoma = 1
    elif rng.random() < 0.4:
        table.knock_limit = max(0, int(15 * rng.random()) - 5)
    if rng.random() < 0.4:
        table.gin_bonus = int(200 * rng.random() ** 3)
    if rng.random() < 0.6:
        table.undercut_bonus = int(200 * rng.random() ** 3) if rng.random() < 0.6 else 10
    table.tie_is_undercut = int(rng.random() < 0.7)


def shuffle_and_deal(table: Table, rng: np.random.Generator) -> None:
    for card in range(52):
        place = int((card + 1) * rng.random())
        table.deck[card] = table.deck[place]
        table.deck[place] = card
    deal(table)


def deal(table: Table) -> None:
    table.held[0] = table.held[1] = 0
    for place in range(20):
        table.held[(table.dealer + 1 + place) % 2] |= 1 << table.deck[place]
    table.top = table.deck[20]
    table.pile = 1 << table.top
    table.turn, table.stock, table.takes, table.step_count = 1 - table.dealer, 31, 0, 0
    table.outs[:] = 0
    table.prospects[:] = 0


def terms_at(table: Table) -> Terms:
    upcard = int(table.deck[20])
    limit, multiplier = int(table.knock_limit), 1
    if table.oklahoma:
        limit = card_value(upcard) if upcard % 13 else 0
        multiplier = 2 if upcard < 13 else 1
    bonuses = int(table.gin_bonus), int(table.undercut_bonus)
    return Terms(limit, bonuses[0], bonuses[1], int(table.tie_is_undercut), multiplier)


def position_at(table: Table) -> Position:
    """What the seat to move can see."""
    seat = int(table.turn)
    return Position(
        seat,
        int(table.held[seat]),
        int(table.deck[20]),
        [int(table.steps[index]) for index in range(table.step_count)],
        int(table.stock),
        int(table.target - table.scores[seat]),
        int(table.target - table.scores[1 - seat]),
        terms_at(table),
    )


def outcome(table: Table, action: int, card: int) -> tuple[bool, int]:
    """Whether a candidate move ends the hand, and the points that the mover then wins or loses."""
    held = int(table.held[table.turn])
    taking = held.bit_count() == 10
    if action == KNOCK:
        kept = (held | 1 << int(table.top) if taking else held) ^ 1 << card
        out_of_play = int(table.pile) | 1 << card
        defender = int(table.held[1 - table.turn])
        return True, knock_points(kept, defender, out_of_play, terms_at(table))
    void = table.stock <= DEAD_STOCK or table.takes + taking >= MOST_TAKES_IN_A_ROW
    return action == DISCARD and void, 0


def play(table: Table, action: int, card: int) -> None:
    """Make a candidate move that does not end the hand."""
    if action == PASS:
        _record(table, PASS, NO_CARD)
        table.turn = 1 - table.turn
        if table.step_count == 2:
            _draw(table)
    elif action == DRAW:
        _draw(table)
    else:
        if int(table.held[table.turn]).bit_count() == 10:
            _record(table, TAKE, table.top)
            table.held[table.turn] |= 1 << table.top
            table.pile ^= 1 << table.top
            table.takes += 1
        _record(table, DISCARD, card)
        table.held[table.turn] ^= 1 << card
        table.pile |= 1 << card
        table.top, table.turn = card, 1 - table.turn


def _draw(table: Table) -> None:
    _record(table, DRAW, NO_CARD)
    table.held[table.turn] |= 1 << table.deck[52 - table.stock]
    table.stock -= 1
    table.takes = 0


def _record(table: Table, action: int, card: int) -> None:
    table.steps[table.step_count] = encode_step(table.turn, action, card)
    table.step_count += 1


def knock_points(knocker: Mask, defender: Mask, out_of_play: Mask, terms: Terms) -> int:
    """What the knocker scores with the default layout. An undercut is negative."""
    sets, runs = _default_layout(knocker, out_of_play)
    deadwood = value_of(knocker & ~sets & ~runs)
    theirs = 1000
    for melded in groupings(defender):
        loose = defender & ~melded
        theirs = min(theirs, value_of(after_layoffs(loose, sets, runs) if deadwood else loose))
    margin = theirs - deadwood
    if deadwood == 0:
        margin += terms.gin_bonus
    elif margin < terms.tie_is_undercut:
        margin -= terms.undercut_bonus
    return margin * terms.multiplier


def after_layoffs(loose: Mask, sets: Mask, runs: Mask) -> Mask:
    while (above(runs) | below(runs)) & loose:
        runs |= (above(runs) | below(runs)) & loose
        loose &= ~runs
    return loose & ~(ranks_of(sets) * ONE_RANK)


def _default_layout(hand: Mask, out_of_play: Mask) -> tuple[Mask, Mask]:
    """The cards in sets and the cards in runs."""
    best, least = (0, 0), 1 << 20
    for sets in groupings(hand):
        if sets & ~(tripled_ranks(sets) * ONE_RANK):
            continue
        rest = hand & ~sets
        starts = rest & below(rest & below(rest))
        runs = starts | starts << 1 | starts << 2
        exposed = (ranks_of(sets) * ONE_RANK | above(runs) | below(runs)) & ~hand & ~out_of_play
        cost = 64 * value_of(rest & ~runs) + exposed.bit_count()
        if cost < least:
            best, least = (sets, runs), cost
    return best
