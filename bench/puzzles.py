"""Are the puzzles right? python -m bench.puzzles [--sparring "exec:COMMAND"]

The sparring partner is a program at least as strong as master, which had no part in choosing them.
"""

import argparse
from collections import Counter
from statistics import fmean

import numpy as np

from bench.coach import shown
from knockwood.batch.appraiser import appraise_batch
from knockwood.bots.position import position_of
from knockwood.coach.puzzles import THEMES, Puzzle, shipped_puzzles
from knockwood.coach.ranking import appraise_views, rank_moves
from knockwood.game.melds import least_deadwood
from knockwood.lab.players import Player, PlayerError, check_player
from knockwood.lab.process import ForfeitError
from knockwood.lab.puzzles.hands import likely_hands
from knockwood.lab.puzzles.prospects import dealt_tables, view_at
from knockwood.lab.puzzles.tables import play_out

SELF_PLAYED, SAMPLED = 1500, 20


def report(name: str, puzzles: list[Puzzle], moves: list) -> None:
    same = [
        (move.action, move.card) == (puzzle.answer.action, puzzle.answer.card)
        for puzzle, move in zip(puzzles, moves, strict=True)
    ]
    agreed = Counter(puzzle.question for puzzle, right in zip(puzzles, same, strict=True) if right)
    asked = Counter(puzzle.question for puzzle in puzzles)
    parts = ", ".join(f"{question} {agreed[question] / asked[question]:.1%}" for question in asked)
    print(f"{name} gives the answer in {sum(same):,}, {fmean(same):.1%}: {parts}", flush=True)


def measure_answers(puzzles: list[Puzzle], partner: str | None) -> None:
    views = [puzzle.view() for puzzle in puzzles]
    rankings = map(rank_moves, views, appraise_views(views, appraise_batch))
    report("The coach", puzzles, [ranking[0].move for ranking in rankings])
    if partner is None:
        print("The sparring partner: skipped, since --sparring names no program")
        return
    try:
        check_player(partner, "sparring")
    except PlayerError as error:
        print(f"The sparring partner: skipped. {error}")
        return
    player = Player(partner, "sparring", move_seconds=300)
    try:
        report("The sparring partner", puzzles, [player.strategy(0).choose(view) for view in views])
    except ForfeitError as error:
        print(f"The sparring partner: skipped, since it {error}")
    finally:
        player.stop()


def measure_hands() -> None:
    """The sampled hands beside the true ones, which mining itself never looks at."""
    rng, true, sampled = np.random.default_rng(1), [], []
    # One moment of each hand, picked from a fixed range so as not to favour short hands.
    moments = rng.integers(2, 30, SELF_PLAYED)
    rounds = play_out(dealt_tables(SELF_PLAYED, rng), np.zeros(SELF_PLAYED, np.int64))
    for moment, surveyed in enumerate(rounds):
        for table in surveyed.tables[moments[surveyed.numbers] == moment]:
            hands = likely_hands(position_of(view_at(table)), SAMPLED, rng).tolist()
            true.append(least_deadwood(int(table.held[1 - table.turn])))
            sampled.append([least_deadwood(hand) for hand in hands])
    print(
        f"Their deadwood at {len(true):,} positions: true {shown(true)}, "
        f"sampled {np.mean(sampled):.2f}; 10 or less: true {np.mean(np.less(true, 11)):.1%}, "
        f"sampled {np.mean(np.less(sampled, 11)):.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sparring", metavar="PLAYER", help="as the arena names it")
    partner = parser.parse_args().sparring
    puzzles = list(shipped_puzzles().values())
    themes = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    print(f"{len(puzzles):,} puzzles: " + ", ".join(f"{each} {themes[each]}" for each in THEMES))
    measure_answers(puzzles, partner)
    measure_hands()


if __name__ == "__main__":
    main()
