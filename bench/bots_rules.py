"""Master against simple under each kind of rules: python -m bench.bots_rules"""

from knockwood import Rules
from knockwood.game.rules import PRESETS
from knockwood.lab.arena import Contest, play_pairs
from knockwood.lab.tally import Tally

MATCHES = 300
HOUSE_RULES = [
    {"big_gin": True},
    {"fiftieth_card": True},
    {"knock_limit": 5},
    {"gin_bonus": 0, "undercut_bonus": 0},
    {"gin_bonus": 200},
    {"undercut_bonus": 200},
    {"target": 1},
    {"target": 500},
]


def main() -> None:
    variants = {name: rules for name, rules in PRESETS.items() if name != "standard"}
    variants |= {str(house_rules): Rules(**house_rules) for house_rules in HOUSE_RULES}
    for name, rules in variants.items():
        contest = Contest(("master-compiled", "simple"), rules, seed=3)
        tally = Tally.of(play_pairs(contest, MATCHES // 2, jobs=1))
        low, high = tally.interval
        forfeits = sum(side.forfeits.total() for side in tally.sides)
        print(f"{name:<40}{tally.win_rate:.1%} ({low:.1%} to {high:.1%}), {forfeits} forfeits")


if __name__ == "__main__":
    main()
