"""Runs `knockwood` in a real process, forked from one that has done the slow imports."""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
from multiprocessing.connection import Connection

from tests.support.process import ServerProcess

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.preloaded"])


class Fork:
    """As much of `subprocess.Popen` as the tests use. `outputs` are two file descriptors."""

    def __init__(self, arguments, environment, outputs):
        # A connection is how multiprocessing hands a descriptor to its child.
        ends = [Connection(os.dup(output)) for output in outputs]
        self._process = _FORKS.Process(target=_main, args=(arguments, environment, ends))
        self._process.start()
        self.pid = self._process.pid
        for end in ends:
            end.close()

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def wait(self, timeout):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired("knockwood", timeout)


class ForkedServer(ServerProcess):
    """Ready in a tenth of the time. To test Python's own start or exit, use `ServerProcess`."""

    def _launch(self, arguments, environment):
        reading, writing = os.pipe()
        process = Fork(
            arguments, environment, [writing, self.stderr.fileno() if self.stderr else 2]
        )
        os.close(writing)
        process.stdout = os.fdopen(reading)
        return process


def run_forked(*arguments, **environment):
    """Like `subprocess.run` on the `knockwood` command, with its output as text."""
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        arguments = [str(argument) for argument in arguments]
        process = Fork(arguments, os.environ | environment, [out.fileno(), err.fileno()])
        try:
            process.wait(60)
        finally:
            process.kill()
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(arguments, process.returncode, out.read(), err.read())


def _main(arguments, environment, outputs):
    from knockwood.cli.main import main

    # Tests that were started in the background inherit an ignored Ctrl+C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.clear()
    os.environ.update(environment)
    for number, (name, output) in enumerate(zip(("stdout", "stderr"), outputs, strict=True), 1):
        os.dup2(output.fileno(), number)
        output.close()
        setattr(sys, name, os.fdopen(number, "w", buffering=1, closefd=False))
    sys.argv = ["knockwood", *arguments]
    # Otherwise the server's own worker processes would each import pytest.
    sys.modules["__main__"] = type(sys)("__main__")
    try:
        main()
    finally:
        # Python's own exit would end them, but multiprocessing's would wait for them for ever.
        for worker in multiprocessing.active_children():
            worker.kill()
