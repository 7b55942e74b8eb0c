from sqlalchemy import select

from knockwood.server.store.tables import seats
from knockwood.server.store.tables.study import reviews

NOT_EXPORTED: set[str] = set()
# They are made again from the seats, which the account gets.
NOT_MERGED = {"reviews"}


async def make_rows(site, guest):
    (match_id,), *_ = await site.rows(select(seats.c.match_id).filter_by(player_id=guest.id))
    row = {"player_id": guest.id, "match_id": match_id, "finished_at": 1, "claimed_at": 1}
    await site.execute(reviews.insert().values(row))
