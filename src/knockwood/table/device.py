"""What the browser's worker calls, with JSON in and JSON out. See web/src/offline/engine.

The device's storage is the truth, so each request brings the saved match and each answer returns
it, with the messages that the server's socket would have sent.
"""

import json
from dataclasses import fields
from typing import Any

from knockwood.bots.levels import LEVELS, Level
from knockwood.game.errors import KnockwoodError
from knockwood.game.rules import Rules
from knockwood.table.commands import Command
from knockwood.table.messages import Seated, Seating
from knockwood.table.practice import PLAYER, Practice
from knockwood.table.saved_match import restored, saved
from knockwood.table.updates import update_for


class Device:
    def __init__(self) -> None:
        # Most requests bring back the last answer's match, which then needs no replay.
        self._latest: tuple[dict[str, Any], Practice] | None = None

    def answer(self, request: str) -> str:
        try:
            answer = self._answer(json.loads(request))
        except KnockwoodError as error:
            answer = {"refusal": {"code": error.code, "message": error.message}}
        return json.dumps(answer, default=_as_object)

    def _answer(self, request: dict[str, Any]) -> dict[str, Any]:
        at: int = request["at"]
        if request["type"] == "start":
            before = after = Practice.start(request["bot"], Rules.from_dict(request["rules"]), at)
        else:
            before = after = self._restored(request.get("saved"))
        if request["type"] == "command":
            after = before.apply(Command(PLAYER, request["command"], at, request["seq"]))
        elif request["type"] == "bot-move":
            after = before.after_bot_move(at)
        self._latest = saved(after), after
        update = update_for(after.table, PLAYER, at, None if after is before else before.table)
        return {
            "saved": self._latest[0],
            "seating": _seating(LEVELS[after.level]),
            "update": update,
            "botToMove": after.bot_to_move,
        }

    def _restored(self, document: object) -> Practice:
        if self._latest and self._latest[0] == document:
            return self._latest[1]
        return restored(document)


def _seating(level: Level) -> Seating:
    """The page puts in the player's name and avatar, where it knows them."""
    you = Seated(name="You", avatar="bust-in-silhouette")
    bot = Seated(name=level.name, avatar=level.face, bot=level.id)
    return Seating(kind="practice", players=(you, bot))


def _as_object(message: Any) -> dict[str, Any]:
    return {field.name: getattr(message, field.name) for field in fields(message)}
