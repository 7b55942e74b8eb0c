"""`knockwood serve`"""

import asyncio
import os
import shlex
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Context, Option

from knockwood.cli.settings import DatabaseUrl, DataDir, settings_from, url_of
from knockwood.game.errors import KnockwoodError

if TYPE_CHECKING:
    from knockwood.server.settings import Settings
    from knockwood.server.site import Site

_SWITCHES = ("lan", "no_browser")


def _setting(panel: str, meaning: str, default: str | bool = False) -> Any:
    """A flag that is None unless given, so that the environment's value can stand."""
    return Option(help=meaning, show_default=default, rich_help_panel=panel)


_hosting = partial(_setting, "Hosting")
_pace = partial(_setting, "Pace, in seconds")


def serve(
    context: Context,
    host: Annotated[
        str | None, Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, Option(help="0 picks a free port.", show_default="5252")] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    lan: Annotated[
        bool, Option("--lan", help="Let phones in the house join, and print a QR code for them.")
    ] = False,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open a browser.")] = False,
    public_url: Annotated[str | None, _hosting("The address that players use.")] = None,
    trusted_proxies: Annotated[
        str | None, _hosting("Believe X-Forwarded headers from these: 127.0.0.1,10.0.0.0/8")
    ] = None,
    metrics_token: Annotated[str | None, _hosting("Serve /metrics to this bearer token.")] = None,
    push_hosts: Annotated[str | None, _hosting("Also push through these: push.example.org")] = None,
    push_contact: Annotated[str | None, _hosting("An email address for push services.")] = None,
    log_level: Annotated[str | None, _hosting("info, warning or error.", "warning")] = None,
    most_matches: Annotated[int | None, _hosting("Refuse new matches past this.", "4000")] = None,
    lease_seconds: Annotated[
        float | None, _hosting("How long a silent node keeps its matches.", "5")
    ] = None,
    client_dir: Annotated[Path | None, _hosting("Another build of the browser client.")] = None,
    bot_wait_seconds: Annotated[float | None, _pace("A search's wait for a person.", "5")] = None,
    stake_wait_seconds: Annotated[float | None, _pace("A stake's wait for a match.", "120")] = None,
    turn_seconds: Annotated[float | None, _pace("Each turn.", "30")] = None,
    reserve_seconds: Annotated[float | None, _pace("Each player's reserve.", "60")] = None,
    between_hands_seconds: Annotated[float | None, _pace("Between hands.", "20")] = None,
) -> None:
    """Start the server, and open the game in a browser.

    Each flag that takes a value is also an environment variable, such as KNOCKWOOD_DATA_DIR.
    """
    from knockwood.server.app.listening import (
        allow_many_sockets,
        lan_address,
        listen,
        serves_everywhere,
    )
    from knockwood.server.runtime.logs import start_logging

    flags = {name: value for name, value in context.params.items() if name not in _SWITCHES}
    if lan and host is None:
        flags["host"] = "0.0.0.0"
    settings = settings_from(**flags)
    start_logging(settings.log_level)
    allow_many_sockets()
    with listen(settings.host, settings.port) as listener:
        settings.port = listener.getsockname()[1]
        if lan and settings.public_url is None:
            address = lan_address() if serves_everywhere(listener) else settings.host
            if address is None:
                raise KnockwoodError("serve.no_lan", "This machine is not on a local network.")
            settings.public_url = url_of(address, settings.port)
        # uvicorn raises the signal again once it has stopped. This lets the database close first.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            _run(settings, listener, lan, open_browser=not no_browser)


def _run(settings: "Settings", listener: socket.socket, lan: bool, open_browser: bool) -> None:
    from uvicorn.loops.auto import auto_loop_factory

    from knockwood.server.app import garbage
    from knockwood.server.app.listening import loopback_of, serves_everywhere, web_server
    from knockwood.server.app.running import running

    async def until_stopped() -> None:
        async with running(settings) as app:
            site = app.state.site
            garbage.tune_collector()
            collect = partial(garbage.collect_if_quiet, site.live)
            site.tasks.every(garbage.QUIET_COLLECTION_SECONDS, collect)
            local = loopback_of(listener) if serves_everywhere(listener) else settings.host
            url = url_of(local, settings.port)
            _announce(settings, url, lan, await _first_admin(site, url))
            if open_browser:
                _open_browser(url)
            with suppress(KeyboardInterrupt):
                await web_server(app).serve([listener])

    with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        runner.run(until_stopped())


def _announce(settings: "Settings", url: str, lan: bool, first_admin: str | None) -> None:
    import segno

    print(f"Knockwood is ready at {url}")
    if lan and settings.public_url:
        print(f"On a phone in the house, scan this or open {settings.public_url}")
        segno.make_qr(settings.public_url).terminal(compact=True)
    if first_admin:
        print(first_admin)
    place = "PostgreSQL" if settings.database_url else settings.data_dir
    print(f"Games are stored in {place}. Press Ctrl+C to stop.", flush=True)


def _open_browser(url: str) -> None:
    # Without a display, Python would start a text browser in this terminal.
    on_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {*os.environ}
    if on_screen:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


async def _first_admin(site: "Site", url: str) -> str | None:
    """How to become the admin of a site that has none."""
    from knockwood.server.operating.admin_link import admin_link
    from knockwood.server.players.admins import has_admin

    settings = site.settings
    url = settings.public_url or url
    async with site.database.write() as connection:
        if await has_admin(connection):
            return None
        # Output that no person is reading goes to a log, which is no place for the link.
        if sys.stdout.isatty():
            link = await admin_link(connection, url)
            return f"To become this site's admin, open this within an hour:\n{link}"
    place = (
        "--database-url URL"
        if settings.database_url
        else shlex.join(["--data-dir", str(settings.data_dir)])
    )
    command = f"knockwood admin link --public-url {shlex.quote(url)} {place}"
    return f"This site has no admin yet. To become one, run: {command}"
