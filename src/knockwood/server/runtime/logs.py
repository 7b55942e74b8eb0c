"""The log: one JSON object to a line, on standard error."""

import json
import logging
import re
from datetime import UTC, datetime
from typing import Final

from knockwood.server.settings import LogLevel

# Where other people's errors quote a secret: a URL's password, and the values that PostgreSQL
# and its driver repeat from a statement that they refused.
_SECRETS: Final = (
    re.compile(r"(://[^\s:/@]*:)\S+(?=@)"),
    re.compile(r"(DETAIL: +|for query argument \$\d+).*"),
)


def facts(**named: object) -> dict[str, object]:
    """For a log call's `extra`. Each becomes a field of the line."""
    return {"facts": named}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": without_secrets(record.getMessage()),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["traceback"] = without_secrets(self.formatException(record.exc_info))
        # All but printable ASCII is escaped, so no text can forge a line or steer a terminal.
        return json.dumps(line, default=str)


def start_logging(level: LogLevel) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.setLevel(level.upper())
    # Libraries stay at warnings, since below that they log paths, cookies and statements.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("knockwood").setLevel(level.upper())
    logging.captureWarnings(True)


def without_secrets(text: str) -> str:
    for secret in _SECRETS:
        text = secret.sub(r"\1[hidden]", text)
    return text
