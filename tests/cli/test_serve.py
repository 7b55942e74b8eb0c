import socket

import httpx
import pytest

from examples import client
from tests.support.forking import run_forked
from tests.support.process import ServerProcess


def refused(*arguments, **environment):
    done = run_forked("serve", "--no-browser", *arguments, **environment)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


def test_the_example_client_plays_a_match_and_the_server_stops_cleanly(start_server, capsys):
    server = start_server(ServerProcess)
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


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--host", "é" * 70, "is not a host's name"),
        ("--data-dir", "~nobody-at-all/gin", "nobody's home folder"),
        ("--data-dir", "/dev/null/gin", "Not a directory"),
        ("--public-url", "https://[gin", "public_url"),
        ("--turn-seconds", "1e308", "turn_seconds"),
    ],
)
def test_no_failure_to_start_is_a_traceback(flag, value, cause):
    assert cause in refused("--port", 0, flag, value)


def test_a_database_that_takes_no_writes_is_refused_in_a_line(postgres, start_server):
    url = postgres.empty_database()
    start_server(database_url=url).stop()
    read_only = f"{url}?options=-c%20default_transaction_read_only%3Don"
    assert "read-only" in refused("--port", 0, "--database-url", read_only)


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This system has no IPv6.")
def test_listening_on_every_ipv6_address_serves_ipv4_and_believes_its_proxy(start_server):
    server = start_server(host="::", trusted_proxies="127.0.0.1")
    answer = httpx.get(f"{server.url}/healthz", headers={"X-Forwarded-Proto": "https"})
    assert "Strict-Transport-Security" in answer.headers
