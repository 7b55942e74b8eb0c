"""The schema. A change here needs a migration, and a test holds the two equal."""

from knockwood.server.store.tables import (
    admin,
    bot_accounts,
    clubs,
    events,
    invitations,
    notices,
    people,
    study,
)
from knockwood.server.store.tables.coins import equipped, owned_items, transfers, wallets
from knockwood.server.store.tables.columns import metadata
from knockwood.server.store.tables.identity import players, sessions
from knockwood.server.store.tables.meeting import (
    blocks,
    chat,
    rank_counts,
    ratings,
    reports,
    rooms,
    searches,
)
from knockwood.server.store.tables.play import (
    commands,
    folds,
    hands,
    matches,
    nodes,
    presence,
    seats,
)
from knockwood.server.store.tables.slow import deadlines, heartbeat

__all__ = [
    "admin",
    "blocks",
    "bot_accounts",
    "chat",
    "clubs",
    "commands",
    "deadlines",
    "equipped",
    "events",
    "folds",
    "hands",
    "heartbeat",
    "invitations",
    "matches",
    "metadata",
    "nodes",
    "notices",
    "owned_items",
    "people",
    "players",
    "presence",
    "rank_counts",
    "ratings",
    "reports",
    "rooms",
    "searches",
    "seats",
    "sessions",
    "study",
    "transfers",
    "wallets",
]
