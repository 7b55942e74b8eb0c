"""What a link is about, in words. It says only what anyone who follows the link would see."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Final, NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from sqlalchemy import select

from knockwood.server.clubs.club_store import open_club
from knockwood.server.matches.seating import seated_in
from knockwood.server.players.player import existing_player
from knockwood.server.review.stored_records import shared_seat
from knockwood.server.rooms.codes import tidy_code
from knockwood.server.rooms.room_store import find_room
from knockwood.server.runtime.clock import SECOND
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.refusals import RefusalError
from knockwood.server.runtime.text import one_line
from knockwood.server.site import Site
from knockwood.server.site.profile import read_profile
from knockwood.server.store.database import STORE_ERRORS, Connection
from knockwood.server.store.tables.events import events
from knockwood.table.messages import Seated

Words: TypeAlias = Mapping[str, str]

_SUBJECT: Final = re.compile(r"(room|club|event|(?:review|replay)/shared)/([\w-]{1,32})(?:/|$)")
# A messenger has no session, so its address stands in for the player too.
_WRONG_CODES: Final = Limit.WRONG_CODES_PER_PLAYER, Limit.WRONG_CODES_PER_ADDRESS


class Subject(NamedTuple):
    title: str
    description: str


class Preview(NamedTuple):
    site_name: str
    subject: Subject


class Previews:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._limits = site.limits

    async def of(self, path: str, address: str, words: Words) -> Preview:
        """Whatever goes wrong gives the plain one, so that a person is still led on to the app."""
        name, subject = "Knockwood", None
        with suppress(RefusalError, *STORE_ERRORS):
            async with self._database.read() as connection:
                profile = await read_profile(connection)
                name = profile.name or name
                if not profile.by_invitation:
                    subject = await self._subject(connection, path, address, words)
        return Preview(name, subject or Subject(name, words["plain"]))

    async def _subject(
        self, connection: Connection, path: str, address: str, words: Words
    ) -> Subject | None:
        if not (found := _SUBJECT.match(path)):
            return None
        kind, key = found.groups()
        if kind == "room":
            return await self._room(connection, tidy_code(key), address, words)
        return await {"club": _club, "event": _event}.get(kind, _replay)(connection, key, words)

    async def _room(self, connection: Connection, code: str, address: str, words: Words) -> Subject:
        for limit in _WRONG_CODES:
            self._limits.check(limit, address)
        try:
            room = await find_room(connection, code)
        except RefusalError:
            for limit in _WRONG_CODES:
                self._limits.spend(limit, address)
            raise
        # Again, since guesses that were sent together all passed the first time.
        for limit in _WRONG_CODES:
            self._limits.check(limit, address)
        host = await existing_player(connection, room.host_id)
        return Subject(words["room_title"].format(name=host.name), words["room"])


async def _club(connection: Connection, club_id: str, words: Words) -> Subject:
    club = await open_club(connection, club_id)
    return Subject(club.name, one_line(club.about) or words["club"])


async def _event(connection: Connection, event_id: str, words: Words) -> Subject | None:
    if (event := (await connection.execute(select(events).filter_by(id=event_id))).first()) is None:
        return None
    start = datetime.fromtimestamp(event.starts_at / SECOND, ZoneInfo(event.plan["time_zone"]))
    when = start.strftime(words["when"])
    if event.club_id is None:
        return Subject(event.name, words["event"].format(when=when))
    club = await open_club(connection, event.club_id)
    return Subject(event.name, words["club_event"].format(club=club.name, when=when))


async def _replay(connection: Connection, code: str, words: Words) -> Subject:
    match_id = (await shared_seat(connection, code)).match_id
    names = (_labelled(each, words) for each in (await seated_in(connection, [match_id]))[match_id])
    return Subject(words["replay_title"].format(*names), words["replay"])


def _labelled(seated: Seated, words: Words) -> str:
    if seated.owner:
        return words["bot_account"].format(name=seated.name, owner=seated.owner.name)
    return words["bot"].format(name=seated.name) if seated.bot else seated.name
