"""Why one move is better than another, in players' terms and with the main cause first."""

from collections.abc import Iterable, Iterator
from typing import Final

from knockwood.bots.appraisal import Appraisal
from knockwood.coach.causes import no_one_cause
from knockwood.coach.discard_reasons import about_discarding, for_discarding
from knockwood.coach.draw_reasons import for_leaving, for_taking
from knockwood.coach.insight import Insight
from knockwood.coach.knock_reasons import for_knocking, for_knocking_with, for_playing_on
from knockwood.coach.ranking import entry_for
from knockwood.coach.sentences import Sentence, percent, say
from knockwood.game.moves import BIG_GIN, Move
from knockwood.game.view import View

_MOST_SENTENCES: Final = 2
_WITHIN_A_HAND: Final = 40
_SMALL_WIN: Final = 10
_CLEAR_POINTS: Final = 1
_CLEAR_CHANCE: Final = 0.01
_ABOUT_SPEED: Final = {"less_deadwood", "knock_likelier", "swap_saves"}
_ABOUT_DANGER: Final = {"sure_to_meld", "near_pickup", "gives_gin", "knock_wins"}
_ABOUT_DEADWOOD: Final = {"less_deadwood", "in_a_meld", "regroups"}
# What a discard does by itself is left out after a comparison that has already said it.
_SAID_BY: Final = {
    "leaves_gin_outs": {"more_gin_outs", "gin_likelier"},
    "has_no_outs": {"more_outs"},
}


def reason_for(
    view: View, best: Move, instead_of: Move | None = None, appraisal: Appraisal | None = None
) -> list[Sentence]:
    """Without `instead_of`, the best move is set against the one that first comes to mind."""
    return explain(Insight(view, appraisal), best, None if instead_of == best else instead_of)


def reasons_for(
    view: View, appraisal: Appraisal | None = None, *, guessed: bool = False
) -> dict[Move, list[Sentence]]:
    """For the best move, why it is best. For each other legal move, where it falls short."""
    insight = Insight(view, appraisal, guessed=guessed)
    best, *others = insight.ranking
    reasons = {best.move: explain(insight, best.move)}
    for entry in others:
        # A poor discard is poor beside a good one, even when a knock is better than both.
        alike = next(each for each in insight.ranking if each.move.action == entry.move.action)
        better = alike if entry.cost > 2 * alike.cost else best
        reasons[entry.move] = explain(insight, better.move, entry.move)
    return reasons


def explain(insight: Insight, best: Move, instead_of: Move | None = None) -> list[Sentence]:
    if len(insight.view.legal) == 1 and not _is_gin(insight, best):
        return [say("only_move")]
    other = instead_of or _rival(insight, best)
    gap = insight.gap(best, other)
    # A hint does not name the other move, so it has no gap to account for.
    sentences = list(_for_move(insight, best, other, gap if instead_of else 0))
    if best.action == "discard" and not instead_of:
        sentences = _on_its_own(insight, best, other, sentences)
    if sentences:
        sentences[1:1] = _score_behind(insight, sentences[0])
    sentences[:0] = _score_decides(insight, best, other)
    return sentences[:_MOST_SENTENCES] or [no_one_cause(gap)]


def _for_move(insight: Insight, best: Move, other: Move, gap: float) -> Iterable[Sentence]:
    if _is_gin(insight, best):
        return [_gin(insight, best, other)]
    if best.action == "take":
        return for_taking(insight, gap)
    if best.card is None:
        return for_leaving(insight)
    if other.card is None:
        return []
    if best.action == "knock":
        argue = for_knocking_with if other.action == "knock" else for_knocking
        return argue(insight, best.card, other.card)
    if other.action == "knock":
        return for_playing_on(insight, best.card, other.card)
    return for_discarding(insight, best.card, other.card, gap)


def _is_gin(insight: Insight, move: Move) -> bool:
    if move.action == "knock" and move.card:
        return not insight.deadwood_without(move.card)
    return move == BIG_GIN


def _gin(insight: Insight, best: Move, other: Move) -> Sentence:
    rules, multiplier = insight.view.rules, insight.view.multiplier
    if best == BIG_GIN:
        return say("big_gin_bonus", bonus=rules.big_gin_bonus * multiplier)
    if other != best and other.action == "knock" and _is_gin(insight, other):
        return say("both_gin", card=str(best.card), other=str(other.card))
    return say("gin_bonus", card=str(best.card), bonus=rules.gin_bonus * multiplier)


def _rival(insight: Insight, best: Move) -> Move:
    """A knock's rival is playing on. Otherwise it is the move that leaves the least deadwood."""
    others = [entry.move for entry in insight.ranking if entry.move != best] or [best]
    if best.action == "knock":
        return next((move for move in others if move.action == "discard"), others[0])
    plainest = min(others, key=lambda move: _plainness(insight, move))
    return others[0] if _is_obvious(insight, best, plainest) else plainest


def _is_obvious(insight: Insight, best: Move, other: Move) -> bool:
    return _plainness(insight, best) < _plainness(insight, other)


def _plainness(insight: Insight, move: Move) -> tuple[bool, int]:
    return move.action != "knock", insight.deadwood_without(move.card) if move.card else 0


def _on_its_own(
    insight: Insight, best: Move, other: Move, compared: list[Sentence]
) -> list[Sentence]:
    """An obvious discard speaks for itself. Any other must first answer the obvious one."""
    assert best.card is not None
    own, obvious = about_discarding(insight, best.card), _is_obvious(insight, best, other)
    if obvious:
        compared = [each for each in compared if each.key not in _ABOUT_DEADWOOD]
    elif not compared and other.action == "discard":
        points = round(insight.gap(best, other))
        return [own, say("beats", other=str(other.card), points=max(points, 0))]
    if own in compared or any(each.key in _SAID_BY.get(own.key, ()) for each in compared):
        return compared
    return [own, *compared] if obvious else [*compared, own]


def _score_decides(insight: Insight, best: Move, other: Move) -> Iterator[Sentence]:
    """Near the end of a match, the move that wins it most often may be worth fewer points."""
    view = insight.view
    if min(insight.my_need, insight.their_need) > _WITHIN_A_HAND * view.multiplier:
        return
    ours, theirs = entry_for(insight.ranking, best), entry_for(insight.ranking, other)
    chance, instead = percent(ours.win_chance), percent(theirs.win_chance)
    likelier = ours.win_chance - theirs.win_chance >= _CLEAR_CHANCE and chance > instead
    if likelier and theirs.points - ours.points >= _CLEAR_POINTS:
        mine, opponents = view.scores
        yield say("score_decides", mine=mine, theirs=opponents, chance=chance, instead=instead)


def _score_behind(insight: Insight, cause: Sentence) -> Iterator[Sentence]:
    """The score, where it gives the main cause more weight than usual."""
    view, target = insight.view, insight.view.rules.target
    small = _SMALL_WIN * view.multiplier
    if cause.key in _ABOUT_SPEED and view.knock_limit and insight.my_need <= small:
        yield say("small_win_will_do", need=insight.my_need, target=target)
    elif cause.key in _ABOUT_SPEED | _ABOUT_DANGER and insight.their_need <= 2 * small:
        yield say("they_are_close", need=insight.their_need, target=target)
