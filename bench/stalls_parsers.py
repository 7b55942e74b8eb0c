"""Each parser's worst input, at the limit and at a tenth of it: python -m bench.stalls_parsers

Work that grows as the input does takes ten times as long at the limit, and quadratic work 100.
"""

import time
from contextlib import suppress

from bench.stalls_inputs import RECORDS, TEXTS, json_bodies
from knockwood import KnockwoodError, parse_cards
from knockwood.game.moves import Move
from knockwood.game.rules import parse_rules
from knockwood.lab.protocol import read_request
from knockwood.record.lines import MOST_BYTES
from knockwood.record.reading import read_record
from knockwood.server.web.guards import MOST_BODY_BYTES

PARSERS = {
    "A record": (lambda text: read_record(text.encode()), RECORDS, MOST_BYTES),
    "Cards": (parse_cards, TEXTS, MOST_BODY_BYTES),
    "A move": (Move.parse, TEXTS, MOST_BODY_BYTES),
    "Rules": (parse_rules, TEXTS, MOST_BODY_BYTES),
    "A bot's request": (read_request, json_bodies(["hand", "rules", "history"]), MOST_BODY_BYTES),
}
# Below this, the ratio of two times is noise.
_MEASURABLE_MS = 10


def milliseconds(parse, text):
    began = time.process_time()
    with suppress(KnockwoodError):
        parse(text)
    return 1000 * (time.process_time() - began)


def main():
    print("Parser | Input | A tenth | The limit | Growth")
    for parser, (parse, inputs, limit) in PARSERS.items():
        rows = [
            (name, *(min(milliseconds(parse, text) for _ in range(2)) for text in texts))
            for name, make in inputs.items()
            for texts in [(make(limit // 10), make(limit - 64))]
        ]
        slowest = max(rows, key=lambda row: row[2])
        steepest = max(rows, key=lambda row: (row[2] > _MEASURABLE_MS) * row[2] / row[1])
        for name, tenth, whole in dict.fromkeys(
            [slowest, steepest if steepest[2] > _MEASURABLE_MS else slowest]
        ):
            print(f"{parser} | {name} | {tenth:.1f} ms | {whole:.1f} ms | {whole / tenth:.0f}x")


if __name__ == "__main__":
    main()
