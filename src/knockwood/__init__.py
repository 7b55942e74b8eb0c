"""Gin Rummy as a library. The names in `__all__` are the public API; all else may change."""

from importlib import import_module
from typing import TYPE_CHECKING

from knockwood.game.cards import Card, Cards
from knockwood.game.deals import match_from_deal
from knockwood.game.errors import (
    IllegalMoveError,
    InvalidCardsError,
    InvalidMoveError,
    InvalidRulesError,
    KnockwoodError,
)
from knockwood.game.layouts import Layout, arrange
from knockwood.game.match import Match
from knockwood.game.melds import deadwood
from knockwood.game.moves import Move
from knockwood.game.rules import Rules
from knockwood.game.sampling import sample_match
from knockwood.game.sheet import ScoreSheet
from knockwood.game.showdown import Showdown, showdown
from knockwood.game.spelling import parse_card, parse_cards
from knockwood.game.view import View

if TYPE_CHECKING:
    from knockwood.library import (
        LEVELS,
        Analysis,
        Bot,
        JudgedMove,
        Record,
        RecordError,
        analyse,
        read_record,
        replay,
        write_record,
    )
else:

    def __getattr__(name: str) -> object:
        """The bots, records and coach load on first use, so that the engine alone loads quickly."""
        if name not in __all__:
            raise AttributeError(f"module 'knockwood' has no attribute {name!r}")
        return getattr(import_module("knockwood.library"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "LEVELS",
    "Analysis",
    "Bot",
    "Card",
    "Cards",
    "IllegalMoveError",
    "InvalidCardsError",
    "InvalidMoveError",
    "InvalidRulesError",
    "JudgedMove",
    "KnockwoodError",
    "Layout",
    "Match",
    "Move",
    "Record",
    "RecordError",
    "Rules",
    "ScoreSheet",
    "Showdown",
    "View",
    "analyse",
    "arrange",
    "deadwood",
    "match_from_deal",
    "parse_card",
    "parse_cards",
    "read_record",
    "replay",
    "sample_match",
    "showdown",
    "write_record",
]
