"""What the browser's worker calls, with JSON in and JSON out. See web/src/offline/engine.

The device's storage is the truth, so each request brings the saved match or the record that it is
about. Each answer is what the server would have sent, with the match to save.
"""

import json
from dataclasses import fields
from typing import Any, get_args

from knockwood.bots.levels import LEVELS, Level
from knockwood.bots.weights import Role, shipped_network
from knockwood.coach.board.analysis import analyse_position
from knockwood.coach.board.position import read_position
from knockwood.coach.hints import hint_for
from knockwood.coach.mistakes import mistakes_of
from knockwood.coach.review import review_of
from knockwood.game.errors import KnockwoodError, problem_of
from knockwood.game.rules import Rules, stored_rules
from knockwood.record.reading import read_record
from knockwood.table.commands import Command
from knockwood.table.messages import Seated, Seating
from knockwood.table.outline import Outline, outline_of
from knockwood.table.pad.cards import pad_cards
from knockwood.table.pad.entries import entry_from
from knockwood.table.pad.sheet import pad_sheet
from knockwood.table.play_on import play_on
from knockwood.table.practice import PLAYER, Practice
from knockwood.table.puzzles import posed, verdict_on
from knockwood.table.recording import record_of
from knockwood.table.replays import frames_of, retry
from knockwood.table.saved_match import restored, saved
from knockwood.table.updates import update_for


def warm_up() -> None:
    """Does the slow work that is the same for every match, ahead of a snapshot of memory.

    Every later start begins from that snapshot, so nothing here may keep a random value.
    """
    for role in get_args(Role):
        shipped_network(role)


class Device:
    def __init__(self) -> None:
        # Most requests bring back the last answer's match, which then needs no replay.
        self._latest: tuple[dict[str, Any], Practice] | None = None

    def answer(self, request: str) -> str:
        try:
            answer = self._answer(json.loads(request))
        except KnockwoodError as error:
            answer = {"refusal": problem_of(error)}
        return json.dumps(answer, default=_as_object)

    def _answer(self, request: dict[str, Any]) -> object:
        match request:
            case {"type": "outline", "file": file}:
                return outline_of(read_record(bytes(file)))
            case {"type": "outline", "saved": document, "name": name}:
                return _outline(self._restored(document), name)
            case {"type": "review", "record": record}:
                return review_of(read_record(record))
            case {"type": "replay", "record": record, "hand": hand, "seat": seat}:
                return frames_of(read_record(record), hand, seat)
            case {"type": "retry", "record": record, "hand": hand, "step": step, "moves": moves}:
                return retry(read_record(record), hand, step, moves)
            case {"type": "mistakes", "record": record, "seat": seat}:
                return mistakes_of(read_record(record), seat)
            case {"type": "puzzle-table", "position": position, "rules": rules}:
                return posed(position, rules)
            case {"type": "puzzle-verdict", "position": position, "rules": rules, "move": move}:
                return verdict_on(position, rules, move)
            case {"type": "analysis", "position": position}:
                return analyse_position(read_position(position))
            case {"type": "play-on", "position": position, "seed": seed, "moves": moves}:
                return play_on(position, seed, moves)
            case {"type": "pad-sheet", "first_dealer": dealer, "entries": entries}:
                return pad_sheet(_rules(request), dealer, [entry_from(each) for each in entries])
            case {"type": "pad-cards", "knocker": knocker, "held": held}:
                upcard, layout = request.get("upcard"), request.get("layout", 0)
                return pad_cards(_rules(request), knocker, held, upcard, layout)
        return self._play(request)

    def _play(self, request: dict[str, Any]) -> dict[str, Any]:
        at: int = request["at"]
        hint = None
        if request["type"] == "start":
            before = after = Practice.start(request["bot"], _rules(request), at)
        else:
            before = after = self._restored(request.get("saved"))
        if request["type"] == "command":
            after = before.apply(Command(PLAYER, request["command"], at, request["seq"]))
        elif request["type"] == "bot-move":
            after = before.after_bot_move(at)
        if after.table.match and after.table.aid.hints > before.table.aid.hints:
            hint = hint_for(after.table.match.view(PLAYER))
        self._latest = saved(after), after
        update = update_for(after.table, PLAYER, at, None if after is before else before.table)
        return {
            "saved": self._latest[0],
            "seating": _seating(LEVELS[after.level]),
            "update": _as_object(update) | {"rules": stored_rules(update.rules)},
            "botToMove": after.bot_to_move,
            "hint": hint,
        }

    def _restored(self, document: object) -> Practice:
        if self._latest and self._latest[0] == document:
            return self._latest[1]
        return restored(document)


def _rules(request: dict[str, Any]) -> Rules:
    return Rules.from_dict(request.get("rules", {}))


def _outline(practice: Practice, name: str) -> Outline:
    # The device chose the secret itself, so its shuffle would prove nothing.
    names = name, LEVELS[practice.level].name
    return outline_of(record_of(practice.table.setup, practice.commands, names, with_proof=False))


def _seating(level: Level) -> Seating:
    """The page puts in the player's name and avatar, where it knows them."""
    you = Seated(name="You", avatar="bust-in-silhouette")
    bot = Seated(name=level.name, avatar=level.face, bot=level.id)
    return Seating(kind="practice", players=(you, bot))


def _as_object(message: Any) -> dict[str, Any]:
    return {field.name: getattr(message, field.name) for field in fields(message)}
