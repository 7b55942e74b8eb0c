"""All that the board shows of a position."""

from dataclasses import dataclass

from knockwood.bots.appraisal import Appraiser, appraise_each
from knockwood.coach.board.position import TypedPosition
from knockwood.coach.board.views import view_from
from knockwood.coach.card_map import CardReading, card_map
from knockwood.coach.ranking import appraise_views, rank_moves
from knockwood.coach.reasons import reasons_for
from knockwood.coach.sentences import Sentence, in_english, listed
from knockwood.game.cards import mask_of
from knockwood.game.layouts import arrange


@dataclass(slots=True)
class AnalysedMove:
    move: str
    points: float
    """The points that the player can expect from the hand. The opponent's count as negative."""
    win_chance: float
    """The chance to win the match or, in Hollywood, the first open game."""
    cost: float
    """What a review would charge for it, in points."""
    reason: str
    """Why it is best, or where it falls short. A card is written in braces: `{7H}`."""
    sentences: list[Sentence]
    """`reason` as data, for other languages."""


@dataclass(slots=True)
class Analysis:
    moves: list[AnalysedMove]
    """Every legal move, best first."""
    cards: list[CardReading]
    melds: list[list[str]]
    unmelded: list[str]
    stock: int
    knock_limit: int
    guessed: bool
    """Whether the order of play had to be made up."""
    assumed: list[str]
    """The cards that stand in for discards which were left out."""


def analyse_position(position: TypedPosition, appraiser: Appraiser = appraise_each) -> Analysis:
    view, guessed, assumed = view_from(position)
    (appraisal,) = appraise_views([view], appraiser)
    reasons = reasons_for(view, appraisal, guessed=guessed)
    moves = [
        AnalysedMove(
            str(entry.move),
            round(entry.points, 2),
            round(entry.win_chance, 4),
            round(entry.cost, 2),
            in_english(reasons[entry.move]),
            reasons[entry.move],
        )
        for entry in rank_moves(view, appraisal)
    ]
    layout = arrange(view.hand)
    return Analysis(
        moves=moves,
        cards=card_map(view, appraisal),
        melds=[listed(meld.mask) for meld in layout.melds],
        unmelded=listed(layout.unmelded.mask),
        stock=view.stock,
        knock_limit=view.knock_limit,
        guessed=guessed,
        assumed=listed(mask_of(assumed)),
    )
