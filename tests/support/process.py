"""A real `knockwood serve` process, for tests that stop and start it."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager


class ServerProcess:
    """Settings go in as `KNOCKWOOD_` variables. A restart keeps the port and the data."""

    def __init__(self, data_dir, stderr=None, **settings):
        self.stderr = stderr
        self.data_dir = data_dir
        self.settings = settings
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        environment = {f"KNOCKWOOD_{k.upper()}": str(v) for k, v in self.settings.items()}
        flags = ["--no-browser", "--port", str(self.port), "--data-dir", str(self.data_dir)]
        self.process = self._launch(["serve", *flags], os.environ | environment)
        greeting = self.process.stdout.readline()
        ready = re.search(r"ready at http://127\.0\.0\.1:(\d+)", greeting)
        assert ready, f"The server did not start: {greeting!r}"
        self.port = int(ready[1])
        return self

    def stop(self):
        """Returns its exit status."""
        if self.process:
            self.process.terminate()
            return self._reap()
        return None

    @contextmanager
    def frozen(self):
        """It still accepts connections and answers none, as on a weak signal."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def kill(self):
        self.process.kill()
        self._reap()

    def _launch(self, arguments, environment):
        command = [sys.executable, "-m", "knockwood", *arguments]
        return subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=self.stderr, text=True
        )

    def _reap(self):
        process, self.process = self.process, None
        try:
            process.wait(timeout=30)
        finally:
            process.kill()
            process.stdout.close()
        return process.returncode
