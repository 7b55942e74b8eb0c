"""Is the coach right? python -m bench.coach [--sparring "exec:COMMAND"] [--only PART]

Each level plays master, and the coach's figures are set against what really happened. So does a
sparring partner, a program at least as strong as master, in which the coach should find few faults.
"""

import argparse
import random
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean, stdev

from knockwood import KnockwoodError, Match
from knockwood.batch.appraiser import appraise_batch
from knockwood.bots.strategy import Strategy
from knockwood.coach.review import MISTAKE_POINTS, Decision, Review, decisions_at, review_of
from knockwood.lab.players import Player, check_player, load_strategy
from knockwood.lab.referee import Played, play_match
from knockwood.record.record import Record
from knockwood.record.replay import positions

PARTS = "sparring", "levels", "costs", "chances"
LEVELS = "beginner", "casual", "club", "expert-compiled"
# Results are noisy and cheap. The coach's figures are steady and dear.
PLAYED, REVIEWED = 2000, 200
MOST_MISTAKES, MOST_COST = 1.5, 0.7
# The first band is for a move that was not the coach's, and was not charged.
COST_BANDS = 0.005, 2, 5
ROLLED_OUT, STOCKS = 1000, 1
SELF_PLAYED = 1000

MASTER = load_strategy("master-compiled", seed=None)


def margin(samples: Sequence[float]) -> float:
    """Half the width of the mean's 95% interval."""
    return 1.96 * stdev(samples) / len(samples) ** 0.5


def shown(samples: Sequence[float]) -> str:
    return f"{fmean(samples):.2f} ± {margin(samples):.2f}"


def against_master(strategy: Strategy, number: int) -> Played:
    """The strategy has seat `number % 2`, and each pair of numbers has the same deals."""
    seats, deal = (strategy, MASTER), Match(seed=f"coach {number // 2}")
    return play_match(deal, seats[::-1] if number % 2 else seats, ("South", "North"))


def with_review(played: Played) -> tuple[Record, Review]:
    return played.record, review_of(played.record, appraise_batch)


@cache
def reviewed(level: str) -> list[tuple[Record, Review]]:
    return [with_review(against_master(load_strategy(level, n), n)) for n in range(REVIEWED)]


def own_decisions(review: Review, number: int) -> list[Decision]:
    return [decision for decision in review.decisions if decision.seat == number % 2]


def verdicts(matches: Sequence[tuple[Record, Review]]) -> str:
    accuracies, mistakes, costs = [], [], []
    for number, (record, review) in enumerate(matches):
        own = own_decisions(review, number)
        accuracies.append(review.seats[number % 2].accuracy)
        mistakes.append(sum(decision.cost >= MISTAKE_POINTS for decision in own))
        costs += [sum(d.cost for d in own if d.hand == n + 1) for n in range(len(record.hands))]
    return (
        f"accuracy {shown(accuracies)}; mistakes per match {shown(mistakes)}; "
        f"cost per hand {shown(costs)}"
    )


def measure_sparring(name: str | None) -> str:
    if name is None:
        return "skipped, since --sparring names no program"
    try:
        check_player(name, "sparring")
    except KnockwoodError as error:
        return f"skipped. {error}"
    partner, matches = Player(name, "sparring", move_seconds=120), []
    try:
        for number in range(REVIEWED):
            played = against_master(partner.strategy(number), number)
            if played.forfeit:
                return f"skipped, since it {played.forfeit}"
            matches.append(with_review(played))
    finally:
        partner.stop()
    return f"{verdicts(matches)}; the aims are at most {MOST_MISTAKES} and {MOST_COST}"


