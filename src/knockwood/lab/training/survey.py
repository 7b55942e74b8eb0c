"""A position's candidates as arrays: the bots' own feature code, with the reader in floats."""

from typing import Any, Final

import numpy as np

from knockwood.bots.candidates import SITUATION_FEATURES, describe_situation, find_candidates
from knockwood.bots.position import Position, gather_evidence
from knockwood.bots.reading import (
    CLUES_PER_CARD,
    CLUES_PER_RANK,
    READINGS,
    Clues,
    find_clues,
    odds_from,
)
from knockwood.lab.training.hidden import label_cards
from knockwood.lab.training.mlp import Floats, Ints
from knockwood.lab.training.table import position_at

MOST_CANDIDATES: Final = 24
MOVE_FIELDS: Final = 8
"""A candidate's action and card, then its `Outlook`."""


def survey(
    position: Position, reader: tuple[Floats, Floats], every_move: bool, rows: Floats, moves: Ints
) -> int:
    """Write each candidate's features into `rows` and its fields into `moves`, and count them."""
    evidence = gather_evidence(position)
    clues = find_clues(position, evidence)
    odds = odds_from(_read(clues, reader[0], reader[1]), clues, evidence)
    situation = describe_situation(position, evidence, odds)
    candidates = find_candidates(position, evidence, odds, every_move)
    for row, candidate in enumerate(candidates):
        for index, feature in enumerate(situation):
            rows[row, index] = feature
        for index, feature in enumerate(candidate.features):
            rows[row, SITUATION_FEATURES + index] = feature
        moves[row, 0], moves[row, 1] = candidate.action, candidate.card
        for index, field in enumerate(candidate.outlook):
            moves[row, 2 + index] = field
    return len(candidates)


def survey_tables(
    tables: Any,
    readers: tuple[tuple[Floats, Floats], tuple[Floats, Floats]],
    every_move: bool,
    rows: Floats,
    moves: Ints,
    starts: Ints,
) -> None:
    """Survey every table with its mover's reader. `starts` gets each table's first row."""
    for index in range(len(tables)):
        table, first = tables[index], starts[index]
        position, reader = position_at(table), readers[table.turn]
        count = survey(position, reader, every_move, rows[first:], moves[first:])
        starts[index + 1] = first + count


def reading_lessons(tables: Any, inputs: Floats, labels: Floats) -> int:
    """Write a row of clues and a row of true readings for each card in play, and count them."""
    count = 0
    truth = np.zeros((52, READINGS), np.float32)
    for index in range(len(tables)):
        table = tables[index]
        position = position_at(table)
        clues = find_clues(position, gather_evidence(position))
        label_cards(int(table.held[1 - table.turn]), truth)
        for card in range(52):
            if clues.cards >> card & 1:
                for clue in clues.of_hand:
                    inputs[count, clue] += 1
                for place in range(CLUES_PER_RANK):
                    inputs[count, clues.of_ranks[card % 13 * CLUES_PER_RANK + place]] += 1
                for place in range(CLUES_PER_CARD):
                    inputs[count, clues.of_cards[card * CLUES_PER_CARD + place]] += 1
                for reading in range(READINGS):
                    labels[count, reading] = truth[card, reading]
                count += 1
    return count


def _read(clues: Clues, first: Floats, second: Floats) -> Any:
    """The reader's logits. Rows are added several at a time, in loops that vectorise."""
    width = first.shape[1]
    of_hand, hidden = first[-1].copy(), np.empty(width, np.float32)
    of_rank, logits = np.empty(width, np.float32), np.zeros(52 * READINGS)
    by_rank, by_card = clues.of_ranks, clues.of_cards
    for clue in clues.of_hand:
        for unit in range(width):
            of_hand[unit] += first[clue, unit]
    for rank in range(13):
        for unit in range(width):
            of_rank[unit] = of_hand[unit]
        for at in range(rank * CLUES_PER_RANK, (rank + 1) * CLUES_PER_RANK, 5):
            a, b, c = by_rank[at], by_rank[at + 1], by_rank[at + 2]
            d, e = by_rank[at + 3], by_rank[at + 4]
            for unit in range(width):
                some = first[a, unit] + first[b, unit] + first[c, unit]
                of_rank[unit] += some + first[d, unit] + first[e, unit]
        for card in range(rank, 52, 13):
            if not clues.cards >> card & 1:
                continue
            at = card * CLUES_PER_CARD
            a, b, c, d = by_card[at], by_card[at + 1], by_card[at + 2], by_card[at + 3]
            e, f, g = by_card[at + 4], by_card[at + 5], by_card[at + 6]
            for unit in range(width):
                some = of_rank[unit] + first[a, unit] + first[b, unit] + first[c, unit]
                rest = first[d, unit] + first[e, unit] + first[f, unit] + first[g, unit]
                hidden[unit] = max(some + rest, np.float32(0))
            for reading in range(READINGS):
                logit = second[reading, width]
                for unit in range(width):
                    logit += hidden[unit] * second[reading, unit]
                logits[card * READINGS + reading] = logit
    return logits
