"""Real Firefox and WebKit. Without them these tests fail, and never skip."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from knockwood.server.settings import Settings
from tests.browsers.visitor import Visitor


@pytest.fixture(scope="module")
def watched_client(tmp_path_factory):
    """The built client, with in_page.js ahead of it. WebKit has no other way to run one first."""
    folder = tmp_path_factory.mktemp("watched") / "client"
    shutil.copytree(Settings().client_dir, folder, ignore=shutil.ignore_patterns("*.br", "*.gz"))
    shutil.copy(Path(__file__).with_name("in_page.js"), folder)
    (folder / "broken.js").write_text("Promise.reject('rejected'); throw new Error('thrown');")
    for name, mark, before in (
        ("index.html", "<script", '<script src="in_page.js"></script>'),
        ("sw.js", '{url:"index.html"', '{url:"in_page.js",revision:"1"},'),
    ):
        text = (folder / name).read_text(encoding="utf-8")
        assert mark in text
        (folder / name).write_text(text.replace(mark, before + mark, 1), encoding="utf-8")
    return folder


@pytest.fixture
def server(start_server, watched_client):
    return start_server(client_dir=watched_client)


@pytest.fixture
def open_browser(request, tmp_path):
    """Gives a new visitor. Any script error that the test has not taken fails it."""

    @contextmanager
    def visit(launch, **preferences):
        profile = tmp_path / "profile"
        profile.mkdir()
        with launch(profile, **preferences) as browser:
            visitor = Visitor(browser, tmp_path if request.config.getoption("--long") else None)
            yield visitor
            assert visitor.take_errors() == []

    return visit
