"""Why the best move is best, in players' terms."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from knockwood.bots.appraisal import Appraisal
from knockwood.bots.shapes import relatives
from knockwood.coach.insight import Insight
from knockwood.coach.ranking import rank_moves
from knockwood.coach.sentences import Sentence, listed, say
from knockwood.game.cards import Card
from knockwood.game.layouts import best_layout
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import Move
from knockwood.game.view import View

_MOST_SENTENCES: Final = 2
_CLEARLY_RISKIER: Final = 0.1
_UNDERCUT_MARGIN: Final = 6
_FEW_CARDS_LEFT: Final = 8


def reasons_for(view: View, appraisal: Appraisal | None = None) -> dict[Move, list[Sentence]]:
    """For the best move, why it is best. For each other legal move, where it falls short."""
    best, *others = (entry.move for entry in rank_moves(view, appraisal))
    reasons = {best: reason_for(view, best, None, appraisal)}
    return reasons | {move: reason_for(view, best, move, appraisal) for move in others}


def reason_for(
    view: View, best: Move, instead_of: Move | None = None, appraisal: Appraisal | None = None
) -> list[Sentence]:
    """Without `instead_of`, the best move is set against the one that first comes to mind."""
    if best.action == "big-gin":
        return [say("big_gin")]
    if view.phase == "fiftieth-card" and best.action == "pass":
        return [say("void_is_safer")]
    insight = Insight(view, appraisal)
    if best.action == "take":
        sentences = _for_taking(insight)
    elif best.card is None:
        sentences = _for_leaving(insight)
    elif best.action == "knock":
        sentences = _for_knocking(insight, best.card, instead_of)
    else:
        sentences = _for_discarding(insight, best.card, instead_of or _most_obvious(view))
    return list(islice(sentences, _MOST_SENTENCES))


def _most_obvious(view: View) -> Move:
    def appeal(move: Move) -> tuple[bool, int]:
        kept = view.hand if move.card is None else view.hand - move.card
        return move.action != "knock", least_deadwood(kept.mask)

    return min(view.legal, key=appeal)


def _for_taking(insight: Insight) -> Iterator[Sentence]:
    view, top = insight.view, insight.view.pile[-1]
    now = insight.without(top)
    spare = min(view.hand, key=lambda card: least_deadwood((view.hand - card | top).mask))
    after = insight.without(spare)
    for meld in best_layout(after.kept).melds:
        if top in meld:
            yield say("melds_with", card=str(top), all_of=listed((meld - top).mask))
    if after.deadwood == 0:
        yield say("taking_is_gin")
    elif after.deadwood <= view.knock_limit < now.deadwood:
        yield say("taking_allows_knock", deadwood=after.deadwood)
    elif after.deadwood < now.deadwood:
        yield say("taking_cuts_deadwood", before=now.deadwood, deadwood=after.deadwood)
    if gained := after.outs & ~now.outs:
        yield say("taking_adds_outs", any_of=listed(gained))
    elif after.deadwood >= now.deadwood:
        yield say("suits_hand", card=str(top))


def _for_leaving(insight: Insight) -> Iterator[Sentence]:
    view, top = insight.view, insight.view.pile[-1]
    now = insight.without(top)
    if any(top in meld for meld in best_layout((view.hand | top).mask).melds):
        yield say("gains_little", card=str(top))
    else:
        yield say("makes_no_meld", card=str(top))
    if now.gin_outs:
        yield say("gin_outs", any_of=listed(now.gin_outs))
    elif now.outs:
        yield say("outs", any_of=listed(now.outs))


def _for_knocking(insight: Insight, card: Card, other: Move | None) -> Iterator[Sentence]:
    view, after = insight.view, insight.without(card)
    if after.deadwood == 0:
        yield say("gin")
        return
    if other and other.action == "knock" and other.card:
        rival = insight.without(other.card).deadwood
        if after.deadwood < rival:
            yield say("knock_leaves_less", deadwood=after.deadwood, instead=rival)
        else:
            yield say("fewer_layoffs")
        return
    theirs = insight.their_deadwood
    yield say("deadwood_compared", deadwood=after.deadwood, theirs=theirs)
    if view.scores[0] + (theirs - after.deadwood) * view.multiplier >= view.rules.target:
        yield say("could_win_game") if view.rules.hollywood else say("could_win")
    elif view.stock <= _FEW_CARDS_LEFT:
        yield say("stock_low")
    elif not after.gin_outs:
        yield say("no_gin_outs")
    else:
        yield say("waiting_helps_them")


def _for_discarding(insight: Insight, card: Card, other: Move) -> Iterator[Sentence]:
    after = insight.without(card)
    if other.action == "knock" and other.card:
        yield from _for_playing_on(insight, card, other.card)
    elif other.card and other.card != card:
        yield from _against_discarding(insight, card, other.card)
    if not relatives(1 << card) & after.kept & ~after.melded:
        yield say("works_with_nothing", card=str(card))
    rejects = insight.their_rejects_near(card)
    if rejects and not insight.their_pickups_near(card):
        yield say("they_rejected", any_of=listed(rejects), card=str(card))
    if after.outs:
        yield say("leaves_with_outs", deadwood=after.deadwood, any_of=listed(after.outs))
    else:
        yield say("leaves", deadwood=after.deadwood)


def _for_playing_on(insight: Insight, card: Card, knock_card: Card) -> Iterator[Sentence]:
    knocking, theirs = insight.without(knock_card), insight.their_deadwood
    if gin_outs := insight.without(card).gin_outs:
        yield say("play_on", any_of=listed(gin_outs))
    layoffs = insight.likely_layoffs(knocking.melded)
    ours = knocking.deadwood
    if not ours or theirs - ours > _UNDERCUT_MARGIN:
        yield say("knock_wins_less")
    elif layoffs:
        yield say(
            "undercut_risk_with_layoffs", deadwood=ours, theirs=theirs, any_of=listed(layoffs)
        )
    else:
        yield say("undercut_risk", deadwood=ours, theirs=theirs)


def _against_discarding(insight: Insight, card: Card, other: Card) -> Iterator[Sentence]:
    after, rival = insight.without(card), insight.without(other)
    if after.melded >> other & 1 and rival.deadwood > after.deadwood:
        yield say("breaks_meld", card=str(other))
    risk, safer = insight.melds_for_them(other), insight.melds_for_them(card)
    if risk - safer >= _CLEARLY_RISKIER:
        if pickups := insight.their_pickups_near(other):
            yield say("they_picked_up", all_of=listed(pickups), card=str(other))
        else:
            yield say(
                "likelier_wanted", card=str(other), risk=round(100 * risk), safer=round(100 * safer)
            )
    if kept := after.gin_outs & ~rival.gin_outs:
        yield say("keeps_gin_outs", card=str(other), any_of=listed(kept))
    elif kept := after.outs & ~rival.outs:
        yield say("keeps_outs", card=str(other), any_of=listed(kept))
    if after.deadwood < rival.deadwood:
        yield say(
            "discard_leaves_less", card=str(card), deadwood=after.deadwood, instead=rival.deadwood
        )
