"""SQLAlchemy compiles each statement anew for each engine, and every test has several engines."""

from functools import partial

from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.util import LRUCache

from knockwood.server.store import postgres, sqlite


class _AcrossEngines(LRUCache):
    """A key starts with the engine's own dialect, which is left out."""

    def get(self, key, default=None):
        return super().get(key[1:], default)

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


def share_compiled_sql():
    for store in postgres, sqlite:
        options = {"compiled_cache": _AcrossEngines(5000)}
        store.create_async_engine = partial(create_async_engine, execution_options=options)
