import random
import re
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knockwood import KnockwoodError
from knockwood.record.lines import MOST_BYTES, RecordError
from knockwood.record.proof import check_deals
from knockwood.record.reading import read_record
from knockwood.record.record import Concession, Participant
from knockwood.record.replay import positions
from knockwood.record.writing import write_record
from knockwood.table.outline import outline_of
from knockwood.table.replays import frames_of
from tests.support.games import EVERY_KIND_OF_RULES
from tests.support.records import TYPED, proven_record, random_record, void_record

PROVEN = proven_record()
CLEAN = write_record(PROVEN)
CARD = r"\b([A2-9TJQK])([SHDC])\b"


@settings(max_examples=40)
@given(st.sampled_from(EVERY_KIND_OF_RULES), st.integers(0, 10_000))
def test_a_record_reads_back_as_it_was_written(rules, seed):
    record = random_record(rules, seed)
    assert read_record(write_record(record).encode()) == record


@pytest.mark.parametrize("how", ["resign", "forfeit"])
@pytest.mark.parametrize("moves", [0, 3, None])
def test_a_match_may_be_conceded_at_any_point(how, moves):
    first = random_record(EVERY_KIND_OF_RULES[4], 2).hands[0]
    hands = (replace(first, moves=first.moves[:moves]),)
    record = replace(random_record(EVERY_KIND_OF_RULES[4], 2), hands=hands)
    record = replace(record, concession=Concession(1, how))
    assert "Winner: South" in write_record(record)
    assert read_record(write_record(record)) == record


def test_a_typed_record_needs_only_the_cards_that_were_seen():
    record = read_record(TYPED)
    assert positions(record)[-1][-1].scores == (46, 0)
    assert read_record(write_record(record)) == record


def spelled(spell):
    return re.sub(CARD, lambda card: spell(*card.groups()), CLEAN)


SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian, unmarked": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "blank lines and comments": "\n\n# mine\n" + CLEAN.replace("\n", " \n\t\n  "),
    "no last line end": CLEAN.strip(),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "capitals": CLEAN.upper().replace("ADA", "Ada").replace("BEN", "Ben"),
    "lower case": CLEAN.lower().replace(": ada\n", ": Ada\n").replace(": ben\n", ": Ben\n"),
    "suit signs": spelled(lambda rank, suit: rank + "♠♥♦♣"["SHDC".index(suit)]),
    "tens as 10": spelled(lambda rank, suit: rank.replace("T", "10") + suit.lower()),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(way):
    record = read_record(SAVED[way])
    assert replace(record, players=PROVEN.players) == PROVEN
    assert [player.name for player in record.players] == ["Ada", "Ben"]
    assert check_deals(record) == "verified"


@pytest.mark.parametrize(
    ("ending", "number"),
    [("\r\r\n", 2), ("\r\r\r", 4), ("\r\n\r\r\n\n", 4), ("\r" * 200_000, 200_001)],
    ids=["doubled", "alone", "mixed", "a great many"],
)
def test_carriage_returns_end_lines_unless_a_line_feed_follows(ending, number):
    with pytest.raises(RecordError, match=f"Line {number}: “x”"):
        read_record(f"Gin record 1{ending}x")


@pytest.mark.parametrize(
    "typed",
    [
        "gin KH",
        "Gin with K♥!",
        "goes gin, king of hearts",
        "discard KH, gin",
        "discards KH and knocks",
        "gin, discard KH",
        "knock KH for gin",
        "knock KH (gin)",
        "gin KH [AS 2S 3S] [7H 7D 7C] [9C TC JC QC]",
    ],
)
def test_gin_is_read_as_people_write_it(typed):
    clean = TYPED.replace("QD KH", "QC KH").split("South: take")[0] + "South: take JC, knock KH"
    record = read_record(clean.replace("take JC, knock KH", f"takes the jack of clubs and {typed}"))
    assert positions(record)[-1][-1].hands[0].showdown.outcome == "gin"
    assert positions(record)[-1][-1].hands == positions(read_record(clean))[-1][-1].hands


def test_a_match_of_two_hundred_void_hands_reads_back():
    record = void_record(200)
    text = write_record(record)
    assert len(text) > 200 * 1024
    assert read_record(text.encode()) == record


