"""Why the best move is best, in players' terms. A card is written in braces: `{7H}`."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from knockwood.bots.shapes import relatives
from knockwood.coach.insight import Insight
from knockwood.game.cards import Card, Mask, cards_in
from knockwood.game.layouts import best_layout
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import Move
from knockwood.game.view import View

_MOST_SENTENCES: Final = 2
_MOST_CARDS_NAMED: Final = 4
_CLEARLY_RISKIER: Final = 0.1
_UNDERCUT_MARGIN: Final = 6
_FEW_CARDS_LEFT: Final = 8


def reason_for(view: View, best: Move, instead_of: Move | None = None) -> str:
    """Without `instead_of`, the best move is set against the one that first comes to mind."""
    if best.action == "big-gin":
        return "All eleven cards meld, which earns the big gin bonus."
    if view.phase == "fiftieth-card" and best.action == "pass":
        return "A knock now would risk an undercut, and a void hand costs nothing."
    insight = Insight(view)
    if best.action == "take":
        sentences = _for_taking(insight)
    elif best.card is None:
        sentences = _for_leaving(insight)
    elif best.action == "knock":
        sentences = _for_knocking(insight, best.card, instead_of)
    else:
        sentences = _for_discarding(insight, best.card, instead_of or _most_obvious(view))
    return " ".join(islice(sentences, _MOST_SENTENCES))


def _most_obvious(view: View) -> Move:
    def appeal(move: Move) -> tuple[bool, int]:
        kept = view.hand if move.card is None else view.hand - move.card
        return move.action != "knock", least_deadwood(kept.mask)

    return min(view.legal, key=appeal)


def _for_taking(insight: Insight) -> Iterator[str]:
    view, top = insight.view, insight.view.pile[-1]
    now = insight.without(top)
    spare = min(view.hand, key=lambda card: least_deadwood((view.hand - card | top).mask))
    after = insight.without(spare)
    for meld in best_layout(after.kept).melds:
        if top in meld:
            yield f"{_card(top)} melds with {_cards((meld - top).mask, 'and')}."
    if after.deadwood == 0:
        yield "That is gin."
    elif after.deadwood <= view.knock_limit < now.deadwood:
        yield f"Taking it brings your deadwood down to {after.deadwood}, low enough to knock."
    elif after.deadwood < now.deadwood:
        yield f"Taking it cuts your deadwood from {now.deadwood} to {after.deadwood}."
    if gained := after.outs & ~now.outs:
        yield f"With it, {_cards(gained)} would meld too."
    elif after.deadwood >= now.deadwood:
        yield f"{_card(top)} suits your hand better than an unknown card is likely to."


def _for_leaving(insight: Insight) -> Iterator[str]:
    view, top = insight.view, insight.view.pile[-1]
    now = insight.without(top)
    if any(top in meld for meld in best_layout((view.hand | top).mask).melds):
        yield f"{_card(top)} would meld, but gains you little, and shows them what you collect."
    else:
        yield f"{_card(top)} makes no meld, so a card from the stock is worth more."
    if now.gin_outs:
        yield f"{_cards(now.gin_outs)} would give you gin."
    elif now.outs:
        yield f"{_cards(now.outs)} would improve your hand."


def _for_knocking(insight: Insight, card: Card, other: Move | None) -> Iterator[str]:
    view, after = insight.view, insight.without(card)
    if after.deadwood == 0:
        yield "That is gin: it earns the bonus, and they can neither lay off nor undercut."
        return
    if other and other.action == "knock" and other.card:
        rival = insight.without(other.card).deadwood
        if after.deadwood < rival:
            yield f"It leaves {after.deadwood} deadwood, not {rival}."
        else:
            yield "It gives them less to lay off."
        return
    theirs = insight.their_deadwood
    yield f"You have {after.deadwood} deadwood, and they probably have about {theirs}."
    if view.scores[0] + (theirs - after.deadwood) * view.multiplier >= view.rules.target:
        yield "That could be enough to win the match."
    elif view.stock <= _FEW_CARDS_LEFT:
        yield "The stock is nearly gone."
    elif not after.gin_outs:
        yield "No single card would give you gin, and waiting lets them improve."
    else:
        yield "Waiting for gin would give them time to improve."


def _for_discarding(insight: Insight, card: Card, other: Move) -> Iterator[str]:
    after = insight.without(card)
    if other.action == "knock" and other.card:
        yield from _for_playing_on(insight, card, other.card)
    elif other.card and other.card != card:
        yield from _against_discarding(insight, card, other.card)
    if not relatives(1 << card) & after.kept & ~after.melded:
        yield f"None of your loose cards works with {_card(card)}."
    rejects = insight.their_rejects_near(card)
    if rejects and not insight.their_pickups_near(card):
        yield f"They did not want {_cards(rejects)}, which makes {_card(card)} safer to throw."
    improved = f", and {_cards(after.outs)} would improve your hand" if after.outs else ""
    yield f"It leaves {after.deadwood} deadwood{improved}."


def _for_playing_on(insight: Insight, card: Card, knock_card: Card) -> Iterator[str]:
    knocking, theirs = insight.without(knock_card), insight.their_deadwood
    if gin_outs := insight.without(card).gin_outs:
        yield f"Play on: {_cards(gin_outs)} would give you gin."
    layoffs = insight.likely_layoffs(knocking.melded)
    if knocking.deadwood and theirs - knocking.deadwood <= _UNDERCUT_MARGIN:
        laying = f", and may lay off {_cards(layoffs)}" if layoffs else ""
        yield (
            f"A knock with {knocking.deadwood} risks an undercut: "
            f"they probably have about {theirs} deadwood{laying}."
        )
    else:
        yield "A knock now would win less than the chance of gin, or of undercutting them."


def _against_discarding(insight: Insight, card: Card, other: Card) -> Iterator[str]:
    after, rival = insight.without(card), insight.without(other)
    if after.melded >> other & 1 and rival.deadwood > after.deadwood:
        yield f"Throwing {_card(other)} breaks a meld."
    risk, safer = insight.melds_for_them(other), insight.melds_for_them(card)
    if risk - safer >= _CLEARLY_RISKIER:
        if pickups := insight.their_pickups_near(other):
            yield f"They picked up {_cards(pickups, 'and')}, so they may well want {_card(other)}."
        else:
            yield f"They are likelier to want {_card(other)}: {risk:.0%} against {safer:.0%}."
    if kept := after.gin_outs & ~rival.gin_outs:
        yield f"Keeping {_card(other)} lets {_cards(kept)} give you gin."
    elif kept := after.outs & ~rival.outs:
        yield f"Keeping {_card(other)} lets {_cards(kept)} improve your hand."
    if after.deadwood < rival.deadwood:
        yield f"Throwing {_card(card)} leaves {after.deadwood} deadwood, not {rival.deadwood}."


def _card(card: Card) -> str:
    return f"{{{card}}}"


def _cards(cards: Mask, joined_by: str = "or") -> str:
    names = [_card(card) for card in sorted(cards_in(cards), key=lambda card: card.rank)]
    if len(names) > _MOST_CARDS_NAMED + 1:
        names[_MOST_CARDS_NAMED:] = [f"{len(names) - _MOST_CARDS_NAMED} others"]
    *first, last = names
    return f"{', '.join(first)} {joined_by} {last}" if first else last
