"""Is the coach right? python -m bench.coach

Each level plays master, and the coach's figures are set against what really happened.
"""

import random
import time
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median, stdev

from knockwood import Match
from knockwood.coach.costs import judge_move
from knockwood.coach.review import Decision, review_of
from knockwood.lab.players import load_strategy
from knockwood.lab.referee import play_match
from knockwood.record.record import Record
from knockwood.record.replay import positions

LEVELS = "beginner", "casual", "club", "expert-compiled"
# Results are noisy and cheap. The coach's figures are steady and dear.
PLAYED, REVIEWED = 2000, 60
COST_BANDS = 0.5, 1, 2, 5
ROLLED_OUT, STOCKS = 300, 6
SELF_PLAYED = 1000

MASTER = load_strategy("master-compiled", seed=None)


def margin(samples: Sequence[float]) -> float:
    """Half the width of the mean's 95% interval."""
    return 1.96 * stdev(samples) / len(samples) ** 0.5


def shown(samples: Sequence[float]) -> str:
    return f"{fmean(samples):.2f} ± {margin(samples):.2f}"


def recorded(level: str, number: int) -> Record:
    """The level has seat `number % 2`, and each pair of numbers has the same deals."""
    seats = load_strategy(level, number), MASTER
    deal = Match(seed=f"coach {number // 2}")
    return play_match(deal, seats[::-1] if number % 2 else seats, ("South", "North")).record


def measure_level(
    level: str, differing: list[tuple[Record, Decision]], seconds: list[float]
) -> None:
    losses, hands, costs, accuracies, skills = [], [], [], [], []
    for number in range(PLAYED):
        record, seat = recorded(level, number), number % 2
        scores = positions(record)[-1][-1].scores
        losses.append(scores[1 - seat] - scores[seat])
        hands.append(len(record.hands))
        if number < REVIEWED:
            started = time.process_time()
            review = review_of(record)
            seconds.append(time.process_time() - started)
            own = [decision for decision in review.decisions if decision.seat == seat]
            costs += [sum(d.cost for d in own if d.hand == hand + 1) for hand in range(hands[-1])]
            accuracies.append(review.seats[seat].accuracy)
            skills.append(review.seats[1 - seat].skill)
            differing += [(record, decision) for decision in own if decision.grade != "best"]
    by_pair = [fmean(losses[first : first + 2]) for first in range(0, PLAYED, 2)]
    luck_margin = (margin(by_pair) ** 2 + margin(skills) ** 2) ** 0.5
    print(
        f"{level}: accuracy {shown(accuracies)}; cost per hand {shown(costs)}; "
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


def measure_costs(differing: list[tuple[Record, Decision]], chance: random.Random) -> None:
    bands = defaultdict(list)
    for record, decision in chance.sample(differing, len(differing)):
        bands[bisect(COST_BANDS, decision.cost)].append((record, decision))
    for band in sorted(bands):
        sample = bands[band][:ROLLED_OUT]
        said = fmean(decision.cost for _, decision in sample)
        found = shown([rolled_out_cost(*each, chance) for each in sample])
        print(f"Cost: said {said:.2f}, rolled out {found}, of {len(sample)}", flush=True)


def measure_chances(chance: random.Random) -> None:
    bands = defaultdict(list)
    for number in range(SELF_PLAYED):
        deal = Match(seed=f"chances {number}")
        played = play_match(deal, (MASTER, MASTER), ("South", "North"))
        for hand, states in zip(played.record.hands, positions(played.record), strict=True):
            # Picked from a fixed range: picking among the moves made would favour short hands.
            step = chance.randrange(30)
            if step < len(hand.moves) and len(states[step].legal_moves) > 1:
                seat = states[step].turn
                said = judge_move(states[step].view(seat), hand.moves[step]).win_chance
                bands[min(int(said * 5), 4)].append((said, played.winner == seat))
    for band in sorted(bands):
        said, won = (fmean(column) for column in zip(*bands[band], strict=True))
        print(f"Chance to win: said {said:.1%}, won {won:.1%}, of {len(bands[band]):,}")


def main() -> None:
    differing, seconds, chance = [], [], random.Random(1)
    for level in LEVELS:
        measure_level(level, differing, seconds)
    own_accuracy = [review_of(recorded("master", n)).seats[n % 2].accuracy for n in range(5)]
    print(f"master: accuracy {fmean(own_accuracy):.2f}")
    print(
        f"CPU for a review: median {median(seconds):.2f} s, most {max(seconds):.2f} s, budget 2 s"
    )
    measure_costs(differing, chance)
    measure_chances(chance)


if __name__ == "__main__":
    main()
