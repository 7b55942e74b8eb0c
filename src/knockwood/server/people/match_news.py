"""Tells those who care when a match begins or ends, and the list to watch when its scores move.

It looks now and then at the matches in memory, so that no move waits for a list of followers.
"""

from typing import TypeAlias

from knockwood.server.live.live_match import LiveMatch
from knockwood.server.people.watching import listed_kinds
from knockwood.server.site import Site
from knockwood.table.messages import Seated

# A kind's name, who is seated, and the hand. A plain tuple, since thousands are made at a time.
_Sighting: TypeAlias = tuple[str, list[Seated], int]


class _Told:
    def __init__(self, _: Site) -> None:
        self.sightings: dict[str, _Sighting] = {}


async def tell_of_matches(site: Site) -> None:
    told, loaded = site.service(_Told), site.live.cache.loaded
    # One may have begun and ended since the last look, and been in a list that someone read.
    ended = {live.id: _sighting(live) for live in site.live.take_ended() if live.table.clock}
    before = ended | told.sightings
    told.sightings = after = {
        key: _sighting(live)
        for key, live in loaded.items()
        if live.table.clock and not live.table.ending
    }
    changed = [key for key in before.keys() | after.keys() if before.get(key) != after.get(key)]
    kinds = {(before.get(key) or after[key])[0] for key in changed}
    if kinds.intersection(listed_kinds(site.kinds)):
        site.news.announce("watch")
    for key in changed:
        site.news.status_changed(_players(before.get(key)) ^ _players(after.get(key)))


def _sighting(live: LiveMatch) -> _Sighting:
    match = live.table.match
    return live.stored.kind.name, live.audience.seated, match.hand_number if match else 1


def _players(sighting: _Sighting | None) -> set[str]:
    return {each.player_id for each in sighting[1] if each.player_id} if sighting else set()
