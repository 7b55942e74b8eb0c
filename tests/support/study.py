"""Answers to puzzles, and matches with mistakes in them."""

from dataclasses import asdict
from secrets import token_bytes, token_hex

from examples.client import next_command
from knockwood import Bot, Rules
from knockwood.game.shuffle import pledge
from knockwood.table.commands import Command
from knockwood.table.practice import BOT, PLAYER, Practice
from knockwood.table.saved_match import saved
from knockwood.table.updates import update_for
from tests.support.site import eventually

ANSWERS = "/me/puzzle-answers"


def answer(puzzle="abcdef", **changes):
    given = {"day": 20_000, "at": 5, "move": "draw", "solved": True, "daily": False, "rating": 1400}
    return {"puzzle": puzzle, **given, **changes}


async def send_answers(player, *answers):
    await player.call("POST", ANSWERS, {"player": player.id, "answers": answers})


def badly_played(at=1_000, secret=None, **rules):
    """A saved match of one hand, in which the player threw their most useful card on every turn."""
    rules_in_use, secret = Rules(**{"target": 1, **rules}), secret or token_bytes(32)
    practice = Practice.open(token_hex(8), "club", rules_in_use, secret, at)
    # The example client's own part of the shuffle differs in each process.
    for text in f"pledge {pledge(secret)}", f"contribute {secret.hex()}":
        practice = practice.apply(Command(PLAYER, text, at))
    bot = Bot("club", seed=1)
    while not practice.table.ending:
        if practice.bot_to_move:
            move = bot.choose(practice.table.match.view(BOT))
            practice = practice.apply(Command(BOT, str(move), at))
        else:
            update = asdict(update_for(practice.table, PLAYER))
            practice = practice.apply(Command(PLAYER, worst_command(update), at))
    discards = [c for c in practice.commands if c.seat == PLAYER and c.text.startswith("discard")]
    # A hand that is over at once may have no clear error in it.
    return saved(practice) if len(discards) >= 5 else badly_played(at, **rules)


def worst_command(update):
    own = update["own"]
    if update["stage"] != "playing":
        return next_command(update)
    if own["discards"]:
        return f"discard {max(own['discards'], key=lambda option: option['deadwood'])['card']}"
    return next(action for action in ("draw", "pass") if action in own["actions"])


async def reviewed(player, path="/me/progress"):
    """The answer once no match is waiting."""

    async def settled():
        found = await player.call("GET", path)
        return None if found["waiting"] else found

    return await eventually(settled)
