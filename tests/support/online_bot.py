"""A real `knockwood bot --server` process."""

import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.forking import Fork
from tests.support.site import PATIENCE


class OnlineBot:
    def __init__(self, process, log):
        self.process = process
        self._log = log

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def says(self, words, times=1):
        deadline = time.monotonic() + PATIENCE
        while self.output.count(words) < times:
            assert time.monotonic() < deadline, self.output
            time.sleep(0.02)

    def exit_status(self):
        self.process.wait(PATIENCE)
        return self.process.returncode


@contextmanager
def online_bot(url, token, *arguments):
    with tempfile.NamedTemporaryFile("a") as log:
        environment = os.environ | {"KNOCKWOOD_BOT_TOKEN": token}
        process = Fork(["bot", *arguments, "--server", url], environment, [log.fileno()] * 2)
        try:
            yield OnlineBot(process, Path(log.name))
        finally:
            process.kill()
            process.wait(PATIENCE)
