"""How busy the server is."""

from dataclasses import dataclass
from importlib.metadata import version

from sqlalchemy import ColumnElement, func, select

from knockwood.server.admin.report_queue import count_waiting
from knockwood.server.operating.backups import database_bytes
from knockwood.server.players.owners import BOTS
from knockwood.server.runtime.clock import DAY, now
from knockwood.server.site import Site
from knockwood.server.store.tables import matches, players, searches
from knockwood.server.store.tables.admin import admin_log
from knockwood.server.store.tables.notices import online


@dataclass
class Activity:
    """`tables` and `most_tables` are those of the node that answered. The rest is the site's."""

    online: int
    searching: int
    timed_matches: int
    other_matches: int
    accounts: int
    guests: int
    new_this_week: int
    tables: int
    most_tables: int
    database_bytes: int
    reports_waiting: int
    backed_up_at: int | None
    version: str


class Gauges:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._live = site.live
        self._tabs = site.news.tabs
        self._most_tables = site.settings.most_matches
        self._version = version("knockwood")

    async def read(self) -> Activity:
        timed, account = matches.c.time_control.is_not(None), players.c.password_hash.is_not(None)
        in_play = select(_count(timed), _count(~timed)).where(matches.c.finished_at.is_(None))
        new = players.c.created_at > now() - 7 * DAY
        people = select(_count(account), _count(~account), _count(new))
        people = people.where(~players.c.on_paper, players.c.id.not_in(BOTS))
        backup = select(func.max(admin_log.c.at)).filter_by(action="backed_up")
        async with self._database.read() as connection:
            timed_matches, other_matches = (await connection.execute(in_play)).one()
            accounts, guests, new_this_week = (await connection.execute(people)).one()
            # Only several nodes write down who is online.
            on_any_node = await connection.scalar(select(func.count(online.c.player_id.distinct())))
            return Activity(
                online=on_any_node or len(list(self._tabs.online)),
                searching=await connection.scalar(select(func.count()).select_from(searches)) or 0,
                timed_matches=timed_matches,
                other_matches=other_matches,
                accounts=accounts,
                guests=guests,
                new_this_week=new_this_week,
                tables=sum(live.takes_a_table for live in self._live.cache.loaded.values()),
                most_tables=self._most_tables,
                database_bytes=await database_bytes(connection),
                reports_waiting=await count_waiting(connection),
                backed_up_at=await connection.scalar(backup),
                version=self._version,
            )


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count().filter(condition)
