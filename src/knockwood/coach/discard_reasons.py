"""Why one card is a better discard than another."""

from collections.abc import Iterator
from typing import Final

from knockwood.coach import causes
from knockwood.coach.causes import Cause, main_first
from knockwood.coach.insight import Insight
from knockwood.coach.outs import outs_for, ways_to_meld
from knockwood.coach.sentences import Sentence, counted, listed, percent, say
from knockwood.game.cards import Card
from knockwood.game.layouts import best_layout

_CLEARLY_LIKELIER: Final = 0.02
_CLEARLY_RISKIER: Final = 0.05
_CLEARLY_SOONER: Final = 0.1
_WHOLE_MELD: Final = 10


def for_discarding(insight: Insight, card: Card, other: Card, gap: float) -> list[Sentence]:
    """Why to throw `card` and keep `other`."""
    if insight.discard_voids:
        return [say("discard_voids")]
    found = list(_danger(insight, card, other))
    saved = insight.deadwood_without(other) - insight.deadwood_without(card)
    if sentence := less_deadwood(insight, card, other):
        found.append(Cause(causes.PER_DEADWOOD * saved, sentence))
    # Beside a broken meld, the outs that go with it are no news.
    broken = saved if insight.meld_mates(other) else 0
    if insight.draws_again and broken < _WHOLE_MELD:
        found += _finishing(insight, card, other)
    if insight.draws_again and broken <= 0:
        found += _outs(insight, card, other)
    return main_first(found, gap)


def about_discarding(insight: Insight, card: Card) -> Sentence:
    """What the discard does, with no other to compare it with."""
    after, name = insight.without(card), str(card)
    if insight.discard_voids:
        return say("discard_voids")
    if not insight.draws_again:
        risk = percent(insight.opponent.melds(card))
        return say("last_discard", card=name, risk=risk)
    if after.gin_outs:
        chance = percent(after.gin_chance)
        return say("leaves_gin_outs", card=name, chance=chance, **counted(after.gin_outs))
    if dead := _dead_outs(insight, card):
        return dead
    if not insight.meld_mates(card) and not outs_for(card, insight.eleven):
        return say("has_no_outs", card=name, deadwood=after.deadwood)
    count = after.outs.bit_count()
    if after.deadwood == min(map(insight.deadwood_without, insight.view.hand)):
        return say("leaves_least", card=name, deadwood=after.deadwood, count=count)
    return say("leaves_outs", card=name, deadwood=after.deadwood, count=count)


def less_deadwood(insight: Insight, card: Card, other: Card) -> Sentence | None:
    deadwood, instead = insight.deadwood_without(card), insight.deadwood_without(other)
    if deadwood >= instead:
        return None
    if mates := insight.meld_mates(other):
        return say(
            "in_a_meld", other=str(other), all_of=listed(mates), deadwood=deadwood, instead=instead
        )
    for meld in best_layout(insight.eleven ^ 1 << card).melds:
        if other in meld:
            return say(
                "regroups",
                card=str(card),
                all_of=listed(meld.mask),
                deadwood=deadwood,
                instead=instead,
            )
    return say(
        "less_deadwood", card=str(card), other=str(other), deadwood=deadwood, instead=instead
    )


def _finishing(insight: Insight, card: Card, other: Card) -> Iterator[Cause]:
    after, rival = insight.without(card), insight.without(other)
    names = {"card": str(card), "other": str(other)}
    gin, knock = after.gin_chance - rival.gin_chance, after.knock_chance - rival.knock_chance
    if rival.deadwood and gin >= _CLEARLY_LIKELIER:
        chances = {"chance": percent(after.gin_chance), "instead": percent(rival.gin_chance)}
        if after.gin_outs.bit_count() > (fewer := rival.gin_outs.bit_count()):
            sentence = say("more_gin_outs", **names, **counted(after.gin_outs), instead=fewer)
        else:
            sentence = say("gin_likelier", **names, **chances)
        yield Cause(causes.PER_GIN_OUT_CHANCE * gin, sentence)
    if insight.view.knock_limit and knock >= _CLEARLY_SOONER and after.knock_chance < 1:
        chances = {"chance": percent(after.knock_chance), "instead": percent(rival.knock_chance)}
        yield Cause(causes.PER_KNOCK_CHANCE * knock, say("knock_likelier", **names, **chances))


def _outs(insight: Insight, card: Card, other: Card) -> Iterator[Cause]:
    after, rival = insight.without(card), insight.without(other)
    names = {"card": str(card), "other": str(other)}
    kept, lost = after.outs & ~rival.outs, rival.outs & ~after.outs
    gain = after.meld_chance - rival.meld_chance
    weight = causes.PER_MELD_CHANCE * gain
    if kept & ~after.gin_outs and kept.bit_count() > lost.bit_count():
        yield Cause(weight, say("more_outs", **names, **counted(kept), instead=lost.bit_count()))
    elif kept & ~after.gin_outs and gain >= _CLEARLY_LIKELIER:
        chances = {"chance": percent(after.meld_chance), "instead": percent(rival.meld_chance)}
        yield Cause(weight, say("outs_likelier", **names, **chances))
    dead = _dead_outs(insight, card)
    if dead and dead.params["count"] == lost.bit_count():
        # It tells why the card gives up so few outs, and so comes after those.
        yield Cause(max(0.7 * weight, 0.3), dead)
    elif not kept | lost:
        among = insight.live | insight.eleven
        count, instead = (len(ways_to_meld(each, among)) for each in (other, card))
        sentence = say("more_ways", **names, count=count, instead=instead)
        yield Cause(causes.PER_WAY_TO_MELD * (count - instead), sentence)


def _dead_outs(insight: Insight, card: Card) -> Sentence | None:
    """If at least half of the cards that a loose one waits for are dead."""
    outs = outs_for(card, insight.eleven)
    dead, count = outs & insight.dead, (outs & insight.live).bit_count()
    if not dead or dead.bit_count() < count or insight.meld_mates(card):
        return None
    return say("dead_outs", card=str(card), count=count, all_of=listed(dead))


def _danger(insight: Insight, card: Card, other: Card) -> Iterator[Cause]:
    opponent = insight.opponent
    melds, gins = (odds(other) - odds(card) for odds in (opponent.melds, opponent.gins))
    if melds >= max(_CLEARLY_RISKIER, opponent.melds(other) / 5):
        weight = causes.PER_DANGER * melds + causes.PER_THEIR_GIN * max(gins, 0) / 2
        yield Cause(weight, _wanted(insight, card, other))
    if gins >= _CLEARLY_RISKIER and opponent.gins(other) >= 2 * opponent.gins(card):
        sentence = say("gives_gin", other=str(other), risk=percent(opponent.gins(other)))
        yield Cause(causes.PER_THEIR_GIN * gins, sentence)


def _wanted(insight: Insight, card: Card, other: Card) -> Sentence:
    opponent = insight.opponent
    names = {"card": str(card), "other": str(other)}
    risk, safer = percent(opponent.melds(other)), percent(opponent.melds(card))
    pickups, rejects = opponent.pickups_for(other), opponent.rejects_near(card)
    if ways_to_meld(other, pickups):
        return say("sure_to_meld", other=str(other), all_of=listed(pickups))
    if pickups:
        return say("near_pickup", **names, all_of=listed(pickups), risk=risk, safer=safer)
    if not safer:
        return say("cannot_meld", **names, risk=risk)
    if rejects and 1.5 * safer <= risk and not opponent.pickups_for(card):
        return say("near_reject", **names, all_of=listed(rejects), risk=risk, safer=safer)
    return say("more_dangerous", **names, risk=risk, safer=safer)
