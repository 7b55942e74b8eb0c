"""Gin Rummy as a library. The names in `__all__` are the public API; all else may change."""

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

__all__ = [
    "Card",
    "Cards",
    "IllegalMoveError",
    "InvalidCardsError",
    "InvalidMoveError",
    "InvalidRulesError",
    "KnockwoodError",
    "Layout",
    "Match",
    "Move",
    "Rules",
    "ScoreSheet",
    "Showdown",
    "View",
    "arrange",
    "deadwood",
    "match_from_deal",
    "parse_card",
    "parse_cards",
    "sample_match",
    "showdown",
]
