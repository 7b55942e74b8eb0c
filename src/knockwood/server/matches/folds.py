"""A finished match's commands, packed into one value. What a format means never changes.

Format 1 is a JSON object, compressed with zlib. It knows nothing of cards or rules.

    seats   each command's seat, or null for the host's
    texts   each command's text
    gaps    each command's time less that of the one before, the first being counted from 0
    ids     pairs of a command's sequence number and its sender's own id for it
"""

import json
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Final, TypeAlias

from knockwood.game.errors import KnockwoodError

FORMAT: Final = 1
IDS_KEPT: Final = 3
"""For each seat. Only its last commands can be unanswered, and all the ids would fill the fold."""

Row: TypeAlias = tuple[int | None, str, int, str | None]
"""A command's seat, text, time and sender's id."""


def pack(rows: Sequence[Row]) -> bytes:
    seats, texts, times, client_ids = zip(*rows, strict=True)
    ids = []
    for seat in 0, 1:
        sent = [(seq, id) for seq, id in enumerate(client_ids, 1) if id and seats[seq - 1] == seat]
        ids += sent[-IDS_KEPT:]
    gaps = [at - before for before, at in pairwise((0, *times))]
    packer, packed = zlib.compressobj(), b""
    for start, name, column in zip(
        "{,,,", ("seats", "texts", "gaps", "ids"), (seats, texts, gaps, ids), strict=True
    ):
        text = f'{start}"{name}":{json.dumps(column, separators=(",", ":"))}'
        # A block for each column, since digits and words compress best under codes of their own.
        packed += packer.compress(text.encode()) + packer.flush(zlib.Z_BLOCK)
    return packed + packer.compress(b"}") + packer.flush()


def unpack(format: int, packed: bytes) -> list[Row]:
    if format != FORMAT:
        message = f"This match was stored by a newer Knockwood (fold {format}). Upgrade to open it."
        raise KnockwoodError("store.too_new", message)
    fold = json.loads(zlib.decompress(packed))
    client_ids = map(dict(fold["ids"]).get, range(1, len(fold["texts"]) + 1))
    return list(
        zip(fold["seats"], fold["texts"], accumulate(fold["gaps"]), client_ids, strict=True)
    )
