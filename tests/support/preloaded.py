"""What each forked `knockwood` has ready. Importing this takes the seconds that they then save."""

import gc
from importlib import import_module

from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from knockwood.server.app import create_app
from knockwood.server.players import passwords
from knockwood.server.runtime.workers import BACKGROUND
from knockwood.server.settings import Settings
from knockwood.server.store import migrate

_MODULES = (
    "alembic.command",
    "anyio._backends._asyncio",
    "knockwood.cli.main",
    "knockwood.server.app.listening",
    "knockwood.server.app.running",
    "segno",
    "sqlalchemy.dialects.postgresql.asyncpg",
    "sqlalchemy.dialects.sqlite.aiosqlite",
    "tests.support.forking",
    "uvicorn.loops.uvloop",
    "uvicorn.protocols.websockets.auto",
)
for module in _MODULES:
    import_module(module)
# Every app shares the routes, and the list of migrations.
create_app(Settings())
migrate._revisions()
# A `ServerProcess` keeps the real cost.
passwords._HASHER = PasswordHasher.from_parameters(CHEAPEST)
# Tests keep every core busy, which would leave it no time.
BACKGROUND.niceness = 0
gc.freeze()
