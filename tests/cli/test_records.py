import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from knockwood.cli.main import app
from knockwood.record.writing import write_record
from tests.support.records import CONTRIBUTIONS, TYPED, proven_record

CLEAN = write_record(proven_record())


@pytest.fixture
def run(tmp_path):
    def on_file(command, text):
        (tmp_path / "match.gin").write_text(text, encoding="utf-8")
        return CliRunner().invoke(app, [command, str(tmp_path / "match.gin")])

    return on_file


def test_verify_passes_an_honest_record_and_says_what_that_rests_on(run):
    result = run("verify", CLEAN)
    assert result.exit_code == 0
    assert "Every deal is the one" in result.stdout
    assert proven_record().proof.commitment in result.stdout


def with_last_stock_cards_swapped(text):
    return re.sub(r"(?m)^(Stock: .*) (\w\w) (\w\w)$", r"\1 \3 \2", text, count=1)


def with_suits_swapped(text):
    """The same match, move for move, with other cards."""
    swapped = {"S": "H", "H": "S"}
    heading, hands = text.split("Hand 1", 1)
    hands = re.sub(r"(?<=\b[A2-9TJQK])[SH]\b", lambda suit: swapped[suit[0]], hands)
    return f"{heading}Hand 1{hands}"


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        (CLEAN.replace("Secret: 00", "Secret: 01"), "do not give the commitment"),
        (CLEAN.replace("target=30", "target=30, open_pile=true"), "do not give the commitment"),
        (CLEAN.replace("contribution: 22", "contribution: 23"), "North's contribution"),
        (CLEAN.replace(f"North contribution: {CONTRIBUTIONS[1]}", ""), "that the shuffle gives"),
        (with_last_stock_cards_swapped(CLEAN), "In hand 1, the stock"),
        (with_suits_swapped(CLEAN), "In hand 1, South's cards"),
        (CLEAN.replace("Totals: ", "Totals: 1"), "should read"),
    ],
    ids=["secret", "rules", "contribution", "dropped", "stock", "cards", "score"],
)
def test_verify_catches_any_change(run, changed, cause):
    result = run("verify", changed)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_verify_does_not_vouch_for_deals_that_it_cannot_check(run):
    incomplete = write_record(proven_record(contributions=(CONTRIBUTIONS[0], None)))
    assert "not verified: the match went ahead" in run("verify", incomplete).stdout
    assert "not verified: this record has no shuffle proof" in run("verify", TYPED).stdout


def test_a_missing_file_is_named(tmp_path):
    result = CliRunner().invoke(app, ["verify", str(tmp_path / "lost.gin")])
    assert "lost.gin: No such file" in str(result.exception)


def test_review_names_a_blunder_and_the_better_move(run):
    printed = run("review", TYPED.replace("knock QD", "discard 7H")).stdout
    assert re.search(r"Hand 1, move 6: discard 7H cost \d+\.\d points. Better was \w+ QD", printed)
    assert "accuracy" in printed


def test_the_arena_writes_records_that_verify_and_keeps_earlier_ones(tmp_path):
    options = ["--matches", "2", "--jobs", "1", "--rules", "target=20", "--record", str(tmp_path)]
    for _ in range(2):
        CliRunner().invoke(app, ["arena", "casual", "simple", *options])
    files = sorted(tmp_path.glob("*.gin"))
    results = [CliRunner().invoke(app, ["verify", str(file)]) for file in files]
    assert [result.exit_code for result in results] == [0] * 4
    assert [result.stdout.split()[0] for result in results] == ["casual", "simple"] * 2


def test_the_example_in_the_docs_verifies(run):
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    assert run("verify", re.search(r"```\n(Gin record.*?)```", page, re.DOTALL)[1]).exit_code == 0
