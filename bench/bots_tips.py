"""Does master follow the usual advice? python -m bench.bots_tips

Master plays itself, and this counts what it does. Each time that a knock is possible, it also asks
whether that knock would be undercut.
"""

from collections import defaultdict
from statistics import mean

from knockwood import Match
from knockwood.bots.shapes import relatives
from knockwood.game.cards import RANKS, mask_of
from knockwood.game.layouts import arrange
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import KNOCKS, Move
from knockwood.game.view import View
from knockwood.lab.players import load_strategy

MATCHES = 400
STAGES = {"turns 1-3": 3, "turns 4-6": 6, "turns 7-9": 9, "turns 10+": 1000}

seen: defaultdict[tuple[str, str], list[float]] = defaultdict(list)


def stage_of(view: View) -> str:
    turn = 1 + sum(step.seat == view.seat and step.action == "discard" for step in view.history)
    return next(name for name, last in STAGES.items() if turn <= last)


def note_discard(view: View, move: Move) -> None:
    stage, loose = stage_of(view), arrange(view.hand).unmelded
    seen["Mean value of its discards", stage].append(move.card.value)
    highest = max((card.value for card in loose), default=0)
    seen["Discards its highest unmelded card", stage].append(move.card.value >= highest)
    picked_up = mask_of(s.card for s in view.history if s.action == "take" and s.seat != view.seat)
    for card in loose:
        if picked_up:
            where = "near one" if relatives(picked_up) >> card & 1 else "near none"
            seen["After their pickups, discards an unmelded card", where].append(card == move.card)
        if stage == "turns 1-3" and not relatives(1 << card) & view.hand.mask:
            seen["In turns 1-3, discards a lone card", RANKS[card.rank]].append(card == move.card)


def note_chance_to_knock(match: Match, view: View, move: Move) -> None:
    left = {m.card: least_deadwood((view.hand - m.card).mask) for m in view.legal}
    best = min(left, key=left.get)
    if 0 < left[best] <= view.knock_limit:
        stage = stage_of(view)
        seen["Knocks when it can, short of gin", stage].append(move.action == "knock")
        undercut = match.play(KNOCKS[best]).hands[-1].showdown.undercut
        seen["That knock would be undercut", stage].append(undercut)


def main() -> None:
    master = load_strategy("master-compiled", seed=None)
    for number in range(MATCHES):
        match = Match(seed=f"tips {number}")
        while not match.is_over:
            if match.turn is None:
                match = match.next_hand()
                continue
            view = match.view(match.turn)
            move = master.choose(view)
            if view.phase == "discard":
                note_chance_to_knock(match, view, move)
            if move.action == "discard":
                note_discard(view, move)
            match = match.play(move)
    order = [*STAGES, *RANKS, "near one", "near none"]
    for question, case in sorted(seen, key=lambda key: (key[0], order.index(key[1]))):
        values = seen[question, case]
        print(f"{question:<50}{case:<11}{mean(values):6.2f}  of {len(values):,}")


if __name__ == "__main__":
    main()
