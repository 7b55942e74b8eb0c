"""A bot in another process, spoken to over the protocol."""

import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from typing import IO, Final

from knockwood.game.errors import KnockwoodError
from knockwood.game.moves import Move
from knockwood.game.spelling import quoted
from knockwood.game.view import View
from knockwood.lab.protocol import write_request

_LONGEST_ANSWER: Final = 1024
_SECONDS_TO_EXIT: Final = 1


class ForfeitError(Exception):
    """A bot crashed, stalled or answered nonsense. The message says which."""


class Program:
    """Starts at its first move, and again after each forfeit."""

    def __init__(self, command: list[str], move_seconds: float) -> None:
        self._command = command
        self._move_seconds = move_seconds
        self._running: _Process | None = None

    def choose(self, view: View) -> Move:
        try:
            self._running = self._running or _Process(self._command)
        except OSError as error:
            raise ForfeitError(f"could not start: {error.strerror}") from error
        answer = self._running.ask(write_request(view), self._move_seconds)
        try:
            return Move.parse(answer)
        except KnockwoodError as error:
            raise ForfeitError(f"answered “{quoted(answer)}”, which is not a move") from error

    def stop(self) -> None:
        if self._running:
            self._running.stop()
            self._running = None


class _Process:
    def __init__(self, command: list[str]) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed in `stop`)
        # A session of its own lets `stop` reach whatever a wrapper script started.
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            start_new_session=True,
        )
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._stalled = False
        pipes = self._process.stdin, self._process.stdout
        # Pipes have no portable timeout, so a thread does the blocking.
        threading.Thread(target=self._relay, args=pipes, daemon=True).start()

    def ask(self, request: str, seconds: float) -> str:
        self._stalled = True
        self._requests.put(request.encode() + b"\n")
        try:
            answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            raise ForfeitError(f"stalled: no answer within {seconds:g} s") from None
        self._stalled = False
        if not answer:
            raise ForfeitError(self._cause_of_death())
        return answer.decode(errors="replace").strip()

    def stop(self) -> None:
        self._requests.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0 if self._stalled else _SECONDS_TO_EXIT)
        if self._process.returncode is None:
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self._errors.close()

    def _relay(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        with suppress(OSError), answers, requests:
            for request in iter(self._requests.get, b""):
                requests.write(request)
                requests.flush()
                self._answers.put(answers.readline(_LONGEST_ANSWER))
        self._answers.put(b"")

    def _cause_of_death(self) -> str:
        try:
            status = self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "closed its output"
        self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - _LONGEST_ANSWER))
        last_words = self._errors.read().decode(errors="replace").strip().splitlines()[-1:]
        return ": ".join([f"crashed with exit status {status}", *last_words])
