"""Are the estimates true? uv run --extra train bench/bots_estimates.py

Master plays itself. One decision of each hand is estimated, and compared with what followed.
"""

import random
from collections import defaultdict
from statistics import mean

from knockwood import Match
from knockwood.bots.estimates import estimate_moves
from knockwood.bots.strategy import Strategy
from knockwood.lab.players import load_strategy

MATCHES = 800

Bins = defaultdict[int, list[tuple[float, float]]]


def play(match: Match, master: Strategy, chance: random.Random, points: Bins, wins: Bins) -> None:
    forecasts = []
    while True:
        # The decision is picked beforehand: picking among those made would favour short hands.
        picked, before, estimate = chance.randrange(30), match.scores, None
        while match.turn is not None:
            view = match.view(match.turn)
            move = master.choose(view)
            if len(view.history) == picked:
                seat, estimate = view.seat, estimate_moves(view)[move]
            match = match.play(move)
        if estimate:
            gains = [now - then for now, then in zip(match.scores, before, strict=True)]
            result = gains[seat] - gains[1 - seat]
            points[max(-2, min(round(estimate.points / 10), 2))].append((estimate.points, result))
            forecasts.append((seat, estimate.win_chance))
        if match.is_over:
            break
        match = match.next_hand()
    for seat, forecast in forecasts:
        wins[min(int(forecast * 5), 4)].append((forecast, match.result.winner == seat))


def main() -> None:
    master, chance = load_strategy("master-compiled", seed=None), random.Random(1)
    points: Bins = defaultdict(list)
    wins: Bins = defaultdict(list)
    for number in range(MATCHES):
        play(Match(seed=f"estimates {number}"), master, chance, points, wins)
    for name, bins in ("Points", points), ("Chance to win", wins):
        for _, pairs in sorted(bins.items()):
            said, happened = (mean(column) for column in zip(*pairs, strict=True))
            print(f"{name}: estimated {said:6.2f}, was {happened:6.2f}, of {len(pairs):,}")


if __name__ == "__main__":
    main()
