"""The base of every request body, and the cleaning of text that people type."""

import unicodedata

from pydantic import BaseModel, ConfigDict, model_validator

# Emoji and several scripts need these two, so they stay when other invisible characters go.
_JOINERS = "\u200c\u200d"
_MOST_FIELDS = 50


class Body(BaseModel):
    # A misspelt field is refused, so that it cannot silently become the default.
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _few_fields(cls, body: object) -> object:
        """Otherwise each of many thousand unknown fields would get an error of its own."""
        for part in (body, *body.values()) if isinstance(body, dict) else ():
            if isinstance(part, dict) and len(part) > _MOST_FIELDS:
                raise ValueError(f"an object has at most {_MOST_FIELDS} fields")
        return body


def one_line(text: str) -> str:
    """The text with single spaces, and without control or direction characters."""
    visible = "".join(
        letter
        for letter in text
        if letter.isspace()
        or letter in _JOINERS
        or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return " ".join(visible.split())
