"""A bot's seat in one match. It may come and go, since each update is the whole view."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import Callable
from typing import Final

from websockets.asyncio.client import ClientConnection

from knockwood.game.view import View
from knockwood.lab.online.copies import Choose
from knockwood.lab.online.server import Json, RefusedError, error_for
from knockwood.lab.online.updates import formality_in, view_in
from knockwood.lab.process import ForfeitError
from knockwood.table.clock import move_on_timeout
from knockwood.table.pace import is_slow

log = logging.getLogger(__name__)

FAULTS_TO_RESIGN: Final = 3
# A quiet table is left, since only so many sockets may be open. The runner returns when it must.
_QUIET_SECONDS: Final = 300
_IDLE_SECONDS: Final = 10
_OVERTAKEN: Final = "table.stale", "match.over"


class Seat:
    def __init__(self, match: Json) -> None:
        """`match` is from the list of unfinished ones."""
        self._clocked: bool = match["clocked"]
        self._slow = is_slow(match["pace"])
        self._opponent: str = match["opponent"]["name"]
        self._contribution = secrets.token_bytes(32)
        self._faults = 0

    async def play(
        self, socket: ClientConnection, choose: Choose, crowded: Callable[[], bool]
    ) -> bool:
        """Whether the match is over. `crowded` tells if another match is waiting for a socket."""
        players: list[Json] = []
        update: Json = {}
        sent_id = answered = view = None
        acted_at = time.monotonic()
        while True:
            stays = self._clocked or (all(each["connected"] for each in players) and not crowded())
            if time.monotonic() - acted_at >= (_QUIET_SECONDS if stays else _IDLE_SECONDS):
                return False
            try:
                async with asyncio.timeout(_IDLE_SECONDS):
                    message = json.loads(await socket.recv())
            except TimeoutError:
                continue
            command = None
            if message["type"] == "seating":
                players = message["players"]
            elif message["type"] == "refused" and message["id"] in (sent_id, None):
                command, view = self._after_refusal(message, view), None
            elif message["type"] == "update":
                update = message
                if update["result"]:
                    log.info("%s", self._outcome(update, players[update["seat"]]))
                    return True
                formality = formality_in(update, self._contribution, self._slow)
                # An update may change nothing for us, as when the clock is put back.
                if (asked := (formality, update["hand"])) != answered:
                    answered = asked
                    view = view_in(update) if _is_our_turn(update) else None
                    command = await self._move(view, choose) if view else formality
            if command:
                sent_id = secrets.token_hex(8)
                header = {"type": "command", "id": sent_id, "seq": update["seq"]}
                await socket.send(json.dumps({**header, "command": command}))
                acted_at = time.monotonic()

    async def _move(self, view: View, choose: Choose) -> str:
        if len(view.legal) == 1:
            return str(view.legal[0])
        try:
            return str(await choose(view))
        except ForfeitError as error:
            return self._after_fault(view, str(error))

    def _after_refusal(self, refusal: Json, view: View | None) -> str | None:
        """`view` is that of the move that was refused, if it was a move."""
        error = error_for(refusal)
        if not isinstance(error, RefusedError):
            raise error
        if refusal["code"] == "match.too_long":
            return "resign"
        if view is None or refusal["code"] in _OVERTAKEN:
            return None
        return self._after_fault(view, f"made an illegal move: {error}")

    def _after_fault(self, view: View, fault: str) -> str:
        self._faults += 1
        resigns = self._faults >= FAULTS_TO_RESIGN
        command = "resign" if resigns else str(move_on_timeout(view))
        remedy = f"After {self._faults} faults it resigns" if resigns else f"Playing “{command}”"
        log.warning("Against %s, the player %s. %s.", self._opponent, fault.rstrip("."), remedy)
        return command

    def _outcome(self, update: Json, seated: Json) -> str:
        seat, result = update["seat"], update["result"]
        if result["winner"] is None:
            return f"The match against {self._opponent} was aborted."
        verb = "Won" if result["winner"] == seat else "Lost"
        score = f"{update['scores'][seat]}-{update['scores'][1 - seat]}"
        how = "" if result["ending"] == "target" else f" ({result['ending']})"
        change = seated["rating_change"]
        rating = "" if change is None else f" Rating {seated['rating'] + change} ({change:+})."
        return f"{verb} {score} against {self._opponent}{how}.{rating}"


def _is_our_turn(update: Json) -> bool:
    return bool(update["stage"] == "playing" and update["hand"]["turn"] == update["seat"])
