"""What a seat's update asks of a bot."""

from dataclasses import fields
from typing import Any

from knockwood.game.cards import Cards
from knockwood.game.moves import BIG_GIN, DISCARDS, KNOCKS, WITHOUT_CARD, Move
from knockwood.game.rules import Rules
from knockwood.game.shuffle import pledge
from knockwood.game.spelling import parse_card
from knockwood.game.steps import Step
from knockwood.game.view import View


def view_in(update: dict[str, Any]) -> View:
    """The view that the update was made from."""
    seat, hand, own = update["seat"], update["hand"], update["own"]
    held = [card for meld in own["arrangement"]["melds"] for card in meld]
    # A newer server may have rules that we do not. It still lists the legal moves.
    known = {each.name for each in fields(Rules)}
    return View(
        seat=seat,
        rules=Rules.from_dict({k: v for k, v in update["rules"].items() if k in known}),
        hand=Cards.of(*map(parse_card, held + own["arrangement"]["unmelded"])),
        upcard=parse_card(hand["upcard"]),
        pile=tuple(map(parse_card, hand["pile"])),
        history=tuple(
            Step(step["seat"], step["action"], step["card"] and parse_card(step["card"]))
            for step in hand["history"]
        ),
        stock=hand["stock"],
        scores=(update["scores"][seat], update["scores"][1 - seat]),
        knock_limit=hand["knock_limit"],
        multiplier=hand["multiplier"],
        dealer=hand["dealer"],
        phase=hand["phase"],
        legal=_legal(own),
    )


def _legal(own: dict[str, Any]) -> tuple[Move, ...]:
    if not own["discards"]:
        return tuple(WITHOUT_CARD[action] for action in own["actions"])
    return (
        *(DISCARDS[parse_card(each["card"])] for each in own["discards"] if each["can_discard"]),
        *(KNOCKS[parse_card(each["card"])] for each in own["discards"] if each["knocks"]),
        *([BIG_GIN] if "big-gin" in own["actions"] else []),
    )


def formality_in(update: dict[str, Any], contribution: bytes, slow: bool) -> str | None:
    """The command that is due from this seat, if it is one that needs no thought."""
    seat, shuffle = update["seat"], update["shuffle"]
    if update["stage"] == "showdown" and not update["ready"][seat]:
        return "ready"
    if update["stage"] != "shuffling" or shuffle["contributions"][seat]:
        return None
    pledges = shuffle["pledges"]
    if not pledges[seat]:
        return f"pledge {pledge(contribution)}"
    if not all(pledges[each] for each in shuffle["contributors"]):
        return None
    if pledges[seat] == pledge(contribution):
        return f"contribute {contribution.hex()}"
    # An earlier run pledged. At any other pace, the deal soon goes ahead without the bytes.
    return "waive" if slow else None
