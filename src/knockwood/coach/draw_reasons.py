"""Why to take the top discard, or to leave it."""

from collections.abc import Iterator
from typing import Final

from knockwood.coach import causes
from knockwood.coach.causes import Cause, main_first
from knockwood.coach.insight import Insight
from knockwood.coach.knock_reasons import knock_is_risky, knock_wins
from knockwood.coach.outs import ways_to_meld
from knockwood.coach.sentences import Sentence, counted, listed, percent, say
from knockwood.game.cards import Card

_SMALL_SAVING: Final = 10
_DETERRING_RISK: Final = 0.2


def for_taking(insight: Insight, gap: float) -> list[Sentence]:
    view, top, spare = insight.view, insight.view.pile[-1], _plainest_spare(insight)
    before, least = insight.deadwood_without(top), insight.deadwood_without(spare)
    if least == 0:
        return [say("takes_for_gin", card=str(top), other=str(spare))]
    if view.phase == "fiftieth-card":
        return [knock_wins(insight, insight.knock_layout(spare)), say("pass_voids")]
    allows_knock, best_spare = least <= view.knock_limit < before, _best_spare(insight)
    gains = list(_gains(insight, best_spare))
    if least < before and (mates := insight.meld_mates(top)):
        gin = [cause.sentence for cause in gains if cause.sentence.key == "swap_for_gin"]
        meld = say("makes_meld", card=str(top), all_of=listed(mates), before=before, deadwood=least)
        sentences = [meld, *gin]
    elif allows_knock:
        sentences = [_swap(insight, spare).sentence]
    else:
        sentences = main_first([_swap(insight, best_spare), *gains], gap)
    if allows_knock:
        sentences.append(say("within_limit", limit=view.knock_limit))
    if sentences and view.phase == "draw" and insight.without(top).outs:
        sentences.append(say("stock_melds", chance=percent(insight.without(top).meld_chance)))
    return sentences


def for_leaving(insight: Insight) -> Iterator[Sentence]:
    view, top, spare = insight.view, insight.view.pile[-1], _plainest_spare(insight)
    now, least = insight.without(top), insight.deadwood_without(spare)
    if not least:
        return
    if view.phase == "fiftieth-card":
        yield from (knock_is_risky(insight, insight.knock_layout(spare)), say("pass_voids"))
        return
    saved = max(now.deadwood - least, 0)
    if not ways_to_meld(top, view.hand.mask):
        yield say("no_meld", card=str(top), saved=saved)
    elif saved <= _SMALL_SAVING:
        yield say("melds_for_little", card=str(top), saved=saved)
    if least <= view.knock_limit < now.deadwood:
        knock = insight.knock_layout(spare)
        if insight.undercut_chance(knock) >= _DETERRING_RISK:
            yield knock_is_risky(insight, knock)
    if view.phase == "upcard":
        yield say("wait_for_outs", **counted(now.outs)) if now.outs else say("shows_a_card")
    elif now.gin_outs:
        yield say("draw_for_gin", chance=percent(now.gin_chance), **counted(now.gin_outs))
    elif now.outs:
        yield say("draw_for_outs", chance=percent(now.meld_chance), **counted(now.outs))
    else:
        yield say("shows_a_card")


def _swap(insight: Insight, spare: Card) -> Cause:
    top = insight.view.pile[-1]
    before, after = insight.deadwood_without(top), insight.deadwood_without(spare)
    sentence = say("swap_saves", card=str(top), other=str(spare), before=before, deadwood=after)
    return Cause(causes.PER_DEADWOOD * (before - after), sentence)


def _gains(insight: Insight, spare: Card) -> Iterator[Cause]:
    if not insight.draws_again:
        return
    top = insight.view.pile[-1]
    now, after = insight.without(top), insight.without(spare)
    names, instead = {"card": str(top), "other": str(spare)}, now.gin_outs.bit_count()
    if now.deadwood and after.gin_outs.bit_count() > instead:
        sentence = say("swap_for_gin", **names, **counted(after.gin_outs), instead=instead)
        yield Cause(causes.PER_GIN_OUT_CHANCE * (after.gin_chance - now.gin_chance), sentence)
    elif after.outs.bit_count() > now.outs.bit_count():
        weight = causes.PER_MELD_CHANCE * (after.meld_chance - now.meld_chance)
        yield Cause(weight, say("swap_for_outs", **names, **counted(after.outs & ~now.outs)))


def _plainest_spare(insight: Insight) -> Card:
    return min(insight.view.hand, key=insight.deadwood_without)


def _best_spare(insight: Insight) -> Card:
    def worth(card: Card) -> float:
        after = insight.without(card)
        return (
            causes.PER_MELD_CHANCE * after.meld_chance
            + causes.PER_GIN_CHANCE * after.gin_chance
            - causes.PER_DEADWOOD * after.deadwood
            - causes.PER_DANGER * insight.opponent.melds(card)
        )

    loose = (card for card in insight.view.hand if not insight.meld_mates(card))
    return max(loose, key=worth, default=_plainest_spare(insight))
