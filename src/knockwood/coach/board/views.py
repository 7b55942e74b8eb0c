"""From a typed position to the view that the coach judges. The engine plays the hand to get it."""

from dataclasses import replace
from typing import Final, NamedTuple

from knockwood.coach.board.checks import check
from knockwood.coach.board.guesses import orders_of_play, whole_piles
from knockwood.coach.board.position import History, TypedPosition
from knockwood.game.cards import DECK, Card
from knockwood.game.deals import match_from_deal
from knockwood.game.errors import KnockwoodError
from knockwood.game.hand import DEAD_STOCK, HAND_SIZE
from knockwood.game.match import Match
from knockwood.game.moves import DRAW, PASS, TAKE
from knockwood.game.rules import depends_on_upcard
from knockwood.game.view import View

_PLAYER: Final = 0


class Rebuilt(NamedTuple):
    view: View
    guessed: bool
    """Whether the order of play is made up."""
    assumed: tuple[Card, ...] = ()
    """The cards that stand in for discards which were left out."""


def view_from(position: TypedPosition) -> Rebuilt:
    """The position's own history holds for as long as it leads to the cards that are given."""
    check(position)
    if position.history and (
        view := _view_after(_up_to_hand(position.history, position), position)
    ):
        return Rebuilt(view, guessed=False)
    if depends_on_upcard(position.rules) and position.upcard is None:
        message = "Under these rules the first upcard matters, so give that too."
        raise KnockwoodError("position.no_upcard", message)
    given = {*position.discards, position.upcard}
    for pile in whole_piles(position):
        whole = replace(position, discards=pile)
        for history in orders_of_play(whole):
            if view := _view_after(history, whole):
                assumed = (card for card in pile if card not in given)
                return Rebuilt(view, guessed=True, assumed=tuple(assumed))
    raise KnockwoodError(
        "position.impossible",
        "No order of play leads to these cards. Check the first upcard, and what they picked up.",
        key="position.no_order",
    )


def _up_to_hand(history: History, position: TypedPosition) -> History:
    """Adding an eleventh card is a draw or a take, and taking one away steps back before it."""
    moves = history.moves[:-1] if history.moves[-1:] in ((DRAW,), (TAKE,)) else history.moves
    if len(position.hand) > HAND_SIZE:
        moves = (*moves, TAKE if position.taken else DRAW)
    return history._replace(moves=moves)


def _view_after(history: History, position: TypedPosition) -> View | None:
    """None unless the history leads to the position."""
    match = _dealt_for(history, position)
    if match is None:
        return None
    try:
        for move in history.moves:
            match = match.play(move)
    except KnockwoodError as error:
        if error.code == "move.cannot_knock" and position.taken == match.view(_PLAYER).pile[-1]:
            raise
        return None
    view = match.view(_PLAYER)
    taken = position.taken and view.history[-1].card
    agrees = (
        (view.pile, taken, set(view.hand)) == (position.discards, position.taken, {*position.hand})
        and position.stock in (None, view.stock)
        and position.upcard in (None, view.upcard)
    )
    return view if agrees and view.legal else None


def _dealt_for(history: History, position: TypedPosition) -> Match | None:
    """A deal in which these moves could be made.

    A place is a dealt card or a draw. It is open while its card is held and nobody else saw it.
    """
    places: list[Card | None] = [None] * (2 * HAND_SIZE)
    open_places = list(range(HAND_SIZE)), list(range(HAND_SIZE, 2 * HAND_SIZE))
    picked: tuple[set[Card], set[Card]] = set(), set()
    seat = first = sum(move == PASS or move.card is not None for move in history.moves) % 2
    top = history.upcard
    for move in history.moves:
        if move == DRAW:
            open_places[seat].append(len(places))
            places.append(None)
        elif move == TAKE:
            picked[seat].add(top)
        elif move.card in picked[seat]:
            picked[seat].remove(move.card)
        elif move.card and open_places[seat]:
            places[open_places[seat].pop()] = move.card
        top = move.card or top
        seat ^= move == PASS or move.card is not None
    hidden = [card for card in position.hand if card not in picked[_PLAYER]]
    if picked[1] != set(position.picked) or len(hidden) != len(open_places[_PLAYER]):
        return None
    for place, card in zip(open_places[_PLAYER], hidden, strict=True):
        places[place] = card
    shown = [history.upcard, *filter(None, places)]
    if len(set(shown)) < len(shown) or len(places) + DEAD_STOCK >= len(DECK):
        return None
    # Which cards the opponent hides makes no difference to the player's view.
    unseen = (card for card in DECK if card not in shown)
    cards = [card or next(unseen) for card in places]
    hands, stock = (cards[:HAND_SIZE], cards[HAND_SIZE : 2 * HAND_SIZE]), cards[2 * HAND_SIZE :]
    rules, scores = position.rules, position.scores
    return match_from_deal(
        hands, history.upcard, stock, dealer=1 - first, rules=rules, scores=scores, seed=0
    )