def test_a_hand_drawn_out_for_ever_is_read_but_not_replayed():
    record = read_record(write_record(void_record(1, takes_between_draws=29)))
    with pytest.raises(KnockwoodError, match="over 400 moves is too long to replay"):
        frames_of(record, 1, 0)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_name_survives_however_it_was_saved(encoding):
    # An even number of bytes is also valid UTF-16, and UTF-8 is also valid Windows-1252.
    names = "Zoë", "É", "Šárka", "O’Neil…", "a¡f", "aegh¡ÈãÆÿ"
    for name, top, end in product(names, ["", f"#{'—' * 70}\n", "# coding: utf-16\n"], ["", " "]):
        text = top + TYPED.replace("\n\n", f"\nSouth name: {name}\n") + end
        assert read_record(text.encode(encoding)).players[0].name == name


def test_another_code_page_spoils_only_a_letter_of_a_name():
    text = TYPED.replace("\n\n", "\nSouth name: Šťastný\n")
    assert read_record(text.encode("cp1250")).players[0].name == "Š\ufffdastný"


def test_a_name_cannot_write_lines_of_its_own_or_act_on_a_terminal():
    players = Participant("Ada\nWinner: South"), Participant("\x1b[2JBen")
    names = [p.name for p in read_record(write_record(replace(PROVEN, players=players))).players]
    assert names == ["Ada Winner: South", "?[2JBen"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Gin record 1", "Hello", "Line 1: A record begins with"),
        ("Gin record 1", "Gin record 2", "newer version"),
        ("target=10", "target=lots", "Line 2: target must be"),
        ("Hand 1", "Hand 2", "Line 4: Expected hand 1"),
        (" KH\nNorth", "\nNorth", "Line 5: Expected 10 cards, but got 9"),
        ("4H 5H", "AS 5H", "Line 6: AS is already elsewhere"),
        ("JC", "JX", "Line 7: .*JX"),
        ("Upcard: JC", "Upcard JC", "Line 7: .* needs a colon"),
        ("Upcard: JC", "Upcard: JC\nUpcard: JC", "Line 8: .* already given on line 7"),
        ("Upcard: JC", "", "Line 4: “Upcard” is missing"),
        ("take JC", "take 5C", "Line 8: The card to take is JC, not 5C"),
        ("discard KH", "discard 4H", "Line 8: You do not hold 4H"),
        ("North: draw 2C", "South: draw 2C", "Line 9: It is not your turn"),
        ("draw 2C", "draw", "Line 9: Say which card was drawn"),
        ("knock QD", "gin QD", "Line 10: That leaves 3 deadwood, so it is a knock and not gin"),
        ("knock QD", "gin", "Line 10: Say which card"),
        ("knock QD", "knock 7H", "Line 10: .*deadwood"),
        ("knock QD", "knock QD\nScore: 55-0", "Line 11: .*should read “Score: 46-0”"),
        ("knock QD", "knock QD\nWinner: North", "Line 11: .*should read “Winner: South”"),
        ("knock QD", "discard QD\nHand 2", "Line 11: Hand 1 has not ended"),
    ],
)
def test_a_fault_is_reported_with_its_line_and_cause(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(TYPED.replace(old, new))


def test_a_file_over_the_limit_is_refused_before_it_is_read():
    padded = TYPED.ljust(MOST_BYTES).encode()
    assert read_record(padded) == read_record(TYPED)
    with pytest.raises(RecordError, match="1 MiB at most"):
        read_record(padded + b" ")


def read_or_refuse(source):
    """Any other exception fails the test."""
    try:
        record = read_record(source)
        assert read_record(outline_of(record).record) == record
        check_deals(record)
    except KnockwoodError as error:
        return error.code
    return "read"


@given(st.binary(max_size=200) | st.text(max_size=200).map(lambda text: f"Gin record 1\n{text}"))
def test_noise_is_refused(source):
    assert read_or_refuse(source) == "record.invalid"


def test_a_mangled_record_is_read_or_refused_and_never_crashes():
    chance, outcomes = random.Random(1), set()
    for _ in range(1200):
        separator = chance.choice(["\n", " ", ""])
        clean = chance.choice([CLEAN, TYPED])
        parts = clean.split(separator) if separator else list(clean)
        for _ in range(chance.randint(1, 3)):
            at, stray = (
                chance.randrange(len(parts)),
                chance.choice([*parts, *":,[]#\0٣²-", "9" * 30]),
            )
            parts[at : at + chance.randint(0, 1)] = [stray] * chance.randint(0, 1)
        outcomes.add(read_or_refuse(separator.join(parts)))
    assert {"read", "record.invalid", "record.mismatch"} <= outcomes
