"""Keeps each answer once, however often and from however many devices it is sent."""

from collections.abc import AsyncIterator, Sequence
from typing import Annotated, Final

from pydantic import Field
from sqlalchemy import delete, literal, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite

from knockwood.server.players.exporting import json_array
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.store.database import Connection, Database, upsert
from knockwood.server.store.tables.study import puzzle_answers

MOST_ANSWERS: Final = 10_000

_FIELDS: Final = [column for column in puzzle_answers.c if column.name != "player_id"]


class PuzzleAnswer(Body):
    """Nothing rests on these but the player's own figures, so they are taken on trust."""

    puzzle: Id
    day: Annotated[int, Field(ge=0, lt=10**6, description="Since 1970, where the player is.")]
    at: Annotated[int, Field(ge=0, lt=10**14)]
    move: Annotated[str, Field(pattern=r"^[a-z-]{4,7}( [0-9A-Z]{2})?$")]
    solved: bool
    daily: bool
    rating: Annotated[
        int | None, Field(ge=0, le=4000, description="The puzzle's. Null for your own mistake.")
    ]


async def store_answers(
    database: Database, player_id: str, answers: Sequence[PuzzleAnswer]
) -> None:
    # One statement may name a key only once. In order, so that two requests cannot deadlock.
    first: dict[tuple[str, int], PuzzleAnswer] = {}
    for answer in sorted(answers, key=lambda each: (each.puzzle, each.day, each.at)):
        first.setdefault((answer.puzzle, answer.day), answer)
    rows = [{"player_id": player_id, **answer.model_dump()} for answer in first.values()]
    async with database.write() as connection:
        await connection.execute(_unless_later(upsert(connection, puzzle_answers)), rows)
        await _drop_oldest(connection, player_id)


async def merge_answers(connection: Connection, guest_id: str, account_id: str) -> None:
    guests = select(literal(account_id), *_FIELDS).where(puzzle_answers.c.player_id == guest_id)
    copy = upsert(connection, puzzle_answers).from_select(puzzle_answers.c.keys(), guests)
    await connection.execute(_unless_later(copy))
    await _drop_oldest(connection, account_id)


def answers_json(database: Database, player_id: str) -> AsyncIterator[bytes]:
    own = select(*_FIELDS).where(puzzle_answers.c.player_id == player_id)
    return json_array(database, own.order_by(puzzle_answers.c.at))


def _unless_later(insert: sqlite.Insert | postgresql.Insert) -> sqlite.Insert | postgresql.Insert:
    """The answer that was given first stands, whichever arrives first."""
    return insert.on_conflict_do_update(
        index_elements=puzzle_answers.primary_key,
        set_={
            field.name: insert.excluded[field.name] for field in _FIELDS if not field.primary_key
        },
        where=insert.excluded.at < puzzle_answers.c.at,
    )


async def _drop_oldest(connection: Connection, player_id: str) -> None:
    """Daily puzzles go last, since a streak is counted from them."""
    own, key = puzzle_answers.c.player_id == player_id, puzzle_answers.c["puzzle", "day"]
    order = puzzle_answers.c.daily.desc(), puzzle_answers.c.at.desc()
    surplus = select(*key).where(own).order_by(*order).offset(MOST_ANSWERS).correlate(None)
    await connection.execute(delete(puzzle_answers).where(own, tuple_(*key).in_(surplus)))
