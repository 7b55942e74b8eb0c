"""WebKitGTK, which has Safari's engine, driven by Selenium on a virtual screen."""

import socket
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browsers.programs import PATIENCE, find_webkit, running, wait_for

# No graphics card, no screen reader's bus, and no optimising of WebAssembly, which no test repays.
_PLAIN = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "JSC_useOMGJIT": "0"}


@contextmanager
def webkit(profile):
    program = find_webkit()
    assert program, "WebKitGTK is not installed. On Debian and Ubuntu, ./check installs it."
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "dbus-run-session", program, f"--port={port}"]
    with running(command, profile, HOME=str(profile), **_PLAIN):
        wait_for(lambda: is_connectable(port, "127.0.0.1"))
        config = ClientConfig(f"http://127.0.0.1:{port}", timeout=PATIENCE)
        options = webdriver.WebKitGTKOptions()
        driver = webdriver.Remote(RemoteConnection(client_config=config), options=options)
        # The narrowest that it goes. Resizing after a page has loaded hangs screenshots.
        driver.set_window_size(447, 720)
        yield WebKit(driver)


class WebKit:
    def __init__(self, driver):
        self._driver = driver

    def goto(self, url):
        self._driver.get(url)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return ({expression})")

    def screenshot(self):
        """The driver often sits on a picture until it is asked again, as a time-out does."""
        config = self._driver.command_executor.client_config
        config.timeout = 8
        try:
            return self._driver.get_screenshot_as_png()
        finally:
            config.timeout = PATIENCE
