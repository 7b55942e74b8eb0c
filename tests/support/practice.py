"""Practice matches as a device would save them."""

import json
from dataclasses import asdict
from pathlib import Path

from examples.client import next_command
from knockwood import Rules
from knockwood.table.commands import Command
from knockwood.table.practice import PLAYER, Practice
from knockwood.table.updates import update_for


def saved_in_format_1():
    """A finished match, as the first release saved it."""
    path = Path(__file__).parents[1] / "releases" / "1" / "saved_match.json"
    return json.loads(path.read_text(encoding="utf-8"))


def played_until(condition, level="beginner", at=1_000, **rules):
    practice = Practice.start(level, Rules(**{"target": 30, **rules}), at)
    while not condition(practice.table):
        if practice.bot_to_move:
            practice = practice.after_bot_move(at)
        else:
            text = next_command(asdict(update_for(practice.table, PLAYER)))
            practice = practice.apply(Command(PLAYER, text, at))
    return practice


def finished(**options):
    return played_until(lambda table: table.ending, **options)
