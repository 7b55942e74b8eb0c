"""Firefox, driven over WebDriver BiDi. It speaks that itself, and Debian has no geckodriver."""

import base64
import itertools
import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.browsers.programs import PATIENCE, find_firefox, running, wait_for

# Under remote control, Firefox turns off its own updates and telemetry.
_PREFERENCES = {
    "browser.shell.checkDefaultBrowser": False,
    "dom.ipc.processPrelaunch.enabled": False,
    # No test runs long enough to repay it.
    "javascript.options.wasm_optimizingjit": False,
}


@contextmanager
def firefox(profile, **preferences):
    (profile / "user.js").write_text(
        "".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
            for name, value in (_PREFERENCES | preferences).items()
        )
    )
    program = find_firefox()
    assert program, "Firefox is not installed. ./check installs it."
    flags = "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"
    with running([program, *flags], profile, HOME=str(profile)):
        announced = profile / "WebDriverBiDiServer.json"
        port = json.loads(wait_for(lambda: announced.exists() and announced.read_text()))["ws_port"]
        address = f"ws://127.0.0.1:{port}/session"
        with connect(address, max_size=None, proxy=None, ping_interval=None) as socket:
            yield Firefox(socket)


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        self.resize(360, 640)

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._tab, viewport=size)

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        outcome = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def screenshot(self):
        picture = self._send("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(picture["data"])

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]
