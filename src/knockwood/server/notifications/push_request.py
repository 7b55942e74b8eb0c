"""One request to a push service: encrypted for the device, and signed by the site."""

import asyncio
import hashlib
import ssl
from functools import cache
from types import SimpleNamespace
from typing import Any, Final

import httpx
from pydantic_core import to_json
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from knockwood.server.notifications.outbox import Push
from knockwood.server.notifications.push_hosts import service_of
from knockwood.server.runtime.clock import DAY, SECOND, now

PATIENCE_SECONDS: Final = 15
_KEPT_BY_SERVICE: Final = 3 * DAY
# A sleeping phone is woken for these, since someone may be waiting or time is short.
_URGENT: Final = ("challenge", "accepted", "deadline", "round")


class Signer:
    def __init__(self, private_key: str, public_key: str) -> None:
        self._library = WebPush(private_key.encode(), public_key.encode())
        self.browsers_key: str = VAPID.get_application_server_key(self._library.vapid.public_key)
        """The public key as browsers take it, for `applicationServerKey`."""

    @staticmethod
    def new_keys() -> tuple[str, str]:
        """The private one, then the public one."""
        private, public, _ = VAPID.generate_keys()
        return private.decode(), public.decode()

    async def post(self, push: Push, contact: str) -> httpx.Response | None:
        """The service's answer, without its body. None if there was none in time."""
        # Off the event loop, since a burst of pushes would otherwise hold up moves.
        body, headers, trust = await asyncio.to_thread(_prepare, push, self._library, contact)
        try:
            async with (
                asyncio.timeout(PATIENCE_SECONDS),
                httpx.AsyncClient(verify=trust, timeout=None, follow_redirects=False) as client,
                client.stream("POST", push.endpoint, content=body, headers=headers) as response,
            ):
                return response
        except (httpx.HTTPError, httpx.InvalidURL, OSError):
            return None


@cache
def trusted_authorities() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _prepare(
    push: Push, library: WebPush, contact: str
) -> tuple[bytes, dict[str, str], ssl.SSLContext]:
    notification = push.notification
    # The library would leave a port out of the signature's audience, so it is given the parts.
    origin: Any = SimpleNamespace(scheme="https", host=service_of(push.endpoint))
    keys: Any = SimpleNamespace(p256dh=push.public_key, auth=push.secret)
    device = WebPushSubscription.model_construct(endpoint=origin, keys=keys)
    message = library.get(to_json(notification), device, contact)
    until = notification.due_at or notification.created_at + _KEPT_BY_SERVICE
    headers = {
        "Authorization": message.headers["authorization"],
        "Content-Encoding": message.headers["content-encoding"],
        "Content-Type": "application/octet-stream",
        "TTL": str(max(0, until - now()) // SECOND),
        # A later push about the same thing replaces one that the service still holds.
        "Topic": hashlib.sha256(notification.subject.encode()).hexdigest()[:32],
        "Urgency": "high" if notification.type in _URGENT else "normal",
    }
    return message.encrypted, headers, trusted_authorities()
