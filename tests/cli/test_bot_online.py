"""`knockwood bot --server`, as a real process against a real server."""

import json
import shlex
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from textwrap import dedent

import httpx
import pytest
from websockets.sync.client import connect

from knockwood.lab.online.server import OUTAGES, Server
from tests.e2e.quick_play import COOKIE, play_out
from tests.support.accounts import ANN
from tests.support.online_bot import online_bot
from tests.support.site import PATIENCE

SHORT = {"rules": {"target": 1}}
# It crashes, then throws a card that it does not hold, and then stalls.
FAULTY = """
import json, os, pathlib, sys, time
print("token:", os.environ.get("KNOCKWOOD_BOT_TOKEN"), file=sys.stderr)
count = pathlib.Path(sys.argv[1])
for line in sys.stdin:
    count.write_text(count.read_text() + "x")
    if count.read_text() == "x":
        raise ValueError("oops")
    if count.read_text() == "xx":
        held = json.loads(line)["hand"]
        print("discard", next(r + "S" for r in "A23456789TJQK" if r + "S" not in held), flush=True)
    else:
        time.sleep(60)
"""


class Person:
    def __init__(self, http, url):
        self._http, self._url = http, url
        self.call("POST", "/session")
        self.token = http.cookies[COOKIE]

    def call(self, method, path, body=None):
        answer = self._http.request(method, f"{self._url}/api/v1{path}", json=body)
        return answer.raise_for_status().content and answer.json()

    def challenge(self, made, **terms):
        """The challenge, once it has been answered."""
        cookie = {"Cookie": f"{COOKIE}={self.token}"}
        with connect(f"ws{self._url[4:]}/api/v1/me/socket", additional_headers=cookie) as news:
            news.recv(PATIENCE)
            sent = self.call("POST", "/challenges", {"player_id": made["bot"]["id"], **terms})
            while sent["state"] == "open":
                news.recv(PATIENCE)
                (sent,) = [c for c in self.call("GET", "/me/challenges") if c["id"] == sent["id"]]
        return sent

    def finish(self, match):
        play_out(self._url, match, self.token)
        return self.call("GET", f"/matches/{match}/record")["outline"]


@pytest.fixture
def person(server):
    with ExitStack() as clients:
        # No connection is kept, since the server may have been restarted meanwhile.
        options = {"timeout": PATIENCE, "verify": False, "headers": {"Connection": "close"}}
        yield lambda: Person(clients.enter_context(httpx.Client(**options)), server.url)


@pytest.fixture
def owner(person):
    ann = person()
    ann.call("POST", "/account", ANN)
    return ann


@pytest.fixture
def made(owner):
    return owner.call("POST", "/me/bots", {"name": "Deep Knock"})


def test_it_plays_several_at_once_at_any_pace_and_declines_past_its_most(server, person, made):
    people = [person() for _ in range(5)]
    with online_bot(server.url, made["token"], "club", "--matches", "2", "--no-league") as bot:
        paces = "standard", "relaxed", "3d", "none", "standard"
        *accepted, last = [
            each.challenge(made, pace=pace, **SHORT)
            for each, pace in zip(people, paces, strict=True)
        ]
        assert last["state"] == "declined"
        with ThreadPoolExecutor() as threads:
            played = list(threads.map(Person.finish, people, [each["match"] for each in accepted]))
        assert [each["result"]["ending"] for each in played] == ["target"] * 4
        assert all(all(each["proof"]["contributions"]) for each in played)
        bot.says("--matches is 2")
        bot.process.send_signal(signal.SIGINT)
        assert bot.exit_status() == 130
        assert "Traceback" not in bot.output


def test_it_resumes_after_either_side_restarts_and_stops_when_revoked(
    server, owner, made, tmp_path, monkeypatch
):
    page = (Path(__file__).parents[2] / "docs/bot-accounts.md").read_text(encoding="utf-8")
    (tmp_path / "my_bot.py").write_text(dedent(page.split("```python")[1].split("```")[0]))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    running = server.url, made["token"], "my_bot:Eager", "--no-league"
    with online_bot(*running):
        match = owner.challenge(made, **SHORT)["match"]
    with online_bot(*running) as bot:
        bot.says("Playing Ann")
        server.kill()
        bot.says("No connection to the site")
        server.start()
        bot.says("Deep Knock is online", times=2)
        assert owner.finish(match)["result"]["ending"] == "target"
        owner.call("DELETE", f"/me/bots/{made['bot']['id']}/token")
        assert bot.exit_status() == 2
        assert "Error: The site does not accept this token." in bot.output
        assert made["token"] not in bot.output
        assert "the player" not in bot.output


async def test_a_server_that_hangs_counts_as_an_outage(server, made, monkeypatch):
    client = Server(server.url, made["token"])
    monkeypatch.setattr("knockwood.lab.online.server._PING_SECONDS", 0.1)
    async with client.socket("/me/socket") as news:
        assert json.loads(await news.recv())["type"] == "welcome"
        news.ping_timeout = 0.1
        with server.frozen(), pytest.raises(OUTAGES, match="ping timeout"):
            await news.recv()
    await client.close()


def test_a_faulty_program_never_sees_the_token_and_costs_only_its_match(
    server, owner, made, tmp_path
):
    (tmp_path / "count").touch()
    program = "exec:" + shlex.join([sys.executable, "-c", FAULTY, str(tmp_path / "count")])
    with online_bot(server.url, made["token"], program, "--no-league", "--move-time", "2") as bot:
        result = owner.finish(owner.challenge(made)["match"])["result"]
        assert (result["ending"], result["winner"]) == ("resigned", 0)
        for words in "[bot] token: None", "ValueError: oops. Playing", "made an illegal move":
            assert words in bot.output
        bot.says("no answer within 2 s. After 3 faults it resigns.")
        assert owner.challenge(made)["state"] == "accepted"


def test_a_wrong_address_or_player_stops_it_with_the_cause(server, made):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for url, player, cause in [
            (f"127.0.0.1:{deaf.getsockname()[1]}", "club", "Check that the address opens"),
            (f"{server.url}/elsewhere", "club", "Check that the address opens"),
            (server.url, "exec:no-such-program", "There is no program called no-such-program"),
        ]:
            with online_bot(url, made["token"], player) as bot:
                assert bot.exit_status() == 2
                assert cause in bot.output
