"""The best move in a position, and why."""

from dataclasses import dataclass

from knockwood.bots.appraisal import Appraiser, appraise_each
from knockwood.coach.insight import Insight
from knockwood.coach.ranking import appraise_views
from knockwood.coach.reasons import explain
from knockwood.coach.sentences import Sentence, in_english
from knockwood.game.view import View


@dataclass(slots=True)
class Hint:
    """`move` is a command as it stands. In `reason`, a card is written in braces: `{7H}`."""

    move: str
    reason: str
    sentences: list[Sentence]
    """`reason` as data, for other languages."""


def hint_for(view: View, appraiser: Appraiser = appraise_each) -> Hint:
    insight = Insight(view, appraise_views([view], appraiser)[0])
    best = insight.ranking[0].move
    sentences = explain(insight, best)
    return Hint(str(best), in_english(sentences), sentences)
