"""A server as a bot account sees it: its address, its requests and its sockets."""

import os
import re
from ipaddress import ip_address
from typing import Any, Final, TypeAlias
from urllib.parse import urlsplit

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from knockwood.game.errors import KnockwoodError

Json: TypeAlias = dict[str, Any]

TOKEN_VARIABLE: Final = "KNOCKWOOD_BOT_TOKEN"
_PATIENCE_SECONDS: Final = 10
_PING_SECONDS: Final = 5
_PASSING_CODES: Final = "rate.limited", "server.", "socket.too_many"


class CannotPlayError(KnockwoodError):
    """Trying again would not help."""

    def __init__(self, message: str) -> None:
        super().__init__("online.cannot_play", message)


class RefusedError(Exception):
    """The server will not do this one thing."""


class OutageError(Exception):
    """The server cannot answer just now."""


OUTAGES: Final = OutageError, OSError, httpx.RequestError, WebSocketException


def take_token() -> str:
    """Removes it from the environment, so that no player's process inherits it."""
    token = os.environ.pop(TOKEN_VARIABLE, "").strip().strip("'\"")
    if not token:
        raise CannotPlayError(
            f"Set {TOKEN_VARIABLE} to your bot's token. The site gives you one under Me, My bots."
        )
    # Some other secret, set by mistake, is then never sent.
    if not re.fullmatch("kwbot_[A-Za-z0-9_-]{43}", token):
        raise CannotPlayError(
            f"{TOKEN_VARIABLE} is not a bot's token, which is 49 characters and begins with "
            "kwbot_. Copy all of it again, or get a new one under Me, My bots."
        )
    return token


def site_url(typed: str) -> str:
    """From any link into the app. With no scheme it is HTTPS, except on this computer."""
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        scheme = parts.scheme or ("http" if _is_local(parts.hostname) else "https")
        url = f"{scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/api/v1')}"
        if scheme in ("http", "https") and parts.port != 0 and httpx.URL(url).host:
            return url
    except (ValueError, httpx.InvalidURL):
        pass
    raise CannotPlayError(f"“{typed}” is not a site's address, such as https://gin.example.org.")


def is_exposed(url: str) -> bool:
    return url.startswith("http:") and not _is_local(urlsplit(url).hostname)


def _is_local(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def error_for(refusal: Json) -> Exception:
    code: str = refusal["code"]
    if code == "bot.bad_token":
        return CannotPlayError(
            "The site does not accept this token. It was revoked or replaced, it is for another "
            "site, or the bot is deleted or banned. Look under Me, My bots."
        )
    if code == "session.missing":
        return CannotPlayError(
            "The site did not see the token. Either it is too old to have bot accounts, or a "
            "proxy in front of it drops the Authorization header."
        )
    return (OutageError if code.startswith(_PASSING_CODES) else RefusedError)(refusal["message"])


def cause_of(error: Exception) -> str:
    if isinstance(error, TimeoutError | httpx.TimeoutException):
        return "it does not answer"
    if isinstance(error, ConnectionClosed) or not str(error):
        return "it hung up, or stopped answering"
    return str(error).rstrip(".")


class Server:
    def __init__(self, url: str, token: str) -> None:
        self.url = url
        self._headers = {"Authorization": f"Bearer {token}"}
        self._http = httpx.AsyncClient(
            base_url=f"{url}/api/v1", headers=self._headers, timeout=_PATIENCE_SECONDS
        )

    async def call(self, method: str, path: str) -> Any:
        response = await self._http.request(method, path)
        if response.is_redirect:
            raise OutageError(f"it redirects to {response.headers.get('location')}")
        try:
            body = response.json()
            if response.is_success:
                return body
            raise error_for(body)
        except (ValueError, LookupError, TypeError):
            raise OutageError(f"its answer ({response.status_code}) is not Knockwood's") from None

    def socket(self, path: str) -> connect:
        """Its pings notice a server that hangs."""
        return connect(
            f"ws{self.url.removeprefix('http')}/api/v1{path}",
            additional_headers=self._headers,
            open_timeout=_PATIENCE_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PATIENCE_SECONDS,
            close_timeout=1,
            max_queue=None,
        )

    async def close(self) -> None:
        await self._http.aclose()
