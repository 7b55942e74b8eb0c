"""Replays a device's match, in the worker process.

The device knew the deck and moved the bot. A replay shows that the match was legal, not that it
was fair, which is why it can only ever be practice.
"""

import hashlib
import json
from dataclasses import replace
from typing import Any, NamedTuple

from knockwood.game.errors import KnockwoodError
from knockwood.server.matches.command_rows import row_of
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.ids import DEVICE_ID_PREFIX
from knockwood.table.saved_match import restored
from knockwood.table.table import Table


class Replayed(NamedTuple):
    table: Table
    rows: list[tuple[Any, ...]]
    """Each is a `CommandRow`, as a plain tuple, which is many times quicker to unpickle."""


def replay_upload(saved_json: bytes, player_id: str) -> Replayed:
    practice = restored(json.loads(saved_json))
    if practice.table.ending in (None, "aborted"):
        raise KnockwoodError("saved.unfinished", "Only a finished match joins the history.")
    # A device whose clock runs ahead would otherwise keep its match at the top of the history.
    latest = now()
    setup = practice.table.setup
    match_id = _match_id(player_id, setup.secret)
    table = Table.open(replace(setup, id=match_id, opened_at=min(setup.opened_at, latest)))
    rows = []
    for command in practice.commands:
        before, table = table, table.apply(command._replace(at=min(command.at, latest)))
        rows.append(tuple(row_of(before, table)))
    return Replayed(table, rows)


def _match_id(player_id: str, secret: bytes) -> str:
    """Made from the player's id, so that nothing a device sends can name another's match."""
    return DEVICE_ID_PREFIX + hashlib.sha256(player_id.encode() + secret).hexdigest()[:24]
