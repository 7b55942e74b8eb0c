from typer.testing import CliRunner

from knockwood.cli.main import app
from knockwood.lab.protocol import write_request
from tests.support.games import stacked

GIN = stacked("AS 2S 3S 7H 7D 7C 9C TC JC KH", upcard="QC")
TAKE, KNOCK = write_request(GIN.view(0)), write_request(GIN.play("take").view(0))


def serve(level, lines):
    return CliRunner().invoke(app, ["bot", level], input="\n".join(lines))


def test_each_request_gets_one_line_until_the_input_ends():
    result = serve("master", [TAKE, "", KNOCK])
    assert (result.exit_code, result.stdout) == (0, "take\nknock KH\n")


def test_a_malformed_line_is_named():
    result = serve("club", [TAKE, "hello"])
    assert result.stdout == "take\n"
    assert str(result.exception).startswith("Line 2: This is not JSON")


def test_an_unknown_level_is_refused_with_the_choices():
    assert "Choose from beginner, casual" in str(serve("wizard", [TAKE]).exception)
