"""A match in the database: its set-up, its seats and its commands."""

import secrets
from collections.abc import AsyncIterator
from dataclasses import asdict, dataclass
from typing import Final, NamedTuple

from sqlalchemy import bindparam, insert, select

from knockwood.game.rules import Rules, stored_rules
from knockwood.server.matches.folds import unpack
from knockwood.server.matches.kinds import Kind, Kinds
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.ids import DEVICE_ID_PREFIX, new_id
from knockwood.server.runtime.refusals import NotFoundError, RefusalError
from knockwood.server.store.database import Connection
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import commands, folds, matches, seats
from knockwood.table.clock import TimeControl
from knockwood.table.commands import Command
from knockwood.table.pace import Pace
from knockwood.table.table import Setup

FORMAT: Final = 1
# Replaying this many takes a few milliseconds, and most matches have fewer.
COMMANDS_PER_PAGE: Final = 200

_INSERT_MATCH: Final = Prepared(insert(matches))
_INSERT_SEAT: Final = Prepared(insert(seats))
_MATCH: Final = Prepared(
    select(matches, seats.c.seat_id, seats.c.bot)
    .join_from(matches, seats)
    .where(matches.c.id == bindparam("match_id"))
    .order_by(seats.c.seat)
)
_COMMANDS: Final = Prepared(
    select(*commands.c["seq", "seat", "text", "at", "client_id"])
    .where(commands.c.match_id == bindparam("match_id"), commands.c.seq > bindparam("after_seq"))
    .order_by(commands.c.seq)
    .limit(COMMANDS_PER_PAGE)
)
_FOLD: Final = Prepared(
    select(*folds.c["format", "packed"]).where(folds.c.match_id == bindparam("match_id"))
)


@dataclass(frozen=True)
class Entrant:
    """A player or a bot, about to be seated."""

    player_id: str | None = None
    bot: str | None = None
    rating: int | None = None
    provisional: bool = False
    bot_account: bool = False


@dataclass(frozen=True)
class StoredMatch:
    setup: Setup
    kind: Kind
    pool: str | None = None
    room_code: str | None = None
    stake: int = 0

    @property
    def solitary(self) -> bool:
        """One person, no clock and no spectators, so no other node needs to know of it."""
        alone = any(self.setup.bots) and self.setup.time_control is None
        return alone and not self.kind.capabilities.watchable

    @property
    def dealt_here(self) -> bool:
        return not self.setup.id.startswith(DEVICE_ID_PREFIX)


class StoredCommand(NamedTuple):
    command: Command
    client_id: str | None


def new_setup(
    kind: Kind,
    rules: Rules,
    entrants: tuple[Entrant, Entrant],
    time_control: TimeControl | None = None,
    pace: Pace | None = None,
) -> Setup:
    pace = pace or ("standard" if time_control else "none")
    bots = entrants[0].bot, entrants[1].bot
    seat_ids = new_id(), new_id()
    secret, aid = secrets.token_bytes(32), kind.capabilities.aid
    return Setup(new_id(), rules, secret, seat_ids, bots, time_control, now(), aid, pace)


async def insert_match(
    connection: Connection, match: StoredMatch, entrants: tuple[Entrant, Entrant]
) -> None:
    setup = match.setup
    await _INSERT_MATCH.run(
        connection,
        id=setup.id,
        format=FORMAT,
        kind=match.kind.name,
        pool=match.pool,
        room_code=match.room_code,
        stake=match.stake,
        rules=stored_rules(setup.rules),
        time_control=setup.time_control and asdict(setup.time_control),
        pace=setup.pace,
        secret=setup.secret,
        created_at=setup.opened_at,
    )
    for seat, entrant in enumerate(entrants):
        await _INSERT_SEAT.run(
            connection,
            match_id=setup.id,
            seat=seat,
            seat_id=setup.seat_ids[seat],
            player_id=entrant.player_id,
            bot=entrant.bot,
            kind=match.kind.name,
            against_bot=setup.bots[1 - seat] is not None or entrants[1 - seat].bot_account,
            exclusive=match.kind.capabilities.exclusive and entrant.player_id is not None,
            rating_before=entrant.rating,
            provisional=entrant.provisional,
        )


def no_such_match() -> RefusalError:
    return NotFoundError("match.not_found", "There is no such match, or it is not yours.")


async def load_match(connection: Connection, kinds: Kinds, match_id: str) -> StoredMatch:
    rows = await _MATCH.run(connection, match_id=match_id)
    if not rows:
        raise no_such_match()
    first, second = rows
    kind = kinds[first.kind]
    setup = Setup(
        id=match_id,
        rules=Rules.from_dict(first.rules),
        secret=first.secret,
        seat_ids=(first.seat_id, second.seat_id),
        bots=(first.bot, second.bot),
        time_control=first.time_control and TimeControl(**first.time_control),
        opened_at=first.created_at,
        offers_aid=kind.capabilities.aid,
        pace=first.pace,
    )
    return StoredMatch(setup, kind, first.pool, first.room_code, first.stake)


async def load_page(
    connection: Connection, match_id: str, after_seq: int = 0
) -> list[StoredCommand]:
    """A page that is not full is the last. The match may be folded between any two."""
    rows = await _COMMANDS.run(connection, match_id=match_id, after_seq=after_seq)
    page = [row[1:] for row in rows]
    has_next = rows and rows[0].seq == after_seq + 1
    if not has_next and (fold := await _FOLD.first(connection, match_id=match_id)):
        page = unpack(*fold)[after_seq : after_seq + COMMANDS_PER_PAGE]
    return [StoredCommand(Command(seat, text, at), client_id) for seat, text, at, client_id in page]


async def command_pages(
    connection: Connection, match_id: str
) -> AsyncIterator[list[StoredCommand]]:
    seq = 0
    while seq % COMMANDS_PER_PAGE == 0 and (page := await load_page(connection, match_id, seq)):
        seq += len(page)
        yield page
