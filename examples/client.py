"""Plays a practice match over the API: python examples/client.py http://127.0.0.1:5252

It needs `httpx` and `websockets`, and knows no rules: each update lists the legal moves.
"""

import hashlib
import json
import secrets
import sys

import httpx
from websockets.sync.client import connect

CONTRIBUTION = secrets.token_bytes(32)


def next_command(update: dict) -> str | None:
    seat, own, shuffle = update["seat"], update["own"], update["shuffle"]
    if update["stage"] == "shuffling":
        if not shuffle["pledges"][seat]:
            return f"pledge {hashlib.sha256(CONTRIBUTION).hexdigest()}"
        all_pledged = all(shuffle["pledges"][other] for other in shuffle["contributors"])
        due = all_pledged and not shuffle["contributions"][seat]
        return f"contribute {CONTRIBUTION.hex()}" if due else None
    if update["stage"] == "showdown":
        return None if update["ready"][seat] else "ready"
    if own["discards"]:
        best = min(own["discards"], key=lambda option: option["deadwood"])
        return best["knocks"][0]["command"] if best["knocks"] else f"discard {best['card']}"
    return own["actions"][0] if own["actions"] else None


def play(server: str) -> None:
    with httpx.Client(base_url=f"{server}/api/v1") as api:
        me = api.post("/session").raise_for_status().json()
        wish = {"bot": "beginner", "rules": {"target": 50}}
        match = api.post("/practice", json=wish).raise_for_status().json()["id"]
        cookie = {"Cookie": f"knockwood_session={api.cookies['knockwood_session']}"}
    address = f"{server.replace('http', 'ws', 1)}/api/v1/matches/{match}/socket"
    with connect(address, additional_headers=cookie) as socket:
        for text in socket:
            message = json.loads(text)
            if message["type"] == "refused":
                sys.exit(message["message"])
            if message["type"] != "update":
                continue
            if message["result"]:
                won = message["result"]["winner"] == message["seat"]
                print(f"{me['name']} {'won' if won else 'lost'}: {message['scores']}")
                return
            if command := next_command(message):
                header = {"type": "command", "id": secrets.token_hex(8), "seq": message["seq"]}
                socket.send(json.dumps({**header, "command": command}))


if __name__ == "__main__":
    play(sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:5252")
