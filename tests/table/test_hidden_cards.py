"""Changing what a seat cannot see never changes a byte that is sent to it."""

import random

import pytest

from knockwood.game.cards import DECK
from knockwood.game.match import match_from
from knockwood.server.live.wire import encode
from knockwood.table.commands import Command
from knockwood.table.table import Setup, Table
from knockwood.table.updates import update_for
from tests.support.games import EVERY_KIND_OF_RULES, Stacked, lively_move


def table_with(rules, deck):
    table = Table.open(Setup("match", rules, b"secret", ("a", "b")))
    return table._replace(match=match_from(rules, Stacked(deck)))


def sent(table, commands, seat):
    messages = [encode(update_for(table, seat))]
    for command in commands:
        before, table = table, table.apply(command)
        messages.append(encode(update_for(table, seat, before=before)))
    return messages


def until_the_cards_are_shown(table, chance):
    """A hand's commands, short of any that would lay the cards open, and its last table."""
    commands = []
    while table.turn is not None:
        view = table.match.view(table.turn)
        move = lively_move(view, chance)
        if move.action in ("knock", "big-gin") or (view.stock, move.action) == (2, "take"):
            break
        commands.append(Command(table.turn, str(move)))
        table = table.apply(commands[-1])
    return commands, table


@pytest.mark.parametrize("rules", EVERY_KIND_OF_RULES)
@pytest.mark.parametrize("seat", [0, 1, None])
def test_hidden_cards_change_nothing_that_is_sent(rules, seat):
    for seed in range(6):
        chance = random.Random(seed)
        deck = chance.sample(DECK, 52)
        commands, last = until_the_cards_are_shown(table_with(rules, deck), chance)
        commands.append(Command(0, "resign"))
        view = last.match.spectator_view() if seat is None else last.match.view(seat)
        seen = {view.upcard, *view.hand, *(step.card for step in view.history)}
        hidden = [card for card in deck if card not in seen]
        swapped = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        other_deck = [swapped.get(card, card) for card in deck]

        assert other_deck != deck
        assert sent(table_with(rules, other_deck), commands, seat) == sent(
            table_with(rules, deck), commands, seat
        )
