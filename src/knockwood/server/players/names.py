"""Players' names: what is allowed, when two are the same, and the ones that guests get."""

import re
import secrets
import unicodedata
from typing import Final

from knockwood.bots.levels import LEVELS
from knockwood.server.runtime.refusals import RefusalError
from knockwood.server.runtime.text import one_line

SHORTEST: Final = 2
LONGEST: Final = 20
DELETED_NAME: Final = "Deleted player"

_PUNCTUATION: Final = " _-.'"
# Digits, and Cyrillic and Greek letters, that pass for Latin ones. I and l pass for each other.
_LOOKALIKES: Final = str.maketrans(
    "013457iаеорсхувтмнкѕіјαβεικμνορτυχ", "oleastlaeopcxybtmhksljabelkmnoptyx"
)
# Hangul fillers count as letters, but draw nothing.
_BLANK_LETTERS: Final = re.compile("[\u115f\u1160\u200c\u200d\u034f\ufe00-\ufe0f]")
_MOODS: Final = (
    "Bold Brave Bright Brisk Calm Canny Cosy Dapper Deft Eager Gentle Glad Grand Jolly Keen "
    "Kind Lively Lucky Merry Nimble Plucky Proud Quick Quiet Sharp Sly Snug Sunny Swift Witty"
)


def guest_name(avatar: str) -> str:
    """Such as `Plucky Panda 482`, for the panda."""
    creature = avatar.removesuffix("-face").split("-")[-1].title()
    number = secrets.randbelow(10_000)
    names = (f"{mood} {creature} {number}" for mood in _MOODS.split())
    return secrets.choice([name for name in names if len(name) <= LONGEST])


def tidy_name(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).replace("’", "'")
    return one_line(_BLANK_LETTERS.sub("", plain))


def name_key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or punctuation."""
    folded = unicodedata.normalize("NFKC", tidy_name(name).casefold())
    return "".join(letter for letter in folded if letter not in _PUNCTUATION)


def checked_name(typed: str, of_bot: bool = False) -> str:
    name = tidy_name(typed)
    if not SHORTEST <= len(name_key(name)) <= len(name) <= LONGEST:
        raise RefusalError(
            "name.length",
            f"A name has {SHORTEST} to {LONGEST} characters.",
            params={"least": SHORTEST, "most": LONGEST},
        )
    for letter in name:
        if letter not in _PUNCTUATION and unicodedata.category(letter)[0] not in "LMN":
            raise RefusalError(
                "name.characters",
                f"A name cannot hold “{letter}”. Use letters, digits and _ - . '",
                params={"letter": letter},
            )
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in name if letter.isalpha()}
    if len(scripts & {"LATIN", "CYRILLIC", "GREEK"}) > 1:
        raise RefusalError("name.scripts", "A name cannot mix Latin, Cyrillic and Greek letters.")
    if _poses_as_ours(name) or (_says_bot(name) and not of_bot):
        raise RefusalError(
            "name.reserved", "That name could be mistaken for a bot or for the site."
        )
    return name


def _poses_as_ours(name: str) -> bool:
    ours = ["bot", "robot", "knockwood", "admin", DELETED_NAME]
    for level in LEVELS.values():
        ours += [level.id, level.name, f"{level.id}bot", f"{level.name}bot"]
    return _skeleton(name.rstrip("0123456789")) in map(_skeleton, ours)


def _says_bot(name: str) -> bool:
    words = re.split(r"[ _.'-]+|(?<=[a-z])(?=[A-Z])", name)
    return any(_skeleton(word.rstrip("0123456789")) == "bot" for word in words)


def _skeleton(name: str) -> str:
    letters = unicodedata.normalize("NFD", name_key(name))
    return "".join(filter(str.isalnum, letters)).translate(_LOOKALIKES)
