"""What a change of who is signed in means for the matches being played."""

from sqlalchemy import select, update

from knockwood.server.accounts.players import Player
from knockwood.server.accounts.removal import check_not_in_match
from knockwood.server.site import Site
from knockwood.server.store.tables import seats


def drop_sockets(site: Site, player: Player | None) -> None:
    """Sockets check their session only on opening. Those still signed in reconnect."""
    if player:
        site.live.disconnect(player.id)
        site.live.reseat(player.id)


async def call_off_matches_between(site: Site, guest: Player | None, account: Player) -> None:
    """The two are about to be one player, who cannot hold both seats. Neither wins."""
    if not (guest and guest.guest):
        return
    accounts = select(seats.c.match_id).where(
        seats.c.player_id == account.id, seats.c.finished_at.is_(None)
    )
    guests = select(seats.c.match_id, seats.c.seat).where(
        seats.c.player_id == guest.id, seats.c.match_id.in_(accounts.correlate(None))
    )
    async with site.database.read() as connection:
        # Asked first, so that a sign-in that will be refused ends nothing.
        await check_not_in_match(connection, guest.id)
        shared = (await connection.execute(guests)).all()
    for match_id, seat in shared:
        async with site.live.hold(match_id) as live:
            if not live.table.ending:
                await live.submit(seat, "resign")
        async with site.database.write() as connection:
            await connection.execute(
                update(seats).where(seats.c.match_id == match_id).values(won=None, quit=False)
            )
