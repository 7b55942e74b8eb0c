"""Keeps a bot online. Whatever happens, it asks what is waiting for it and sees to that.

So a new challenge, a dropped socket and a restart of either side all take the same path.
"""

import asyncio
import json
import logging
import random
from collections import Counter
from contextlib import suppress
from typing import Final, NoReturn

from knockwood.lab.online.copies import Copies
from knockwood.lab.online.seat import Seat
from knockwood.lab.online.server import (
    OUTAGES,
    CannotPlayError,
    Json,
    OutageError,
    RefusedError,
    Server,
    cause_of,
    error_for,
)
from knockwood.table.pace import is_clocked

log = logging.getLogger(__name__)

# A server gives each player 32 sockets at tables. Up to 21 go to matches with a clock.
MOST_SEATS: Final = 30
_MOST_UNCLOCKED: Final = 9
MOST_WITH_ONE_PERSON: Final = 3
_LOOK_EVERY_SECONDS: Final = 30
_REST_SECONDS: Final = 0.25
_RETRY_SECONDS: Final = 1.0
_LONGEST_RETRY_SECONDS: Final = 10.0


class Runner:
    def __init__(self, server: Server, copies: Copies, most_matches: int, league: bool) -> None:
        self._server = server
        self._copies = copies
        self._most_matches = most_matches
        self._league = league
        self._me: Json = {}
        self._seats: dict[str, Seat] = {}
        self._playing: dict[str, bool] = {}
        """Whether each match that has a socket has a clock."""
        self._changed = asyncio.Event()
        self._online = False
        self._crowded = False

    async def run(self) -> None:
        """Until it is cancelled, or its token stops working."""
        try:
            await self._sign_in()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._listen())
                tasks.create_task(self._attend(tasks))
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            self._copies.stop()
            await self._server.close()

    async def _sign_in(self) -> None:
        """A first failure is more likely a wrong address than an outage, so it is final."""
        try:
            self._me = await self._server.call("POST", "/session?new_guest=false")
        except (*OUTAGES, RefusedError) as error:
            raise CannotPlayError(
                f"Cannot play at {self._server.url}: {cause_of(error)}. "
                "Check that the address opens Knockwood in a browser."
            ) from None

    async def _listen(self) -> NoReturn:
        wait = _RETRY_SECONDS
        while True:
            try:
                await self._hear_news()
            except (*OUTAGES, RefusedError) as error:
                if self._online:
                    self._online, wait = False, _RETRY_SECONDS
                if wait == _RETRY_SECONDS:
                    log.warning("No connection to the site: %s. Trying again.", cause_of(error))
            # Unevenly, so that every bot does not return at the same moment.
            await asyncio.sleep(random.uniform(wait / 2, wait))
            wait = min(wait * 2, _LONGEST_RETRY_SECONDS)

    async def _hear_news(self) -> None:
        async with self._server.socket("/me/socket") as socket:
            async for text in socket:
                message = json.loads(text)
                if message["type"] == "refused":
                    raise error_for(message)
                if message["type"] == "welcome":
                    await socket.send(json.dumps({"type": "state", "visible": self._league}))
                    self._online = True
                    link = f"{self._server.url}/#/challenge/{self._me['id']}"
                    log.info("%s is online. Challenge it at %s", self._me["name"], link)
                self._changed.set()
        raise OutageError("it closed the connection")

    async def _attend(self, tasks: asyncio.TaskGroup) -> NoReturn:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_EVERY_SECONDS):
                    await self._changed.wait()
            self._changed.clear()
            try:
                matches = await self._server.call("GET", "/me/matches/live")
                self._take_seats(matches, tasks)
                await self._answer_challenges(matches)
            except (*OUTAGES, RefusedError) as error:
                # Otherwise the outage has been told, and its end will bring us back.
                if self._online:
                    log.warning("A request failed: %s. Trying again.", cause_of(error))
                    await asyncio.sleep(_LONGEST_RETRY_SECONDS / 2)
                    self._changed.set()
            await asyncio.sleep(_REST_SECONDS)

    def _take_seats(self, matches: list[Json], tasks: asyncio.TaskGroup) -> None:
        """The list has the most pressing first."""
        for match in matches:
            if match["id"] not in self._seats:
                log.info("Playing %s (%s).", match["opponent"]["name"], match["kind"])
        self._seats = {each["id"]: self._seats.get(each["id"]) or Seat(each) for each in matches}
        self._crowded = False
        for match in matches:
            if match["id"] in self._playing or not (match["clocked"] or match["your_turn"]):
                continue
            if (
                not match["clocked"]
                and list(self._playing.values()).count(False) >= _MOST_UNCLOCKED
            ):
                self._crowded = True
            else:
                self._playing[match["id"]] = match["clocked"]
                tasks.create_task(self._play(match["id"], self._seats[match["id"]]))

    async def _play(self, match_id: str, seat: Seat) -> None:
        over = False
        with suppress(*OUTAGES), self._copies.borrow() as choose:
            async with self._server.socket(f"/matches/{match_id}/socket") as socket:
                over = await seat.play(socket, choose, lambda: self._crowded)
        if not over:
            await asyncio.sleep(_RETRY_SECONDS)
        del self._playing[match_id]
        self._changed.set()

    async def _answer_challenges(self, matches: list[Json]) -> None:
        clocked = sum(each["clocked"] and each["kind"] != "league" for each in matches)
        against = Counter(each["opponent"]["player_id"] for each in matches)
        challenges = await self._server.call("GET", "/me/challenges")
        for challenge in reversed([each for each in challenges if each["state"] == "open"]):
            live = is_clocked(challenge["pace"])
            if live and clocked >= self._most_matches:
                await self._decline(challenge, f"--matches is {self._most_matches}")
                continue
            if against[challenge["sender"]["id"]] >= MOST_WITH_ONE_PERSON:
                await self._decline(challenge, f"they have {MOST_WITH_ONE_PERSON} matches in play")
                continue
            try:
                await self._server.call("POST", f"/challenges/{challenge['id']}/accept")
                clocked += live
            except RefusedError as error:
                await self._decline(challenge, cause_of(error))
            except OutageError as error:
                # A full server still starts slow matches. This one is tried at the next look.
                log.warning("%s must wait: %s.", challenge["sender"]["name"], cause_of(error))

    async def _decline(self, challenge: Json, reason: str) -> None:
        log.info("Declining %s: %s.", challenge["sender"]["name"], reason)
        with suppress(RefusedError):
            await self._server.call("POST", f"/challenges/{challenge['id']}/decline")
