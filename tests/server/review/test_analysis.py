import json

import pytest

from knockwood.table.device import Device

POSITION = "v1.hand-AS2S3S7H7D7C9D4C2HKH.discards-QC5D8D.picked-JC.score-40-62"


@pytest.mark.parametrize("database_url", [None])
async def test_the_server_and_the_device_answer_alike(site):
    player, body = await site.guest(), {"position": POSITION}
    played = body | {"seed": 3, "moves": ["draw", "discard KH"]}
    for route, type, asked in (
        ("/analysis", "analysis", body),
        ("/analysis/play", "play-on", played),
    ):
        on_device = json.loads(Device().answer(json.dumps({"type": type, **asked})))
        assert await player.call("POST", route, asked) == on_device
    impossible = {"position": f"{POSITION}.stock-31"}
    assert await player.refusal("POST", "/analysis", impossible) == "position.impossible"
