"""The worst inputs that we know of. Each is a function of its size, in bytes."""

import json
from functools import cache

from knockwood.record.writing import write_record
from knockwood.table.recording import record_of
from tests.support.long_matches import PRACTICE, resigned_after
from tests.support.records import TYPED

_DEALT = TYPED.partition("South: take")[0]
_BYTES_PER_MOVE = 18


def _repeating(unit, before="", after=""):
    def make(size):
        return before + unit * ((size - len(before) - len(after)) // len(unit.encode())) + after

    return make


def _accents(size):
    """Unicode's normalisation sorts these, one at a time."""
    return "a" + "\u0301" * (size // 4) + "\u0316" * (size // 4 - 1)


@cache
def dawdled_record(moves, takes=0):
    commands = resigned_after(moves, takes)
    return write_record(record_of(PRACTICE, commands, ("Ada", "Owl"), with_proof=False))


TEXTS = {
    "letters": _repeating("a"),
    "spaces": _repeating(" ", "7", "x"),
    "digits": _repeating("9"),
    "cards": _repeating("7H"),
    "ranks": _repeating("7 "),
    "dashes": _repeating("3H-"),
    "brackets": _repeating("[]", "knock KH "),
    "open brackets": _repeating("[", "knock KH "),
    "settings": _repeating("target=1,"),
    "ligatures": _repeating("\ufdfa"),
    "accents": _accents,
}

RECORDS = {
    "carriage returns": _repeating("\r", "Gin record 1", "x"),
    "short lines": _repeating("\nx:", "Gin record 1"),
    "empty hands": _repeating("\nhand1", "Gin record 1"),
    "tied cuts": _repeating("2S2H,", TYPED + "Cut: ", "KS2H"),
    "void hands": lambda size: dawdled_record(size // _BYTES_PER_MOVE),
    "endless takes": lambda size: dawdled_record(size // _BYTES_PER_MOVE, takes=29),
    **{
        f"{name} in {place}": lambda size, make=make, start=start: start + make(size - len(start))
        for name, make in TEXTS.items()
        for place, start in {
            "a move": _DEALT + "South: take, ",
            "the stock": _DEALT + "Stock: ",
            "the rules": "Gin record 1\nRules: ",
            "a key": "Gin record 1\n",
        }.items()
    },
}


def _unknown_keys(size):
    return {f"{number:x}": 0 for number in range(size // 10)}


def json_bodies(fields):
    """For an object with these fields. Each is tried with each kind of value."""
    values = {
        "letters": TEXTS["letters"],
        "accents": _accents,
        "a long list": lambda size: [0] * (size // 2),
        "many lists": lambda size: [[]] * (size // 3),
        "unknown keys": _unknown_keys,
    }
    return {
        "unknown keys": lambda size: compact(_unknown_keys(size)),
        "nesting": _repeating("["),
        "digits": _repeating("9"),
        **{
            f"{name} in {field}": lambda size, field=field, make=make: compact({field: make(size)})
            for field in fields
            for name, make in values.items()
        },
    }


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


HEADERS = {
    "escapes in a cookie": ("Cookie", _repeating("\\a", 'a="', '"')),
    "many cookies": ("Cookie", _repeating("a=b;")),
    "encodings": ("Accept-Encoding", _repeating("q=0,")),
    "forwarded addresses": ("X-Forwarded-For", _repeating("127.0.0.1,", after="127.0.0.1")),
    "ranges": ("Range", _repeating("0-1,", "bytes=", "3-4")),
    "digits in a range": ("Range", _repeating("0", "bytes=")),
    "tags": ("If-None-Match", _repeating('"a",')),
    "a content type": ("Content-Type", _repeating(";a=b", "application/json")),
    "quotes in a content type": ("Content-Type", _repeating(";", 'application/json;"')),
}
