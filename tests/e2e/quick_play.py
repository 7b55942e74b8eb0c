"""Plays matches over the API, far quicker than clicking. A player is their session's token."""

import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
from websockets.sync.client import connect

from examples.client import next_command

COOKIE = "knockwood_session"
PATIENCE = 30


def new_guest(url):
    return httpx.post(f"{url}/api/v1/session", timeout=PATIENCE).cookies[COOKIE]


def play_ranked(url, *players):
    """Two players meet in a quick ranked match, and play it to the target."""
    with ThreadPoolExecutor() as seats:
        list(seats.map(lambda player: _play(url, _search(url, player), player), players))


def play_out(url, match, *players):
    with ThreadPoolExecutor() as seats:
        list(seats.map(lambda player: _play(url, match, player), players))


def _search(url, player):
    deadline = time.monotonic() + PATIENCE
    with httpx.Client(base_url=url, cookies={COOKIE: player}, timeout=PATIENCE) as api:
        status = api.put("/api/v1/search", json={"pool": "quick", "people_only": True})
        while not (match := status.raise_for_status().json()["match"]):
            assert time.monotonic() < deadline, "The search was never paired."
            time.sleep(0.1)
            status = api.get("/api/v1/search")
    return match


def _play(url, match, player):
    address = f"{url.replace('http', 'ws', 1)}/api/v1/matches/{match}/socket"
    with connect(address, additional_headers={"Cookie": f"{COOKIE}={player}"}) as socket:
        while not (message := json.loads(socket.recv(PATIENCE))).get("result"):
            if message["type"] == "update" and (command := next_command(message)):
                header = {"type": "command", "id": secrets.token_hex(8), "seq": message["seq"]}
                socket.send(json.dumps({**header, "command": command}))
