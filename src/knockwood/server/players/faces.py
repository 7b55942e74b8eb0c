"""The avatars and stickers on offer. The client's build exports a picture for each."""

import json
from importlib.resources import files
from typing import Final

_FACES: Final[dict[str, list[str]]] = json.loads(
    files("knockwood.table").joinpath("faces.json").read_text(encoding="utf-8")
)

AVATARS: Final = _FACES["avatars"]
STICKERS: Final = _FACES["stickers"]
NOBODY: Final = "bust-in-silhouette"
ROBOT: Final = "robot"
