"""The numbers and options that a match is played under."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Final, Literal

from knockwood.game.cards import SUITS, Card
from knockwood.game.errors import InvalidRulesError
from knockwood.game.spelling import quoted

RANGES: Final = {
    "target": (1, 500),
    "knock_limit": (0, 10),
    "gin_bonus": (0, 200),
    "undercut_bonus": (0, 200),
    "game_bonus": (0, 200),
    "box_bonus": (0, 200),
    "big_gin_bonus": (0, 200),
}
_SWITCHES: Final = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """`Rules()` is the standard game; keywords set house rules."""

    target: int = 100
    knock_limit: int = 10
    gin_bonus: int = 25
    undercut_bonus: int = 25
    tie_is_undercut: bool = True
    next_dealer: Literal["alternate", "loser"] = "alternate"
    game_bonus: int = 100
    box_bonus: int = 25
    shutout_doubles: bool = True
    oklahoma: bool = False
    ace_means_gin: bool = False
    spades_double: bool = False
    big_gin: bool = False
    big_gin_bonus: int = 31
    fiftieth_card: bool = False
    open_pile: bool = False
    hollywood: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            _check(field.name, getattr(self, field.name))

    @classmethod
    def preset(cls, name: str, **house_rules: Any) -> "Rules":
        """A named set of rules, with any house rules on top."""
        rules = PRESETS.get(name.strip().lower())
        if rules is None:
            raise InvalidRulesError(
                "rules.unknown_preset",
                f"There is no preset called {quoted(name)}. Choose from {', '.join(PRESETS)}.",
                params={"given": quoted(name), "choices": ", ".join(PRESETS)},
            )
        return replace(rules, **_known(house_rules))

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "Rules":
        """The inverse of `to_dict`. Rules that are left out are standard."""
        return cls(**_known(values))

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def unnamed_rules(rules: Rules) -> set[str]:
    """Those to leave out of what the first release may read, since they are newer and are off.

    Its engine refuses a name that it does not know. Its check of the deals takes one for a house
    rule, and would then accuse the server of cheating.
    """
    return set() if rules.hollywood else {"hollywood"}


def stored_rules(rules: Rules) -> dict[str, Any]:
    unnamed = unnamed_rules(rules)
    return {name: value for name, value in rules.to_dict().items() if name not in unnamed}


def depends_on_upcard(rules: Rules) -> bool:
    return rules.oklahoma or rules.ace_means_gin or rules.spades_double


def knock_limit_for(rules: Rules, upcard: Card) -> int:
    """The knock limit of a hand that began with this upcard."""
    if rules.ace_means_gin and upcard.rank == 0:
        return 0
    return upcard.value if rules.oklahoma else rules.knock_limit


def multiplier_for(rules: Rules, upcard: Card) -> int:
    return 2 if rules.spades_double and SUITS[upcard.suit] == "S" else 1


def _known(values: Mapping[str, Any]) -> Mapping[str, Any]:
    for name in values:
        if name not in Rules.__dataclass_fields__:
            raise InvalidRulesError(
                "rules.unknown",
                f"There is no rule called {quoted(name)}.",
                params={"given": quoted(name)},
            )
    return values


def _check(name: str, value: object) -> None:
    if name in RANGES:
        low, high = RANGES[name]
        if type(value) is not int or not low <= value <= high:
            given = quoted(repr(value))
            raise InvalidRulesError(
                "rules.out_of_range",
                f"{name} must be a whole number from {low} to {high}, not {given}.",
                params={"rule": name, "low": low, "high": high, "given": given},
            )
    elif name == "next_dealer":
        if value not in ("alternate", "loser"):
            raise _not_a_choice(name, "alternate", "loser", value)
    elif type(value) is not bool:
        raise _not_a_choice(name, "true", "false", value)


def _not_a_choice(name: str, first: str, second: str, value: object) -> InvalidRulesError:
    given = quoted(repr(value))
    return InvalidRulesError(
        "rules.out_of_range",
        f"{name} must be {first} or {second}, not {given}.",
        key="rules.not_a_choice",
        params={"rule": name, "first": first, "second": second, "given": given},
    )


STANDARD: Final = Rules()
_NO_MATCH_BONUSES: Final = Rules(game_bonus=0, box_bonus=0, shutout_doubles=False)

PRESETS: Final = {
    "standard": STANDARD,
    "quick": Rules(target=50),
    "classic": replace(_NO_MATCH_BONUSES, undercut_bonus=10, next_dealer="loser"),
    "sprint": replace(_NO_MATCH_BONUSES, target=51, tie_is_undercut=False),
    "oklahoma": Rules(target=150, oklahoma=True, ace_means_gin=True, spades_double=True),
    "straight": Rules(knock_limit=0),
    "hollywood": Rules(hollywood=True),
}


def parse_rules(text: str) -> Rules:
    """A preset, house rules, or both: `quick, big_gin=true`."""
    settings = [part.strip() for part in text.lower().split(",") if part.strip()]
    preset = settings.pop(0) if settings and "=" not in settings[0] else "standard"
    values = Rules.preset(preset).to_dict()
    for setting in settings:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InvalidRulesError(
                "rules.malformed",
                f"Write a house rule as name=value, not “{quoted(setting)}”.",
                params={"given": quoted(setting)},
            )
        number = int(value) if re.fullmatch("-?[0-9]{1,9}", value) else value
        values[re.sub("[ -]", "_", name)] = _SWITCHES.get(value, number)
    return Rules.from_dict(values)


def rules_text(rules: Rules) -> str:
    """The nearest preset, then what differs from it."""
    values = rules.to_dict()
    changes = {name: values.items() - preset.to_dict().items() for name, preset in PRESETS.items()}
    preset = min(changes, key=lambda name: len(changes[name]))
    return ", ".join([preset, *(f"{k}={str(v).lower()}" for k, v in sorted(changes[preset]))])
