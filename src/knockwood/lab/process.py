"""A bot's process: one line in, one line out, and whatever else it prints is shown."""

import os
import queue
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Thread
from typing import IO, Final

from knockwood.lab.echo import Echo

_LONGEST_ANSWER: Final = 1024
_MOST_SHOWN_AT_EXIT: Final = 16 * 1024
_SECONDS_TO_EXIT: Final = 1


class ForfeitError(Exception):
    """A bot crashed, stalled or answered nonsense. The message says which."""


class StalledError(ForfeitError):
    """A bot is still running, and has not answered."""


class Process:
    def __init__(self, command: list[str], side: str) -> None:
        pipe = subprocess.PIPE
        # A session of its own lets `stop` reach whatever a wrapper script started.
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self.echo = Echo(side)
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._stalled = False
        self._stopped = False
        # Pipes have no portable timeout, so threads do the blocking.
        pipes = self._process.stdin, self._process.stdout
        self._threads = (
            Thread(target=self._relay, args=pipes, daemon=True),
            Thread(target=self.echo.follow, args=[self._process.stderr], daemon=True),
        )
        for thread in self._threads:
            thread.start()

    def ask(self, request: str, seconds: float | None) -> str:
        self._stalled = True
        self._requests.put(request.encode() + b"\n")
        try:
            answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            if self._process.poll() is None:
                raise StalledError(f"stalled: no answer within {seconds:g} s") from None
            answer = b""  # It died, and something that it started holds its output open.
        self._stalled = False
        if not answer:
            raise ForfeitError(self._cause_of_death())
        return answer.decode("utf-8-sig", errors="replace").strip()

    def stop(self) -> None:
        """Returns once all that it printed has been shown."""
        if self._stopped:
            return
        self._stopped = True
        self._requests.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0 if self._stalled else _SECONDS_TO_EXIT)
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        for thread in self._threads:
            thread.join(_SECONDS_TO_EXIT)

    def _relay(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        with answers:
            with suppress(OSError), requests:
                for request in iter(self._requests.get, b""):
                    requests.write(request)
                    requests.flush()
                    self._answers.put(answers.readline(_LONGEST_ANSWER))
            self._answers.put(b"")
            # Some languages, such as PHP, report a crash on standard output.
            self.echo.show(answers.read(_MOST_SHOWN_AT_EXIT))

    def _cause_of_death(self) -> str:
        try:
            status = self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "closed its output"
        self.stop()
        cause = self.echo.last_words() or (status < 0 and signal.strsignal(-status))
        return f"crashed with exit status {status}" + (f": {cause}" if cause else "")