def measure_level(level: str) -> None:
    losses, hands = [], []
    for number in range(PLAYED):
        results = against_master(load_strategy(level, number), number).hands
        losses.append(sum(r.points * (-1 if r.winner == number % 2 else 1) for r in results))
        hands.append(len(results))
    skills = [review.seats[1 - n % 2].skill for n, (_, review) in enumerate(reviewed(level))]
    by_pair = [fmean(losses[first : first + 2]) for first in range(0, PLAYED, 2)]
    luck_margin = (margin(by_pair) ** 2 + margin(skills) ** 2) ** 0.5
    print(
        f"{level}: {verdicts(reviewed(level))}; "
        f"real loss per hand {shown([loss / fmean(hands) for loss in by_pair])}; "
        f"master's margin {fmean(losses):.1f}, "
        f"of which luck {fmean(losses) - fmean(skills):.1f} ± {luck_margin:.1f}",
        flush=True,
    )


def points_after(match: Match, move: str) -> int:
    """The mover's points from this hand, with master playing out both seats."""
    seat, match = match.turn, match.play(move)
    while match.turn is not None:
        match = match.play(MASTER.choose(match.view(match.turn)))
    result = match.hands[-1]
    return result.points if result.winner == seat else -result.points


def rolled_out_cost(record: Record, decision: Decision, chance: random.Random) -> float:
    """Against the opponent's true cards, with what is left of the stock in new orders."""
    *earlier, hand = record.hands[: decision.hand]
    moves = hand.moves[: decision.step]
    drawn = sum(move.action == "draw" for move in moves)
    gaps = []
    for _ in range(STOCKS):
        left = chance.sample(hand.deal.stock[drawn:], len(hand.deal.stock) - drawn)
        deal = replace(hand.deal, stock=(*hand.deal.stock[:drawn], *left))
        cut_short = replace(record, hands=(*earlier, replace(hand, deal=deal, moves=moves)))
        match = positions(cut_short)[-1][-1]
        gaps.append(points_after(match, decision.best) - points_after(match, decision.played))
    return fmean(gaps)


def measure_costs(chance: random.Random) -> None:
    differing = [
        (record, decision)
        for level in LEVELS
        for number, (record, review) in enumerate(reviewed(level))
        for decision in own_decisions(review, number)
        if decision.grade != "best"
    ]
    bands = defaultdict(list)
    for record, decision in chance.sample(differing, len(differing)):
        bands[bisect(COST_BANDS, decision.cost)].append((record, decision))
    for band in sorted(bands):
        sample = bands[band][:ROLLED_OUT]
        said = fmean(decision.cost for _, decision in sample)
        found = shown([rolled_out_cost(*each, chance) for each in sample])
        print(f"Cost: said {said:.2f}, rolled out {found}, of {len(sample)}", flush=True)


def measure_chances(chance: random.Random) -> None:
    moves, winners = [], []
    for number in range(SELF_PLAYED):
        deal = Match(seed=f"chances {number}")
        played = play_match(deal, (MASTER, MASTER), ("South", "North"))
        for hand, states in zip(played.record.hands, positions(played.record), strict=True):
            # Picked from a fixed range: picking among the moves made would favour short hands.
            step = chance.randrange(30)
            if step < len(hand.moves) and len(states[step].legal_moves) > 1:
                moves.append((states[step], step, hand.moves[step]))
                winners.append(played.winner)
    bands = defaultdict(list)
    for decision, winner in zip(decisions_at(moves, appraise_batch), winners, strict=True):
        said = decision.win_chance
        bands[min(int(said * 5), 4)].append((said, winner == decision.seat))
    for band in sorted(bands):
        said, won = (fmean(column) for column in zip(*bands[band], strict=True))
        print(f"Chance to win: said {said:.1%}, won {won:.1%}, of {len(bands[band]):,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sparring", metavar="PLAYER", help="as the arena names it")
    parser.add_argument("--only", choices=PARTS)
    arguments = parser.parse_args()
    parts = [arguments.only] if arguments.only else PARTS
    if "sparring" in parts:
        print(f"The sparring partner: {measure_sparring(arguments.sparring)}", flush=True)
    if "levels" in parts:
        for level in LEVELS:
            measure_level(level)
        print(f"master: {verdicts(reviewed('master-compiled'))}", flush=True)
    if "costs" in parts:
        measure_costs(random.Random(1))
    if "chances" in parts:
        measure_chances(random.Random(1))


if __name__ == "__main__":
    main()
