"""The listening socket, and the uvicorn server on it."""

import errno
import ipaddress
import socket
import sys
from contextlib import suppress
from typing import Final

import ifaddr
import uvicorn
from fastapi import FastAPI

from knockwood.game.errors import KnockwoodError
from knockwood.server.app.protocols import HttpProtocol, SocketProtocol
from knockwood.server.runtime.line import MOST_MESSAGE_BYTES

# For a client that stops reading: give up on a write after 30 seconds, since closing waits for
# it, and let the kernel hold 32 KiB unsent where it would hold megabytes.
# They go by Linux's numbers, since some builds of Python lack their names.
_TCP_USER_TIMEOUT: Final = 18
_TCP_NOTSENT_LOWAT: Final = 25
_LINUX_OPTIONS: Final = {_TCP_USER_TIMEOUT: 30_000, _TCP_NOTSENT_LOWAT: 32 * 1024}
_MOST_FILES_ON_MACOS: Final = 10_240


def allow_many_sockets() -> None:
    """Most shells allow 1,024 open files unless a program asks for more, and a table takes four."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS says that there is no limit, and then refuses to lift it.
        wanted = _MOST_FILES_ON_MACOS if sys.platform == "darwin" else most
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def listen(host: str, port: int) -> socket.socket:
    """Bound before anything else starts, so that a taken port is the first thing said."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except TypeError:
        raise KnockwoodError("serve.cannot_listen", f"{host!r} is not a host's name.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is already in use. Stop what is on it, or choose another --port."
            )
            raise KnockwoodError("serve.port_taken", message) from None
        message = f"Cannot listen on {host} port {port}: {error.strerror}."
        raise KnockwoodError("serve.cannot_listen", message) from None
    # Without uvloop nothing else sets this, and each update would wait 40 ms behind its answer.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for option, value in _LINUX_OPTIONS.items() if sys.platform == "linux" else ():
        # Some sandboxes refuse these, and the server can do without.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, option, value)
    return listener


def serves_everywhere(listener: socket.socket) -> bool:
    return listener.getsockname()[0] in ("0.0.0.0", "::")


def loopback_of(listener: socket.socket) -> str:
    """The address at which this machine reaches a listener that serves everywhere."""
    ipv6_only = listener.family == socket.AF_INET6 and listener.getsockopt(
        socket.IPPROTO_IPV6, socket.IPV6_V6ONLY
    )
    return "::1" if ipv6_only else "127.0.0.1"


class _DrainingServer(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """No match starts and nobody is timed out while the sockets close."""
        assert isinstance(self.config.app, FastAPI)
        self.config.app.state.site.live.lease.draining = True
        await super().shutdown(sockets)


def web_server(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=HttpProtocol,
        ws=SocketProtocol,
        lifespan="off",
        log_level="warning",
        access_log=False,
        server_header=False,
        # The app sets up its own logs, and decides which proxies to believe.
        log_config=None,
        proxy_headers=False,
        ws_max_size=MOST_MESSAGE_BYTES,
        # Compression doubles what an idle socket costs in memory.
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=5,
    )
    return _DrainingServer(config)


def lan_address() -> str | None:
    """This machine's address as other devices in the house would reach it."""
    addresses = [
        ipaddress.IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [ip for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    # Home routers hand out 192.168.x.x, while 172.x.x.x is usually a container bridge.
    usable.sort(key=lambda ip: (not str(ip).startswith("192.168."), str(ip).startswith("172.")))
    return str(usable[0]) if usable else None
