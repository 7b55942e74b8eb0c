"""The base of every request's body and socket message, and how to word a fault in one."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from knockwood.game.errors import KnockwoodError
from knockwood.game.spelling import quoted

_MOST_FIELDS = 50


class Message(BaseModel):
    # A misspelt field is refused, so that it cannot silently become the default.
    model_config = ConfigDict(extra="forbid")


class Body(Message):
    @model_validator(mode="before")
    @classmethod
    def _few_fields(cls, body: object) -> object:
        """Otherwise each of many thousand unknown fields would get an error of its own."""
        for part in (body, *body.values()) if isinstance(body, dict) else ():
            if isinstance(part, dict) and len(part) > _MOST_FIELDS:
                raise ValueError(f"an object has at most {_MOST_FIELDS} fields")
        return body


def describe(faults: Sequence[Any]) -> str:
    """The first fault in some input, with the field that it is in."""
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return "That is not valid JSON."
    if isinstance(cause := fault.get("ctx", {}).get("error"), KnockwoodError):
        return cause.message
    field = ".".join(quoted(str(part)) for part in fault["loc"] if part != "body")
    message = str(fault["msg"]).encode(errors="replace").decode()[:200]
    return f"{field}: {message}." if field else f"{message}."
