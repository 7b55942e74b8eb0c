"""One decision at every table: sample a move, note what the learners need, and play it."""

import math
from typing import Any, Final, NamedTuple

import numpy as np

from knockwood.bots.candidates import FEATURES, SITUATION_FEATURES, lead
from knockwood.bots.outlook import PROSPECT_FEATURES, Outlook
from knockwood.bots.position import KNOCK, typical_points
from knockwood.bots.shapes import best_grouping, groupings
from knockwood.lab.training.hidden import reveal
from knockwood.lab.training.mlp import Floats, Ints
from knockwood.lab.training.stakes import MOST_POINTS, chance_after, swing
from knockwood.lab.training.table import (
    Table,
    outcome,
    play,
    position_at,
    shuffle_and_deal,
    start_match,
)

# An option is a candidate that stood a chance of being played. Its two values are the change in
# the chance to win, in swings, and the hand's points, in typical hands.
OPTION: Final = np.dtype(
    [
        ("played", np.float32),  # The chance that exploring play picks it.
        ("preferred", np.float32),  # The chance that the play being valued picks it.
        ("ends_hand", np.bool_),
        ("values", np.float32, 2),  # Exact if it ends the hand, or else the critic's.
    ],
    align=True,
)
DECISION: Final = np.dtype(
    [
        *[(name, np.int64) for name in ("seat", "first", "count", "chosen")],
        *[(name, np.float32) for name in ("win_chance", "swing", "lead")],
    ]
)
_RARE: Final = 0.02
_KNOCK_OR_WAIT: Final = 0.25
_TEACHING_STRAYS: Final = 0.15
"""The share of moves that explore while the judge learns. More would teach it weak opponents."""


class Batch(NamedTuple):
    decisions: Any
    """A `DECISION` for each round and table."""
    options: Any
    rows: Floats
    """Each option's features, then its hidden features."""


class Style(NamedTuple):
    """How the tables explore."""

    temperatures: tuple[float, float]
    """For each seat, in swings."""
    blunders: float
    """The share of moves that are picked blindly."""
    vary_rules: bool
    teaching: bool
    """For the judge: mostly play the best move, and always weigh knocking against waiting."""


def play_round(
    tables: Any,
    surveyed: tuple[Floats, Ints, Ints],
    scores: Floats,
    style: Style,
    win_chances: Floats,
    batch: Batch,
    round_number: int,
    first_option: int,
    hands_by_points: Floats,
    rng: np.random.Generator,
) -> int:
    """Play one decision at each table, and return where the next round's options start."""
    rows, moves, starts = surveyed
    for index in range(len(tables)):
        table, decision = tables[index], batch.decisions[round_number, index]
        first, position = starts[index], position_at(table)
        decision.seat, decision.first, decision.lead = table.turn, first_option, lead(position)
        decision.win_chance = chance_after(win_chances, position, 0)
        decision.swing = swing(win_chances, position)
        options = batch.options[first_option:]
        temperature = style.temperatures[table.turn]
        own = slice(first, starts[index + 1])
        kept = _shortlist(scores[own], moves[own], temperature, style, options, rng)
        chosen = _sample(options, len(kept), rng)
        if style.teaching and rng.random() >= _TEACHING_STRAYS:
            chosen = _most_preferred(options, len(kept))
        decision.count, decision.chosen = len(kept), first_option + chosen

        unit = typical_points(position.terms) * position.terms.multiplier
        for place, candidate in enumerate(kept):
            row, option = first + candidate, options[place]
            option.ends_hand, points = outcome(table, int(moves[row, 0]), int(moves[row, 1]))
            gain = chance_after(win_chances, position, points) - decision.win_chance
            option.values[0], option.values[1] = gain / decision.swing, points / unit
            _write_row(table, rows[row], moves[row], batch.rows[first_option + place])
        row = first + kept[chosen]
        _advance(table, rows[row], moves[row], style, hands_by_points, rng)
        first_option += len(kept)
    return first_option


