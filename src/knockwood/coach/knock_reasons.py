"""Why to knock, or to play on."""

from collections.abc import Iterator
from typing import Final

from knockwood.coach.causes import Cause, by_weight
from knockwood.coach.discard_reasons import less_deadwood
from knockwood.coach.insight import Insight
from knockwood.coach.sentences import Sentence, counted, listed, percent, say
from knockwood.game.cards import Card
from knockwood.game.layouts import Layout

_LIKELY: Final = 0.5
_UNLIKELY: Final = 0.4
_REAL_RISK: Final = 0.1
_GOOD_DEFENCE: Final = 5
_FAR_FROM_KNOCKING: Final = 20
# A hand that waits gets two or three draws, and an undercut also loses what the knock would win.
_PER_GIN_CHANCE: Final = 60
_LOST_WITH_THE_BONUS: Final = 5


def for_knocking(insight: Insight, card: Card, discard: Card) -> Iterator[Sentence]:
    """Against playing on without `discard`."""
    view, knock = insight.view, insight.knock_layout(card)
    if (chance := insight.chance_to_go_out(knock)) >= _LIKELY:
        yield say(
            "knock_goes_out",
            need=insight.my_need,
            target=view.rules.target,
            deadwood=knock.deadwood,
            chance=percent(chance),
        )
    elif insight.undercut_chance(knock) < _LIKELY:
        yield knock_wins(insight, knock)
    waiting = insight.without(discard)
    if insight.discard_voids:
        yield say("discard_voids")
    elif not insight.draws_again:
        yield say("no_more_draws", stock=view.stock)
    elif (worse := less_deadwood(insight, card, discard)) and insight.meld_mates(discard):
        yield worse
    elif waiting.gin_outs:
        count, chance = waiting.gin_outs.bit_count(), waiting.gin_chance
        yield say("gin_is_far", other=str(discard), count=count, chance=percent(chance))
    elif waiting.dead_gin_outs:
        yield say("gin_is_dead", other=str(discard), all_of=listed(waiting.dead_gin_outs))
    elif waiting.deadwood:
        yield say("gin_needs_two", other=str(discard))


def for_knocking_with(insight: Insight, card: Card, other: Card) -> Iterator[Sentence]:
    """Against knocking with another card."""
    if sentence := less_deadwood(insight, card, other):
        yield sentence
    ours, theirs = (insight.opponent.layoffs(insight.knock_layout(each)) for each in (card, other))
    if theirs & ~ours:
        yield say("opens_layoffs", other=str(other), any_of=listed(theirs & ~ours))


def for_playing_on(insight: Insight, card: Card, knock_card: Card) -> list[Sentence]:
    knock = insight.knock_layout(knock_card)
    found = list(_risks(insight, knock)) if knock.deadwood else []
    if insight.discard_voids:
        return [*by_weight(found)[:1], say("discard_voids")]
    return by_weight([*found, *_hopes(insight, card, knock)])


def knock_wins(insight: Insight, knock: Layout) -> Sentence:
    chance, theirs = percent(1 - insight.undercut_chance(knock)), round(insight.opponent.deadwood)
    return say("knock_wins", deadwood=knock.deadwood, chance=chance, theirs=theirs)


def knock_is_risky(insight: Insight, knock: Layout) -> Sentence:
    risk = percent(insight.undercut_chance(knock))
    if layoffs := insight.opponent.likely_layoffs(knock):
        return say(
            "undercut_by_layoffs", deadwood=knock.deadwood, risk=risk, any_of=listed(layoffs)
        )
    theirs = round(insight.opponent.deadwood)
    return say("undercut_odds", deadwood=knock.deadwood, risk=risk, theirs=theirs)


def _risks(insight: Insight, knock: Layout) -> Iterator[Cause]:
    view, rules, risk = insight.view, insight.view.rules, insight.undercut_chance(knock)
    if risk < _REAL_RISK:
        return
    weight = risk * (rules.undercut_bonus + _LOST_WITH_THE_BONUS)
    fatal = rules.undercut_bonus * view.multiplier >= insight.their_need
    yield Cause(weight * (1 + fatal), knock_is_risky(insight, knock))
    if fatal:
        sentence = say("undercut_goes_out", need=insight.their_need, target=rules.target)
        yield Cause(1.5 * weight, sentence)


def _hopes(insight: Insight, card: Card, knock: Layout) -> Iterator[Cause]:
    view, rules, after = insight.view, insight.view.rules, insight.without(card)
    if insight.draws_again and after.gin_outs:
        weight, chance = _PER_GIN_CHANCE * after.gin_chance, percent(after.gin_chance)
        outs = counted(after.gin_outs)
        yield Cause(weight, say("leaves_gin_outs", card=str(card), chance=chance, **outs))
        enough = insight.chance_to_go_out(knock)
        sure = rules.gin_bonus * view.multiplier >= insight.my_need
        if sure and knock.deadwood and enough < _UNLIKELY:
            need, chance = insight.my_need, percent(enough)
            sentence = say("gin_goes_out", need=need, target=rules.target, chance=chance)
            yield Cause(0.9 * weight, sentence)
    elif insight.draws_again and after.outs and after.deadwood:
        yield Cause(1.2, say("keeps_drawing", card=str(card), **counted(after.outs)))
    least = max(after.deadwood + (not rules.tie_is_undercut), 1)
    if least <= min(_GOOD_DEFENCE, view.knock_limit):
        sentence = say("can_undercut", deadwood=after.deadwood, least=least)
        yield Cause(0.4 * (view.knock_limit - least + 1) * rules.undercut_bonus / 40, sentence)
    if insight.draws_again and (theirs := round(insight.opponent.deadwood)) >= _FAR_FROM_KNOCKING:
        yield Cause(1, say("time_to_wait", theirs=theirs))
