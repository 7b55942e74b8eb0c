"""Arriving as a guest, signing in by password, recovery code or link, and signing out."""

from typing import NamedTuple

from knockwood.server.accounts.credentials import CredentialCheck
from knockwood.server.matches import seats
from knockwood.server.players import sessions
from knockwood.server.players.admins import check_not_only_admin
from knockwood.server.players.passes import spend_pass, void_passes
from knockwood.server.players.passwords import access_hashes, hash_password
from knockwood.server.players.player import Player, change_player, create_guest
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.refusals import ForbiddenError
from knockwood.server.site import Site
from knockwood.server.site.leaving import delete_player
from knockwood.server.site.profile import read_profile


class Device(NamedTuple):
    """Where a request is from, and who is signed in there."""

    address: str
    token: str
    player: Player | None


class Session(NamedTuple):
    player: Player
    token: str


class SignIns:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._database = site.database
        self._live = site.live
        self._limits = site.limits
        self._check = site.service(CredentialCheck)
        self._rows = site.player_rows

    async def arrive(self, device: Device, new_guest: bool) -> Session:
        if device.player:
            await sessions.renew_session(self._database, device.token)
            return Session(device.player, device.token)
        if not new_guest:
            raise sessions.signed_out()
        self._limits.spend(Limit.GUESTS_PER_ADDRESS, device.address)
        async with self._database.write() as connection:
            if (await read_profile(connection)).by_invitation:
                message = "This site is by invitation only. Sign in, or ask its admins for a link."
                raise ForbiddenError("site.by_invitation", message)
            guest = await create_guest(connection)
            return Session(guest, await sessions.start_session(connection, guest.id))

    async def sign_in(self, device: Device, name: str, password: str) -> Session:
        account = await self._check.by_password(device.address, name, password)
        return await self._switch(device, account)

    async def recover(
        self, device: Device, name: str, code: str, new_password: str, new_code: str
    ) -> Session:
        account = await self._check.by_recovery_code(device.address, name, code)
        hashes = await access_hashes(new_password, new_code)
        return await self._switch(device, account, hashes)

    async def owner_of_link(self, token: str) -> Player:
        return await self._check.by_link(token)

    async def reset(self, device: Device, token: str, new_password: str, new_code: str) -> Session:
        account = await self._check.by_link(token)
        hashes = await access_hashes(new_password, new_code)
        return await self._switch(device, account, hashes, link=token)

    async def change_password(self, device: Device, name: str, old: str, new: str) -> Session:
        account = await self._check.by_password(device.address, name, old)
        return await self._switch(device, account, {"password_hash": await hash_password(new)})

    async def sign_out(self, player: Player, token: str, everywhere: bool) -> None:
        async with self._database.write() as connection:
            if everywhere:
                await sessions.end_all_sessions(connection, player.id)
            else:
                await sessions.end_session(connection, token)
        self._drop_sockets(player)

    async def delete(self, player: Player, address: str, password: str) -> None:
        if not player.guest:
            await self._check.by_password(address, player.name, password)
        async with self._database.look_up() as connection:
            # Asked first, so that a deletion that will be refused resigns nothing.
            await check_not_only_admin(connection, player.id)
        await delete_player(self._site, player.id)

    async def _switch(
        self,
        device: Device,
        account: Player,
        new_hashes: dict[str, str] | None = None,
        link: str = "",
    ) -> Session:
        """Sign the device in. A new password signs every other device out."""
        previous = device.player
        guest = previous if previous and previous.guest and previous.id != account.id else None
        if guest:
            await self._call_off_matches_between(guest, account)
        async with self._database.write() as connection:
            if new_hashes:
                await change_player(connection, account.id, **new_hashes)
                if link:
                    await spend_pass(connection, "password", link)
                await void_passes(connection, account.id)
                await sessions.end_all_sessions(connection, account.id)
            if guest:
                await self._rows.merge(connection, guest.id, account.id)
            await sessions.end_session(connection, device.token)
            token = await sessions.start_session(connection, account.id)
        for player in filter(None, {previous, account if new_hashes else None}):
            self._drop_sockets(player)
        return Session(account, token)

    async def _call_off_matches_between(self, guest: Player, account: Player) -> None:
        """The two are about to be one player, who cannot hold both seats. Neither wins."""
        async with self._database.read() as connection:
            # Asked first, so that a sign-in that will be refused ends nothing.
            await seats.check_not_in_exclusive_match(connection, guest.id)
            guests = await seats.unfinished_seats(connection, guest.id)
            accounts = await seats.unfinished_seats(connection, account.id)
        for match_id in guests.keys() & accounts.keys():
            await self._live.resign(match_id, guests[match_id])
            async with self._database.write() as connection:
                await seats.void_result(connection, match_id)

    def _drop_sockets(self, player: Player) -> None:
        """Sockets check their session only on opening. Those still signed in reconnect."""
        self._live.disconnect(player.id)
        self._live.reseat(player.id)
