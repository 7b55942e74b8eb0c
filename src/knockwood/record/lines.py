"""From a file as people save it to numbered `key: value` lines."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from knockwood.game.errors import KnockwoodError
from knockwood.game.spelling import normalized, quoted

MOST_BYTES: Final = 1024 * 1024
"""Room for some 950 hands that are each played to the end of the stock."""

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Carriage returns before a line feed are part of it. Only a run's first looks ahead for one.
_LINE_END: Final = re.compile(r"(?<!\r)\r++\n|[\n\r\x85\u2028\u2029]")
# Byte-order marks, zero-width spaces, and the mark that ends an old DOS file.
_INVISIBLE: Final = re.compile("[\ufeff\u200b\u2060\x1a]")
_TITLE: Final = re.compile(r"(gin record|hand) ?:? ?(\d{1,9}) ?:?")
_COLON: Final = re.compile("[:：]")


class RecordError(KnockwoodError):
    """A record that cannot be read, or that does not add up."""


class Line(NamedTuple):
    number: int
    key: str
    """In lower case, with single spaces."""
    value: str

    def fault(self, cause: str) -> RecordError:
        return RecordError("record.invalid", f"Line {self.number}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Puts this line's number on any refusal."""
        try:
            yield
        except RecordError:
            raise
        except KnockwoodError as error:
            raise self.fault(error.message) from None


def lines_in(source: bytes | str) -> Iterator[Line]:
    """Every line but blank ones and comments."""
    if len(source) > MOST_BYTES:
        raise RecordError("record.too_large", f"A record may hold {MOST_BYTES >> 20} MiB at most.")
    text = source if isinstance(source, str) else decoded(source)
    for number, raw in enumerate(_LINE_END.split(_INVISIBLE.sub("", text)), 1):
        if raw and (line := " ".join(raw.split())) and not line.startswith("#"):
            yield _line(number, line)


def decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        # Not Unicode, so most likely an old Windows editor's. Only a name can be affected.
        return data.decode(encoding or "cp1252", errors="replace")


def plain(text: str) -> str:
    return normalized(text).lower().strip()


def _line(number: int, text: str) -> Line:
    if title := _TITLE.fullmatch(plain(text)):
        return Line(number, title[1], title[2])
    key, *value = _COLON.split(text, maxsplit=1)
    if not value:
        # Left for the reader to refuse, which knows what it expected here.
        return Line(number, "", quoted(text))
    return Line(number, plain(key), value[0].strip())
