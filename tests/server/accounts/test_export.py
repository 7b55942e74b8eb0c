"""Download my data."""

import json
from unittest.mock import ANY

from knockwood.server.players import exporting
from tests.support.accounts import ANN, signed_in
from tests.support.site import resign


async def test_the_download_holds_the_players_data_and_no_hashes(site):
    _, (host, friend) = await site.room_pair()
    await host.send(type="chat", kind="text", content="hello")
    await resign(host, friend)
    await host.player.call("POST", "/account", ANN)
    data = await host.player.call("GET", "/account/data")

    assert data["player"]["name"] == "Ann"
    assert data["matches"][0]["commands"][-1]["text"] == "resign"
    assert data["chat"][0]["content"] == "hello"
    assert "hash" not in json.dumps(data)


async def test_the_download_is_whole_whatever_the_size_of_a_page(site, monkeypatch):
    code, (host, friend) = await site.room_pair()
    await resign(host, friend)
    ann = friend.player
    await ann.call("POST", "/account", ANN)
    await signed_in(site)
    own_room = (await ann.call("POST", "/rooms", {}))["code"]
    await ann.practise()
    await ann.call("PUT", "/search", {"pool": "quick", "people_only": True})
    await host.player.call("PUT", f"/me/blocks/{ann.id}")
    data = await ann.call("GET", "/account/data")

    assert [room["code"] for room in data["rooms"]] == [code, own_room]
    assert [search["pool"] for search in data["searches"]] == ["quick"]
    assert (len(data["sessions"]), data["wallet"][0]["balance"], data["blocks"]) == (2, 500, [])
    assert [len(match["commands"]) for match in data["matches"]] == [5, 0]
    monkeypatch.setattr(exporting, "_PAGE_ROWS", 1)
    # The matchmaker may note the search's poll in between.
    data["searches"][0]["polled_at"] = ANY
    assert await ann.call("GET", "/account/data") == data
