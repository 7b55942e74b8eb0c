import os
import subprocess
import sys

import httpx

from examples import client


def refused(*arguments, **environment):
    command = [sys.executable, "-m", "knockwood", "serve", "--no-browser", *map(str, arguments)]
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=60, env={**os.environ, **environment}
    )
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    return done.stderr


def test_the_example_client_plays_a_match_and_the_server_stops_cleanly(server, capsys):
    assert httpx.get(f"{server.url}/healthz").json() == {"status": "ok"}
    client.play(server.url)
    assert {"won:", "lost:"} & set(capsys.readouterr().out.split())

    process = server.process
    server.stop()
    assert process.returncode == 0
    assert not list(server.data_dir.glob("*-wal"))


def test_a_taken_port_or_data_folder_is_explained(server, tmp_path):
    assert f"Port {server.port} is already in use" in refused("--port", server.port)
    assert "Another Knockwood server" in refused("--port", 0, "--data-dir", server.data_dir)


def test_a_bad_setting_is_named():
    assert "turn_seconds" in refused(KNOCKWOOD_TURN_SECONDS="soon")
    assert "lease_seconds" in refused("--lease-seconds", 0, KNOCKWOOD_LEASE_SECONDS="5")
