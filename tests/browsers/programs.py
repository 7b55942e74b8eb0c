"""Finds and runs the browsers. ./check asks this module whether it must install them."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

PATIENCE = 60


def find_firefox():
    names = "firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"
    return os.environ.get("KNOCKWOOD_FIREFOX") or next(filter(None, map(shutil.which, names)), None)


def find_webkit():
    screen = all(map(shutil.which, ("xvfb-run", "xauth", "dbus-run-session")))
    return shutil.which("WebKitWebDriver") if screen else None


@contextmanager
def running(command, folder, **environment):
    """Ends the program and all that it started. Its output goes to a log in `folder`."""
    with (folder / "browser.log").open("w") as log:
        process = subprocess.Popen(
            command,
            env=os.environ | environment,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        yield
    finally:
        # Gently first, so that the virtual screen takes its lock file away.
        os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def wait_for(condition, explain=lambda: "The browser did not start.", patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (met := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.15)
    return met
