"""Reads a record, and replays it on the way, so that each fault has its line."""

from collections.abc import Iterator
from typing import Final

from knockwood.game.cards import Card
from knockwood.game.match import Match, first_dealer, match_from, next_dealer, stopped_on_time
from knockwood.game.rules import STANDARD, Rules, parse_rules
from knockwood.game.sheet import leader
from knockwood.record.fields import (
    SEAT_KEYS,
    Fields,
    cards_in_line,
    check_says,
    count_in,
    date_in,
    for_each_seat,
    hexadecimal_in,
)
from knockwood.record.hand_reading import WrittenHand
from knockwood.record.lines import Line, RecordError, lines_in, plain
from knockwood.record.record import FORMAT, LONGEST_NAME, SEATS, Deal, Participant, Proof, Record
from knockwood.record.replay import RecordedDecks
from knockwood.record.writing import game_totals_text, totals_text

_PROOF_KEYS: Final = (
    *("match id", "commitment", "secret"),
    *for_each_seat("id", "pledge", "contribution"),
)
_MATCH_KEYS: Final = (
    *("date", "rules", "cut", "ended", "winner", "totals", "game totals"),
    *for_each_seat("name", "bot", "hints", "undos"),
    *_PROOF_KEYS,
)


def read_record(source: bytes | str) -> Record:
    """A record whose every move is legal and every score right. See `proof` for its deals."""
    fields, sections = _sections(lines_in(source))
    rules = _rules(fields.get("rules"))
    cuts = _cuts(fields["cut"]) if "cut" in fields else ()
    dealer = first_dealer(cuts) if cuts else None
    deals: list[Deal] = []
    hands = []
    match: Match | None = None
    for number, (title, *lines) in enumerate(sections, 1):
        if count_in(title) != number:
            raise title.fault(
                f"Expected hand {number} next.", key="record.hand_order", params={"hand": number}
            )
        if match and match.turn is not None:
            raise title.fault(
                f"Hand {number - 1} has not ended.",
                key="record.hand_not_ended",
                params={"hand": number - 1},
            )
        if match and match.is_over:
            raise title.fault("The match is already over.", key="record.already_over")
        written = WrittenHand(title, lines)
        if match and match.hands:
            dealer = next_dealer(rules, match.hands[-1])
        deals.append(written.deal(dealer))
        match = match.next_hand() if match else match_from(rules, RecordedDecks(deals, cuts))
        match, hand = written.play(match, deals[-1])
        hands.append(hand)
    assert match is not None
    if "ended" in fields:
        match = _stopped(fields["ended"], match)
    _check_ending(fields, match)
    return Record(
        players=(_participant(fields, 0), _participant(fields, 1)),
        rules=rules,
        hands=tuple(hands),
        cuts=cuts,
        concession=written.concession,
        played_on=date_in(fields["date"]) if "date" in fields else None,
        proof=_proof(fields) if fields.keys() & _PROOF_KEYS else None,
        ended_on_time="ended" in fields,
    )


def _sections(lines: Iterator[Line]) -> tuple[Fields, list[list[Line]]]:
    """The lines about the whole match, wherever they stand, and each hand's lines."""
    if (title := next(lines, None)) is None:
        raise RecordError("record.invalid", "This file is empty.", key="record.empty")
    if title.key != "gin record" or count_in(title) < 1:
        raise title.fault(
            f"A record begins with “Gin record {FORMAT}”.",
            key="record.no_title",
            params={"format": FORMAT},
        )
    if count_in(title) > FORMAT:
        raise RecordError("record.newer", "This record needs a newer version of Knockwood.")
    general: list[Line] = []
    hands: list[list[Line]] = []
    for line in lines:
        if not line.key:
            raise line.fault(
                f"“{line.value}” needs a colon, as in “South: draw 7H”.",
                key="record.no_colon",
                params={"given": line.value},
            )
        if line.key == "hand":
            hands.append([line])
        elif line.key == "gin record":
            raise line.fault(
                "A second record begins here. Keep one match in a file.", key="record.second_record"
            )
        else:
            (hands[-1] if hands and line.key not in _MATCH_KEYS else general).append(line)
    fields = Fields(title, general, _MATCH_KEYS)
    if not hands:
        raise (general or [title])[-1].fault(
            "The record ends before “Hand 1”.", key="record.no_hands"
        )
    return fields, hands


def _rules(line: Line | None) -> Rules:
    if line is None:
        return STANDARD
    with line.blamed():
        return parse_rules(plain(line.value))


def _cuts(line: Line) -> tuple[tuple[Card, Card], ...]:
    # A card may come up in two cuts, so commas matter here: they keep the cuts apart.
    parts = [cards_in_line(line._replace(value=part)) for part in line.value.split(",")]
    cards = [card for part in parts for card in part]
    cuts = tuple(zip(cards[::2], cards[1::2], strict=False))
    ties = [first.rank == second.rank for first, second in cuts]
    if len(cards) % 2 or ties != [*[True] * (len(cuts) - 1), False]:
        raise line.fault(
            "A cut is South's card, then North's. Only a tie is cut again.", key="record.bad_cut"
        )
    return cuts


def _stopped(line: Line, match: Match) -> Match:
    check_says(line, "time")
    if match.is_over:
        raise line.fault("The match is already over.", key="record.already_over")
    if match.turn is not None or leader(match.sheet) is None:
        raise line.fault("By the moves, the match has not ended.", key="record.match_not_ended")
    return stopped_on_time(match)


def _check_ending(fields: Fields, match: Match) -> None:
    if match.result:
        check_says(fields.get("winner"), SEATS[match.result.winner])
        check_says(fields.get("totals"), totals_text(match.sheet.games))
        check_says(fields.get("game totals"), game_totals_text(match.sheet.games))
    elif line := fields.get("winner") or fields.get("totals") or fields.get("game totals"):
        raise line.fault("By the moves, the match has not ended.", key="record.match_not_ended")


def _participant(fields: Fields, seat: int) -> Participant:
    name, bot, hints, undos = (
        fields.get(f"{SEAT_KEYS[seat]} {key}") for key in ("name", "bot", "hints", "undos")
    )
    return Participant(
        name=(name and _label(name)) or SEATS[seat],
        bot=(bot and _label(bot).lower()) or None,
        hints=count_in(hints) if hints else 0,
        undos=count_in(undos) if undos else 0,
    )


def _label(line: Line) -> str:
    if len(line.value) > LONGEST_NAME:
        raise line.fault(
            f"A name may have {LONGEST_NAME} characters at most.",
            key="record.long_name",
            params={"most": LONGEST_NAME},
        )
    # Control characters would act on a terminal. The joiners belong to some scripts.
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else "?" for c in line.value)


def _proof(fields: Fields) -> Proof:
    def pair(key: str) -> tuple[str | None, str | None]:
        first, second = (fields.get(name) for name in for_each_seat(key))
        return first and hexadecimal_in(first), second and hexadecimal_in(second)

    match_id, first, second = (
        plain(_label(fields[key])) for key in ("match id", *for_each_seat("id"))
    )
    return Proof(
        match_id=match_id,
        seat_ids=(first, second),
        commitment=hexadecimal_in(fields["commitment"]),
        secret=hexadecimal_in(fields["secret"]),
        pledges=pair("pledge"),
        contributions=pair("contribution"),
    )
