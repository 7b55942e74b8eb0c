"""Room codes, made to be read aloud."""

import unicodedata
from typing import Final

from knockwood.server.runtime.ids import random_text

# No vowels, so no words; and nothing that looks or sounds like something else, such as B and D.
_ALPHABET: Final = "CFHJKLMQRWXY2345679"
LENGTH: Final = 6


def new_code() -> str:
    return random_text(_ALPHABET, LENGTH)


def tidy_code(typed: str) -> str:
    """The code however it was cased, spaced or hyphenated."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))