def _shortlist(
    scores: Floats,
    moves: Ints,
    temperature: float,
    style: Style,
    options: Any,
    rng: np.random.Generator,
) -> list[int]:
    """Give candidates their chances, and keep the unlikely ones only now and then."""
    best = scores[0]
    for score in scores:
        best = max(best, score)
    weights = [math.exp((score - best) / temperature) for score in scores]
    weight_sum, played_sum, preferred_sum = sum(weights), 0.0, 0.0
    knock, wait = _best_of(scores, moves, True), _best_of(scores, moves, False)
    # The policy is often sure of one of the two, and it is there that it errs most.
    open_question = style.teaching and min(knock, wait) >= 0 and moves[knock, 4] > 0
    kept: list[int] = []
    for candidate, weight in enumerate(weights):
        chance = (1 - style.blunders) * weight / weight_sum + style.blunders / len(weights)
        if open_question and candidate in (knock, wait):
            chance = max(chance, _KNOCK_OR_WAIT)
        if chance < _RARE and rng.random() * _RARE >= chance:
            continue
        option = options[len(kept)]
        # Values are those of play at half the temperature, nearer to how the bot will play.
        option.played, option.preferred = max(chance, _RARE), weight * weight
        played_sum += option.played
        preferred_sum += option.preferred
        kept.append(candidate)
    for place in range(len(kept)):
        options[place].played /= played_sum
        options[place].preferred /= preferred_sum
    return kept


def _best_of(scores: Floats, moves: Ints, knocks: bool) -> int:
    """The best of the knocks, or of the other candidates. -1 if there is none."""
    best = -1
    for candidate in range(len(scores)):
        if (moves[candidate, 0] == KNOCK) == knocks and (
            best < 0 or scores[candidate] > scores[best]
        ):
            best = candidate
    return best


def _most_preferred(options: Any, count: int) -> int:
    best = 0
    for place in range(count):
        if options[place].preferred > options[best].preferred:
            best = place
    return best


def _sample(options: Any, count: int, rng: np.random.Generator) -> int:
    left = rng.random()
    for place in range(count - 1):
        left -= options[place].played
        if left < 0:
            return place
    return count - 1


def _write_row(table: Table, features: Floats, move: Ints, row: Floats) -> None:
    other = 1 - table.turn
    theirs = int(table.held[other])
    outlook = Outlook(
        int(move[2]), int(move[3]), int(move[4]), int(move[5]), int(move[6]), int(move[7])
    )
    hidden = reveal(table, outlook, int(move[1]), best_grouping(theirs, groupings(theirs)))
    for index in range(FEATURES):
        row[index] = features[index]
    for index in range(PROSPECT_FEATURES):
        row[FEATURES + index] = table.prospects[other, index]
    for index, feature in enumerate(hidden):
        row[FEATURES + PROSPECT_FEATURES + index] = feature


def _advance(
    table: Table,
    features: Floats,
    move: Ints,
    style: Style,
    hands_by_points: Floats,
    rng: np.random.Generator,
) -> None:
    seat, action, card = table.turn, int(move[0]), int(move[1])
    ends_hand, points = outcome(table, action, card)
    if not ends_hand:
        for index in range(3):
            table.outs[seat, index] = move[5 + index]
        for index in range(PROSPECT_FEATURES):
            table.prospects[seat, index] = features[SITUATION_FEATURES + index]
        play(table, action, card)
        return
    hands_by_points[min(abs(points), MOST_POINTS)] += table.is_standard
    winner = seat if points > 0 else 1 - seat
    table.scores[winner] += abs(points)
    if table.scores[winner] >= table.target:
        table.matches_won[winner] += 1
        start_match(table, rng, style.vary_rules)
    else:
        table.dealer ^= int(points != 0)
        shuffle_and_deal(table, rng)


def find_returns(batch: Batch, carry: float) -> Floats:
    """What each chosen option turned out to be worth, by Retrace (Munos et al., 2016).

    Each later decision contributes the mean over its options, so the luck of exploring cancels.
    """
    rounds, table_count = batch.decisions.shape
    returns = np.zeros((rounds, table_count, 2), np.float32)
    for index in range(table_count):
        for kind in range(2):
            later, later_seat = 0.0, -1
            for round_number in range(rounds - 1, -1, -1):
                decision = batch.decisions[round_number, index]
                chosen = batch.options[decision.chosen]
                result = chosen.values[kind]
                if not chosen.ends_hand and later_seat >= 0:
                    result = later if later_seat == decision.seat else -later
                returns[round_number, index, kind] = result
                trust = carry * min(1.0, chosen.preferred / chosen.played)
                later, later_seat = trust * (result - chosen.values[kind]), decision.seat
                for place in range(decision.first, decision.first + decision.count):
                    later += batch.options[place].preferred * batch.options[place].values[kind]
    return returns
