"""Records for tests."""

import random
from dataclasses import replace

from knockwood import Match, Rules
from knockwood.game.match import hand_in
from knockwood.game.shuffle import pledge
from knockwood.record.record import Participant, Record, recorded_hands
from knockwood.table.commands import Command
from knockwood.table.recording import record_of
from knockwood.table.table import Setup, Table
from tests.support.games import lively_move, positions

CONTRIBUTIONS = "11" * 32, "22" * 32

TYPED = """\
Gin record 1
Rules: target=10

Hand 1
South holds: AS 2S 3S 7H 7D 7C 9C TC QD KH
North holds: 4H 5H 6H 2D 8S 8D 9S JD QS KS
Upcard: JC
South: take JC, discard KH
North: draw 2C, discard KS
South: draw 3D, knock QD
"""


def random_record(rules, seed, most_hands=4):
    *_, last = positions(rules, seed, most_hands)
    players = Participant("Zoë #1: the best", hints=seed % 3), Participant("Owl", "master")
    return Record(players, rules, recorded_hands(last), last.cuts)


def void_record(hands, takes_between_draws=0):
    """Nobody ever knocks."""
    match = Match(seed=1)
    while len(match.hands) < hands:
        hand = hand_in(match)
        takes = hand.phase == "draw" and hand.takes_in_a_row < takes_between_draws
        match = match.next_hand() if hand.result else match.play(match.legal_moves[takes])
    return Record((Participant("Ada"), Participant("Ben")), Rules(), recorded_hands(match))


def proven_record(rules=Rules(target=30), contributions=CONTRIBUTIONS, **changes):
    """A finished match between two people, shuffled as a server does it."""
    setup = Setup("match", rules, bytes(range(32)), ("south", "north"))
    commands = [
        Command(seat, f"pledge {pledge(bytes.fromhex(given))}")
        for seat, given in enumerate(CONTRIBUTIONS)
    ]
    commands += [
        Command(seat, f"contribute {given}") if given else Command(None, "timeout")
        for seat, given in enumerate(contributions)
    ]
    table, chance = Table.replay(setup, commands), random.Random(1)
    while not table.ending:
        seat = table.awaiting[0]
        move = "ready" if table.turn is None else lively_move(table.match.view(seat), chance)
        commands.append(Command(seat, str(move)))
        table = table.apply(commands[-1])
    return replace(record_of(setup, commands, ("Ada", "Ben"), with_proof=True), **changes)
