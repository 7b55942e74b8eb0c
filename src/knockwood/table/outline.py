"""What a client needs to know of a record before it shows any of its moves."""

from dataclasses import dataclass

from knockwood.bots.levels import LEVELS
from knockwood.game.match import scored_hands
from knockwood.game.rules import Rules
from knockwood.record.record import Participant, Proof, Record, RecordedHand
from knockwood.record.writing import text_and_ending
from knockwood.table.messages import Ending, FinalResult, Seated
from knockwood.table.reports import final_report
from knockwood.table.score_messages import HollywoodSheet, SheetRow
from knockwood.table.sheets import hollywood_sheet, sheet_rows


@dataclass(slots=True)
class HandOutline:
    """`stock` is top first, and in a typed record may hold only the cards that were drawn."""

    dealer: int
    held: tuple[list[str], list[str]]
    upcard: str
    stock: list[str]
    moves: int


@dataclass(slots=True)
class Outline:
    record: str
    """The record as Knockwood writes it."""
    players: tuple[Seated, Seated]
    hints: tuple[int, int]
    undos: tuple[int, int]
    rules: Rules
    played_on: str | None
    cuts: list[tuple[str, str]]
    hands: list[HandOutline]
    sheet: list[SheetRow]
    hollywood: HollywoodSheet | None
    result: FinalResult | None
    """Null where the record stops before the match's end."""
    proof: Proof | None


def outline_of(record: Record) -> Outline:
    text, last = text_and_ending(record)
    first, second = record.players
    return Outline(
        record=text,
        players=(_seated(first), _seated(second)),
        hints=(first.hints, second.hints),
        undos=(first.undos, second.undos),
        rules=record.rules,
        played_on=record.played_on.isoformat() if record.played_on else None,
        cuts=[(str(south), str(north)) for south, north in record.cuts],
        hands=[_hand(hand) for hand in record.hands],
        sheet=sheet_rows(scored_hands(last)),
        hollywood=hollywood_sheet(last.sheet, scored_hands(last)),
        result=final_report(_ending(record), last.result) if last.result else None,
        proof=record.proof,
    )


def _seated(player: Participant) -> Seated:
    level = LEVELS.get(player.bot or "")
    avatar = level.face if level else "bust-in-silhouette"
    return Seated(name=player.name, avatar=avatar, bot=player.bot)


def _hand(hand: RecordedHand) -> HandOutline:
    deal = hand.deal
    south, north, stock = ([str(card) for card in cards] for cards in (*deal.held, deal.stock))
    return HandOutline(deal.dealer, (south, north), str(deal.upcard), stock, len(hand.moves))


def _ending(record: Record) -> Ending:
    if record.concession is None:
        return "time" if record.ended_on_time else "target"
    return "resigned" if record.concession.how == "resign" else "forfeit"
