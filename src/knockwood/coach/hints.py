"""The best move in a position, and why."""

from dataclasses import dataclass

from knockwood.coach.ranking import rank_moves
from knockwood.coach.reasons import reason_for
from knockwood.coach.sentences import Sentence, in_english, say
from knockwood.game.view import View


@dataclass(slots=True)
class Hint:
    """`move` is a command as it stands. In `reason`, a card is written in braces: `{7H}`."""

    move: str
    reason: str
    sentences: list[Sentence]
    """`reason` as data, for other languages."""


def hint_for(view: View) -> Hint:
    best = rank_moves(view)[0].move
    sentences = reason_for(view, best) if len(view.legal) > 1 else [say("only_move")]
    return Hint(str(best), in_english(sentences), sentences)
