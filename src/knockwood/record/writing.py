"""A record as text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from knockwood.game.cards import Card
from knockwood.game.hand import HandResult
from knockwood.game.match import Match, hand_in
from knockwood.game.moves import Move
from knockwood.game.rules import rules_text
from knockwood.game.scoring import Game, summed_totals
from knockwood.game.sheet import scores_text
from knockwood.record.record import FORMAT, SEATS, Proof, Record, RecordedHand
from knockwood.record.replay import ending_of, positions_by_hand


def write_record(record: Record) -> str:
    return text_and_ending(record)[0]


def text_and_ending(record: Record) -> tuple[str, Match]:
    """Both from one replay."""
    sections = [[f"Gin record {FORMAT}", *_heading(record)]]
    for hand, states in zip(record.hands, positions_by_hand(record), strict=True):
        sections.append(list(_hand(hand, states)))
    if record.concession:
        sections[-1].append(f"{SEATS[record.concession.seat]}: {record.concession.how}")
    ending = ending_of(record, states[-1])
    if result := ending.result:
        games = ending.sheet.games
        sections.append([f"Winner: {SEATS[result.winner]}", f"Totals: {totals_text(games)}"])
        if record.ended_on_time:
            sections[-1].insert(0, "Ended: time")
        if record.rules.hollywood:
            sections[-1].append(f"Game totals: {game_totals_text(games)}")
    if record.proof:
        sections.append(list(_proof(record.proof)))
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n", ending


def result_text(result: HandResult) -> str:
    if result.showdown is None or result.winner is None:
        return "void"
    return f"{result.showdown.outcome}, {SEATS[result.winner]} scores {result.points}"


def totals_text(games: Sequence[Game]) -> str:
    return "-".join(str(total.total) for total in summed_totals(games))


def game_totals_text(games: Sequence[Game]) -> str:
    return ", ".join(totals_text([game]) for game in games)


def _heading(record: Record) -> Iterator[str]:
    if record.played_on:
        yield f"Date: {record.played_on.isoformat()}"
    yield f"Rules: {rules_text(record.rules)}"
    for seat, player in zip(SEATS, record.players, strict=True):
        # A line break in a name would start a line of the record.
        yield f"{seat} name: {' '.join(player.name.split())}"
        details = {"bot": player.bot, "hints": player.hints, "undos": player.undos}
        yield from (f"{seat} {key}: {value}" for key, value in details.items() if value)
    if record.cuts:
        yield f"Cut: {', '.join(_cards(cut) for cut in record.cuts)}"


def _hand(hand: RecordedHand, states: list[Match]) -> Iterator[str]:
    deal, last = hand.deal, states[-1]
    yield f"Hand {last.hand_number}"
    yield f"Dealer: {SEATS[deal.dealer]}"
    yield from (f"{seat} holds: {held}" for seat, held in zip(SEATS, deal.held, strict=True))
    yield f"Upcard: {deal.upcard}"
    if deal.stock:
        yield f"Stock: {_cards(deal.stock)}"
    made = zip(hand.moves, pairwise(states), strict=True)
    for seat, turn in groupby(made, key=lambda step: hand_in(step[1][0]).turn):
        yield f"{SEATS[seat]}: {', '.join(_move(move, before) for move, (before, _) in turn)}"
    if result := hand_in(last).result:
        yield f"Result: {result_text(result)}"
        yield f"Score: {scores_text(last.sheet)}"


def _move(move: Move, before: Match) -> str:
    hand = hand_in(before)
    if move.action in ("draw", "take"):
        return f"{move} {(hand.stock if move.action == 'draw' else hand.pile)[-1]}"
    return str(move)


def _proof(proof: Proof) -> Iterator[str]:
    yield f"Match id: {proof.match_id}"
    yield f"Commitment: {proof.commitment}"
    yield f"Secret: {proof.secret}"
    pairs = {"id": proof.seat_ids, "pledge": proof.pledges, "contribution": proof.contributions}
    for index, seat in enumerate(SEATS):
        yield from (f"{seat} {key}: {pair[index]}" for key, pair in pairs.items() if pair[index])


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
