"""A bot in another process, spoken to over the protocol."""

from knockwood.game.errors import KnockwoodError
from knockwood.game.moves import Move
from knockwood.game.spelling import quoted
from knockwood.game.view import View
from knockwood.lab.process import ForfeitError, Process, StalledError
from knockwood.lab.protocol import write_request


class Program:
    """Starts at its first move, and again after each forfeit."""

    def __init__(self, command: list[str], side: str, move_seconds: float, advice: str) -> None:
        """`advice` is shown if it stalls before it has ever answered."""
        self._command = command
        self._side = side
        self._move_seconds = move_seconds
        self._running: Process | None = None
        self._advice = advice

    def choose(self, view: View) -> Move:
        try:
            running = self._running = self._running or Process(self._command, self._side)
        except OSError as error:
            raise ForfeitError(f"could not start: {error.strerror}") from error
        try:
            answer = running.ask(write_request(view), self._move_seconds)
        except StalledError:
            # Said now, since the report comes only when every match has waited as long.
            running.echo.show(self._advice.encode())
            raise
        finally:
            self._advice = ""
        try:
            return Move.parse(answer)
        except KnockwoodError as error:
            running.echo.show(answer.encode())
            raise ForfeitError(f"answered “{quoted(answer)}”, which is not a move") from error

    def stop(self) -> None:
        if self._running:
            self._running.stop()
            self._running = None
