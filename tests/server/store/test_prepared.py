import pytest
from sqlalchemy import bindparam, insert, select
from sqlalchemy.exc import IntegrityError

from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import matches

ROW = {"format": 1, "kind": "room", "rules": {"target": 50}, "secret": b"\0", "created_at": 1 << 40}


async def test_it_reads_writes_and_fails_as_sqlalchemy_does(site):
    add = Prepared(insert(matches))
    query = select(matches, matches.c.finished_at.is_(None).label("in_play")).where(
        matches.c.id.in_(bindparam("ids", expanding=True))
    )
    async with site.database.write() as connection:
        await add.run(connection, id="a", time_control=None, **ROW)
    with pytest.raises(IntegrityError):
        async with site.database.write() as connection:
            await add.run(connection, id="a", **ROW)

    async with site.database.look_up() as connection:
        (row,) = await Prepared(query).run(connection, ids=["a", "b"])
        assert row._asdict() == (await connection.execute(query, {"ids": ["a"]})).one()._asdict()
        assert await Prepared(query).first(connection, ids=[]) is None
    assert row.rules == ROW["rules"]
    assert row.in_play is True
