"""Empties the outbox. Each push has a task of its own, so a slow service holds up only itself."""

import logging
from collections import Counter
from contextlib import suppress
from typing import Final

from knockwood.server.notifications import outbox
from knockwood.server.notifications.devices import remove_endpoint
from knockwood.server.notifications.outbox import Push
from knockwood.server.notifications.push_hosts import may_push_to, service_of
from knockwood.server.notifications.site_keys import SiteKeys
from knockwood.server.runtime.clock import HOUR, SECOND, now
from knockwood.server.runtime.logs import facts
from knockwood.server.site import Site
from knockwood.server.store.database import STORE_ERRORS

log = logging.getLogger(__name__)

ROUND_SECONDS: Final = 0.5
MOST_AT_ONCE_PER_SERVICE: Final = 64
MOST_ATTEMPTS: Final = 10
_FIRST_WAIT: Final = 5 * SECOND
_LONGEST_WAIT: Final = HOUR
_GONE: Final = (404, 410)


async def send_pushes(site: Site) -> None:
    await site.service(Pusher).run_round()


def wait_after(attempts: int, retry_after: str) -> int:
    """Three times as long after each failure, or as many seconds as the service has asked for."""
    asked = int(retry_after) * SECOND if retry_after.isdecimal() and len(retry_after) < 10 else 0
    return min(max(_FIRST_WAIT * int(3 ** (attempts - 1)), asked), _LONGEST_WAIT)


class Pusher:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._news = site.news
        self._settings = site.settings
        self._tasks = site.tasks
        self._keys = site.service(SiteKeys)
        self._sending: dict[str, str | None] = {}
        """The service of each device that has a push on its way. A device gets one at a time."""

    async def run_round(self) -> None:
        async with self._database.look_up() as connection:
            if not await outbox.any_due(connection):
                return
        while chosen := await self._choose():
            looking = await self._news.looking_among(push.player_id for push in chosen)
            async with self._database.write() as connection:
                taken = await outbox.take(connection, chosen)
            for push in taken:
                self._sending[push.token_hash] = service_of(push.endpoint)
                self._tasks.spawn(self._see_through(push, push.player_id in looking))
            if not taken:
                return

    async def _choose(self) -> list[Push]:
        load = Counter(self._sending.values())
        full = [each for each in load if each and load[each] >= MOST_AT_ONCE_PER_SERVICE]
        async with self._database.read() as connection:
            due = await outbox.due_pushes(connection, list(self._sending), full)
        chosen: dict[str, Push] = {}
        for push in due:
            service = service_of(push.endpoint)
            if push.token_hash not in chosen and load[service] < MOST_AT_ONCE_PER_SERVICE:
                chosen[push.token_hash] = push
                load[service] += 1
        return list(chosen.values())

    async def _see_through(self, push: Push, looking: bool) -> None:
        try:
            # The push is still in the outbox, and will come round again.
            with suppress(*STORE_ERRORS):
                if looking or self._is_needless(push):
                    async with self._database.write() as connection:
                        await outbox.remove(connection, push)
                else:
                    await self._send(push)
        finally:
            del self._sending[push.token_hash]

    def _is_needless(self, push: Push) -> bool:
        due_at = push.notification.due_at
        return (
            push.unwanted
            or push.earlier_attempts >= MOST_ATTEMPTS
            or (due_at is not None and due_at <= now())
            # The host may have taken its service off the list since.
            or not may_push_to(push.endpoint, self._settings.push_hosts)
        )

    async def _send(self, push: Push) -> None:
        contact = self._settings.push_contact or f"webmaster@{push.site_host}"
        signer = await self._keys.signer()
        answer = await signer.post(push, contact)
        status = answer.status_code if answer else None
        async with self._database.write() as connection:
            if status in _GONE:
                await remove_endpoint(connection, push.endpoint)
            elif status is None or status in (408, 429) or status >= 500:
                asked = answer.headers.get("Retry-After", "") if answer else ""
                await outbox.put_off(connection, push, wait_after(push.earlier_attempts + 1, asked))
            else:
                await outbox.remove(connection, push)
        if not (status in _GONE or (answer and answer.is_success) or push.earlier_attempts):
            # Never the endpoint, with which anyone could reach the device.
            service = service_of(push.endpoint)
            log.warning("A push was not accepted", extra=facts(service=service, status=status))
