"""Do the odds in the coach's reasons come true? python -m bench.reasons [--fit]

With --fit, it first prints the weights for `coach/opponent.py`, from other deals.
"""

import random
import sys
from bisect import bisect
from collections import Counter, defaultdict
from statistics import fmean

import numpy as np

from knockwood import Match
from knockwood.batch.appraiser import appraise_batch
from knockwood.batch.choices import choose_moves
from knockwood.coach.insight import Insight
from knockwood.coach.outs import ways_to_meld
from knockwood.coach.ranking import appraise_views, entry_for
from knockwood.coach.reasons import explain
from knockwood.coach.review import MISTAKE_POINTS
from knockwood.game.cards import Cards
from knockwood.game.rules import Rules
from knockwood.game.showdown import showdown

FITTED, MEASURED = 200, 100
BANDS = 0.1, 0.25, 0.5, 0.75
THRESHOLDS = *range(11), 12, 15, 20, 25, 30, 40


def turns(name, count, levels):
    """Plays the matches in step. Gives each position, and the move that was made there."""
    matches = [Match(seed=f"{name} {number}") for number in range(count)]
    while matches:
        views = [match.view(match.turn) for match in matches]
        moves = choose_moves([(levels[view.seat], view) for view in views], seed=1)
        yield from zip(matches, views, moves, strict=True)
        matches = [match.play(move) for match, move in zip(matches, moves, strict=True)]
        matches = [m if m.turn is not None else m.next_hand() for m in matches if not m.is_over]


def with_insight(found):
    for first in range(0, len(found), 64):
        part = found[first : first + 64]
        appraisals = appraise_views([view for _, view, _ in part], appraise_batch)
        for (match, view, move), appraisal in zip(part, appraisals, strict=True):
            yield Insight(view, appraisal), match.view(1 - view.seat).hand, move


def may_knock(view):
    return any(move.action == "knock" for move in view.legal)


def plainest_knock(insight, theirs):
    """Its layout, and the showdown that it would bring."""
    knocks = (move.card for move in insight.view.legal if move.action == "knock")
    card = min(knocks, key=insight.deadwood_without)
    layout = insight.knock_layout(card)
    return card, layout, showdown(insight.view.hand - card, theirs, layout.melds, Rules())


def fit():
    """A logistic regression of whether their deadwood is at most each threshold."""
    rows, truths = [], []
    found = [turn for turn in turns("fit", FITTED, ("master",) * 2) if may_knock(turn[1])]
    for insight, theirs, _ in with_insight(found):
        _, layout, shown = plainest_knock(insight, theirs)
        for most in THRESHOLDS if layout.deadwood else ():
            rows.append(insight.opponent.deadwood_clues(most, layout))
            truths.append(shown.defender_deadwood <= most)
    clues, weights = np.array(rows), np.zeros(len(rows[0]))
    for _ in range(12):
        chances = 1 / (1 + np.exp(-clues @ weights))
        curvature = clues.T * (chances * (1 - chances)) @ clues
        weights += np.linalg.solve(curvature, clues.T @ (truths - chances))
    print("Weights:", tuple(weights.round(2).tolist()), flush=True)


def measure(level):
    """The odds that `master`'s seat would be told, against `level`'s true cards."""
    dice, odds, leads = random.Random(1), defaultdict(list), Counter()
    found = list(turns("reasons", MEASURED, ("master", level)))
    ours = [turn for turn in found if turn[1].seat == 0 and turn[1].phase == "discard"]
    for insight, theirs, _ in with_insight(ours):
        card = dice.choice(list(insight.view.hand))
        melds = bool(ways_to_meld(card, theirs.mask))
        odds["A card melds for them"].append((insight.opponent.melds(card), melds))
        if may_knock(insight.view):
            card, layout, shown = plainest_knock(insight, theirs)
            if layout.deadwood:
                after = insight.without(card)
                in_stock = len(Cards(after.gin_outs) - theirs) / insight.view.stock
                odds["Undercut"].append((insight.undercut_chance(layout), shown.undercut))
                odds["Gin on the next draw"].append((after.gin_chance, in_stock))
    print(f"Against {level}: said / true (count)")
    for name, pairs in odds.items():
        bands = defaultdict(list)
        for pair in pairs:
            bands[bisect(BANDS, pair[0])].append(pair)
        print(f"  {name}:", *(band_text(bands[band]) for band in sorted(bands)), sep="  ")
    others = [turn for turn in found if turn[1].seat == 1 and level != "master"]
    for insight, _, move in with_insight(others):
        played = entry_for(insight.ranking, move)
        if played.cost >= MISTAKE_POINTS:
            leads[explain(insight, insight.ranking[0].move, played.move)[0].key] += 1
    if leads:
        print(f"  The first sentence for its {leads.total()} mistakes:", dict(leads.most_common()))


def band_text(pairs):
    said, true = zip(*pairs, strict=True)
    return f"{fmean(said):.0%} / {fmean(true):.0%} ({len(pairs)})"


if __name__ == "__main__":
    if "--fit" in sys.argv:
        fit()
    measure("master")
    measure("club")
