import json
import re

import pytest
from typer.testing import CliRunner

from knockwood.bots.levels import LEVELS
from knockwood.cli.main import app


@pytest.fixture
def client(tmp_path, monkeypatch):
    folder = tmp_path / "client"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<head></head>")
    (folder / "index.html.gz").write_text("the page without a catalogue")
    (folder / "assets" / "app.js").write_text("")
    monkeypatch.setenv("KNOCKWOOD_CLIENT_DIR", str(folder))
    return folder


def export(folder):
    return CliRunner().invoke(app, ["export-site", str(folder)])


def test_the_site_is_the_client_with_the_catalogue_in_its_page(client, tmp_path):
    site = tmp_path / "new" / "gin rummy"
    for _ in "first", "again":
        assert export(site).exit_code == 0
    assert sorted(path.name for path in site.rglob("*.*")) == ["app.js", "index.html"]
    [catalogue] = re.findall("<script.*?>(.*)</script>", (site / "index.html").read_text())
    assert [bot["id"] for bot in json.loads(catalogue)["bots"]] == list(LEVELS)


def test_somebody_elses_files_are_left_alone(client, tmp_path):
    page = tmp_path / "index.html"
    page.write_text("mine")
    assert export(tmp_path).exception.code == "export.not_empty"
    assert export(page).exception.code == "export.unwritable"
    assert page.read_text() == "mine"


def test_a_missing_client_is_named(client, tmp_path):
    (client / "index.html").unlink()
    assert str(client) in export(tmp_path / "site").exception.message
