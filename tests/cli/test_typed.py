import pytest

from knockwood import KnockwoodError, Rules
from knockwood.cli.terminal.typed import command_for
from knockwood.table.table import Setup, Table
from knockwood.table.updates import update_for
from tests.support.games import stacked

GIN = stacked("AS 2S 3S 7H 7D 7C 9C TC JC KH", upcard="QC").play("take")
UPDATE = update_for(Table.open(Setup("match", Rules(), b"", ("", "")))._replace(match=GIN), 0)


@pytest.mark.parametrize(
    ("line", "command"),
    [("gin KH", "knock KH"), ("Gin with K♥", "knock KH"), ("king of hearts", "discard KH")],
)
def test_a_move_may_be_typed_as_it_is_said(line, command):
    assert command_for(line, UPDATE) == command


def test_gin_with_the_wrong_card_is_not_played_as_a_knock():
    with pytest.raises(KnockwoodError, match="That leaves 10 deadwood"):
        command_for("gin 9C", UPDATE)
