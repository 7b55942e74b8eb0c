"""The key pair with which this site signs its pushes (VAPID). Every node uses the same one."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING

from sqlalchemy import select

from knockwood.server.site import Site
from knockwood.server.store.database import upsert
from knockwood.server.store.tables.notices import push_keys

if TYPE_CHECKING:
    from knockwood.server.notifications.push_request import Signer


class SiteKeys:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._signer: Signer | None = None

    async def signer(self) -> "Signer":
        """The first call on a new database makes the keys."""
        if self._signer is None:
            # Its libraries take a fifth of a second to load, and most sites never push.
            await asyncio.to_thread(import_module, f"{__package__}.push_request")
            from knockwood.server.notifications.push_request import Signer

            private, public = Signer.new_keys()
            async with self._database.write() as connection:
                new = upsert(connection, push_keys).values(
                    name="vapid", private_key=private, public_key=public
                )
                await connection.execute(new.on_conflict_do_nothing())
                kept = (await connection.execute(select(push_keys))).one()
            self._signer = Signer(kept.private_key, kept.public_key)
        return self._signer
