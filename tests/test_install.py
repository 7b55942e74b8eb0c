"""The package works from a built wheel, away from the checkout."""

import subprocess
import sys
import zipfile
from pathlib import Path

import httpx

from examples import client
from tests.support.process import ServerProcess

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_the_whole_game(tmp_path, monkeypatch, start_server, capsys):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    monkeypatch.delenv("KNOCKWOOD_CLIENT_DIR", raising=False)
    where = [sys.executable, "-c", "import knockwood; print(knockwood.__file__)"]
    assert subprocess.check_output(where, text=True).startswith(str(tmp_path))

    server = start_server(ServerProcess)
    assert "<title>Knockwood" in httpx.get(server.url).text
    client.play(server.url)
    assert {"won:", "lost:"} & set(capsys.readouterr().out.split())
