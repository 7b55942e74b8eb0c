"""Random identifiers, and the pattern that routes accept for them."""

import secrets
from typing import Annotated, Final

from pydantic import StringConstraints

_ALPHABET: Final = "abcdefghijkmnpqrstuvwxyz23456789"

DEVICE_ID_PREFIX: Final = "device-"
"""For a match that was dealt on a device. No id that the server draws has a hyphen."""

Id = Annotated[str, StringConstraints(pattern=r"^[0-9A-Za-z_-]{1,32}$")]


def new_id() -> str:
    """80 bits, since a private match's id is all that a spectator needs."""
    return random_text(_ALPHABET, 16)


def random_text(alphabet: str, length: int) -> str:
    return "".join(secrets.choice(alphabet) for _ in range(length))
