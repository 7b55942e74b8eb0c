"""Each level against the one below, and the ratings: python -m bench.bots_ladder"""

from itertools import pairwise

from knockwood.lab.arena import Contest, play_pairs
from knockwood.lab.ratings import fit_ratings
from knockwood.lab.tally import Tally

LADDER = "beginner", "casual", "club", "expert-compiled", "master-compiled"
MATCHES = 2000


def main() -> None:
    wins = {}
    for weaker, stronger in pairwise(LADDER):
        tally = Tally.of(play_pairs(Contest((stronger, weaker), seed=2), MATCHES // 2, jobs=1))
        low, high = tally.interval
        print(f"{stronger} beats {weaker}: {tally.win_rate:.1%} ({low:.1%} to {high:.1%})")
        wins[stronger, weaker] = MATCHES * tally.win_rate
        wins[weaker, stronger] = MATCHES * (1 - tally.win_rate)
    print(fit_ratings(wins, anchor="club", at=1500))


if __name__ == "__main__":
    main()
