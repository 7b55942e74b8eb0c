"""`knockwood serve`"""

import asyncio
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option

from knockwood.cli.settings import DatabaseUrl, DataDir, settings_from
from knockwood.game.errors import KnockwoodError

if TYPE_CHECKING:
    from knockwood.server.settings import Settings

_EVERYWHERE = ("0.0.0.0", "::")


def serve(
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
) -> None:
    """Start the server, and open the game in a browser."""
    from knockwood.server.listening import lan_address, listen

    if lan and host is None:
        host = "0.0.0.0"
    settings = settings_from(host=host, port=port, data_dir=data_dir, database_url=database_url)
    with listen(settings.host, settings.port) as listener:
        settings.port = listener.getsockname()[1]
        if lan and settings.public_url is None:
            address = lan_address() if settings.host in _EVERYWHERE else settings.host
            if address is None:
                raise KnockwoodError("serve.no_lan", "This machine is not on a local network.")
            settings.public_url = _url(address, settings.port)
        # uvicorn raises the signal again once it has stopped. This lets the database close first.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            _run(settings, listener, lan, open_browser=not no_browser)


def _run(settings: "Settings", listener: socket.socket, lan: bool, open_browser: bool) -> None:
    from uvicorn.loops.auto import auto_loop_factory

    from knockwood.server.listening import web_server
    from knockwood.server.running import running

    async def until_stopped() -> None:
        async with running(settings) as app:
            local = "127.0.0.1" if settings.host in _EVERYWHERE else settings.host
            _announce(settings, _url(local, settings.port), lan, open_browser)
            with suppress(KeyboardInterrupt):
                await web_server(app).serve([listener])

    with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        runner.run(until_stopped())


def _announce(settings: "Settings", url: str, lan: bool, open_browser: bool) -> None:
    import segno

    print(f"Knockwood is ready at {url}")
    if lan and settings.public_url:
        print(f"On a phone in the house, scan this or open {settings.public_url}")
        segno.make_qr(settings.public_url).terminal(compact=True)
    place = "PostgreSQL" if settings.database_url else settings.data_dir
    print(f"Games are stored in {place}. Press Ctrl+C to stop.", flush=True)
    # Without a display, Python would start a text browser in this terminal.
    on_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {*os.environ}
    if open_browser and on_screen:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
