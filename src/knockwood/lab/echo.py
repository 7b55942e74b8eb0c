"""Passes what a bot prints on to our standard error, with its side's letter before each line."""

import os
import re
from contextlib import suppress
from io import BufferedIOBase
from typing import Final

_STANDARD_ERROR: Final = 2
_CHUNK: Final = 64 * 1024
_CLEAR_LINE: Final = b"\r\x1b[K"
# How most languages head a crash. The lines of the stack under it are indented.
_CAUSE: Final = re.compile(r"(?=\S).*(error|exception|panic|fatal)", re.IGNORECASE)
_LONGEST_CAUSE: Final = 200


class Echo:
    def __init__(self, side: str) -> None:
        self._label = f"[{side}] ".encode()
        self._latest = b""

    def follow(self, stream: BufferedIOBase) -> None:
        """Until the stream ends. It goes in whole lines, so that two bots' do not mix."""
        waiting = b""
        with stream:
            while chunk := stream.read1(_CHUNK):
                self._latest = (self._latest + chunk)[-_CHUNK:]
                lines, end, waiting = (waiting + chunk).rpartition(b"\n")
                if len(waiting) >= _CHUNK:
                    lines, end, waiting = lines + end + waiting, b"", b""
                self.show(lines + end)
        self.show(waiting)

    def show(self, text: bytes) -> None:
        if not text:
            return
        lines = self._label + text.removesuffix(b"\n").replace(b"\n", b"\n" + self._label) + b"\n"
        if os.name == "posix" and os.isatty(_STANDARD_ERROR):
            lines = _CLEAR_LINE + lines  # The progress bar is drawn again below.
        # A bot plays on when nobody is reading.
        with suppress(OSError), open(_STANDARD_ERROR, "wb", closefd=False) as errors:
            errors.write(lines)

    def last_words(self) -> str:
        """The line most likely to say why the bot crashed."""
        printed = self._latest.decode(errors="replace").strip().splitlines()
        lines = [line[:_LONGEST_CAUSE] for line in reversed(printed)]
        return next(filter(_CAUSE.match, lines), lines[0] if lines else "")
