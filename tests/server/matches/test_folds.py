import pytest
from hypothesis import given
from hypothesis import strategies as st

from knockwood.game.errors import KnockwoodError
from knockwood.server.matches.folds import FORMAT, IDS_KEPT, pack, unpack

ROWS = st.tuples(
    st.sampled_from([0, 1, None]), st.text(), st.integers(-(2**63), 2**63 - 1), st.none()
)


@given(st.lists(ROWS, min_size=1))
def test_any_text_and_any_times_come_back(rows):
    assert unpack(FORMAT, pack(rows)) == rows


def test_each_seat_keeps_its_last_ids_however_long_the_other_went_on():
    rows = [(1, "pass", 0, "early"), *((0, "hint", 0, f"id{number}") for number in range(9))]
    kept = [client_id for *_, client_id in unpack(FORMAT, pack(rows))]
    assert kept == ["early", *[None] * (9 - IDS_KEPT), "id6", "id7", "id8"]


def test_a_fold_of_format_1_opens_for_ever():
    stored = bytes.fromhex(
        "789caa562a4e4d2c2956b28a36d0c92bcdc9d1318c054847a924b5022ca49492599c9c5894a2601e536a6466"
        "66a0a4a3049449cd4b51303205718a528b33d3f3946201d2514a4f2c00693034b7b430b4b4b4343336b030d2"
        "d105624353038358807494325340d2d1863a4a898640f5d1c63a4a49464ab1b180d50200b1e7243a"
    )
    assert unpack(1, stored) == [
        (0, "discard 7♠", 1798199963082, "a1"),
        (None, "extend 250", 1798199963000, None),
        (1, "resign", 1798199964500, "b2"),
    ]


def test_a_later_format_is_refused_and_not_guessed_at():
    with pytest.raises(KnockwoodError, match="newer Knockwood"):
        unpack(FORMAT + 1, pack([(0, "pass", 0, None)]))
