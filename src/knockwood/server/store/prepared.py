"""Statements that every match runs, built once.

On SQLite's quick connections they also go straight to the driver. SQLAlchemy would spend twenty
times as long on each as SQLite does, and a match runs about a hundred from search to settlement.
"""

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice
from typing import Any, Final

from sqlalchemy import Delete, Dialect, Insert, Select, Table, Update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler

from knockwood.server.store.database import Connection, Record
from knockwood.server.store.inline_sqlite import inline_driver

_Statement = Select[*tuple[Any, ...]] | Insert | Update | Delete

_LAYOUTS_KEPT: Final = 16


class Prepared:
    """Values go by name: to a `bindparam`, or to the column that an insert or update sets."""

    def __init__(self, statement: _Statement, on_sqlite: _Statement | None = None) -> None:
        self._on_postgresql = statement
        self._on_sqlite = statement if on_sqlite is None else on_sqlite
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    @classmethod
    def upsert(
        cls, table: Table, finish: Callable[[sqlite.Insert | postgresql.Insert], _Statement]
    ) -> "Prepared":
        """`finish` is given an insert that has `on_conflict_do_nothing` and the like."""
        return cls(finish(postgresql.insert(table)), finish(sqlite.insert(table)))

    async def run(self, connection: Connection, /, **values: object) -> Sequence[Record]:
        """Its rows, if it returns any."""
        statement = self._on_postgresql
        if (dialect := connection.dialect).name == "sqlite":
            statement = self._on_sqlite
            if driver := inline_driver(connection):
                if (names := tuple(values)) not in self._compiled:
                    self._compiled[names] = _Compiled(statement, dialect, names)
                return self._compiled[names].run(driver, values)
        result = await connection.execute(statement, values)
        return result.all() if result.returns_rows else ()

    async def first(self, connection: Connection, /, **values: object) -> Record | None:
        rows = await self.run(connection, **values)
        return rows[0] if rows else None

    async def scalar(self, connection: Connection, /, **values: object) -> Any:
        rows = await self.run(connection, **values)
        return rows[0][0] if rows else None

    async def scalars(self, connection: Connection, /, **values: object) -> list[Any]:
        return [row[0] for row in await self.run(connection, **values)]


@dataclass(frozen=True, slots=True)
class _Place:
    at: int


class _Compiled:
    """The text for SQLite, and the conversions of its columns' types, such as JSON and booleans."""

    def __init__(self, statement: _Statement, dialect: Dialect, names: Sequence[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(names))
        assert isinstance(compiled, SQLCompiler)
        self._compiled = compiled
        self._names = names
        self._layout = lru_cache(_LAYOUTS_KEPT)(self._lay_out)
        self._writers = [
            (name, write)
            for name, bind in compiled.binds.items()
            if name in names and not bind.expanding
            if (write := bind.type.dialect_impl(dialect).bind_processor(dialect))
        ]
        columns = statement.exported_columns
        self._row: Any = namedtuple("Row", map(str, columns.keys()), rename=True)  # type: ignore[misc]
        self._readers = [
            (index, read)
            for index, column in enumerate(columns)
            if (read := column.type.dialect_impl(dialect).result_processor(dialect, None))
        ]

    def run(self, driver: sqlite3.Connection, values: dict[str, Any]) -> list[Record]:
        for name, write in self._writers:
            values[name] = write(values[name])
        given, lengths = [], []
        for value in values.values():
            given += value if type(value) is list else [value]
            lengths.append(len(value) if type(value) is list else None)
        text, places = self._layout(tuple(lengths))
        arguments = [given[each.at] if type(each) is _Place else each for each in places]
        try:
            rows = driver.execute(text, arguments).fetchall()
        except sqlite3.Error as error:
            raise DBAPIError.instance(text, None, error, sqlite3.Error) from error
        return list(map(self._read, rows))

    def _lay_out(self, lengths: tuple[int | None, ...]) -> tuple[str, Sequence[Any]]:
        """The text for lists of these lengths, and for each `?` a constant or a value's place."""
        places = map(_Place, count())
        values = {
            name: next(places) if length is None else list(islice(places, length))
            for name, length in zip(self._names, lengths, strict=True)
        }
        expanded = self._compiled.construct_expanded_state(values)
        return expanded.statement, expanded.positional_parameters

    def _read(self, row: Sequence[Any]) -> Record:
        row = list(row)
        for index, read in self._readers:
            row[index] = read(row[index])
        record: Record = self._row._make(row)
        return record
