import json

from examples.client import next_command
from knockwood.server.live.wire import encode
from knockwood.table.device import Device
from knockwood.table.saved_match import restored, saved
from knockwood.table.updates import update_for
from tests.support.practice import played_until, saved_in_format_1


def ask(device, type, **request):
    return json.loads(device.answer(json.dumps({"type": type, "at": 0, **request})))


def test_a_whole_match_is_played_even_if_the_worker_restarts_before_every_move():
    position = ask(Device(), "start", bot="casual", rules={"target": 1})
    assert position["seating"]["players"][1]["name"] == "Hedgehog"
    while not (update := position["update"])["result"]:
        if position["botToMove"]:
            position = ask(Device(), "bot-move", saved=position["saved"])
        else:
            move = {"command": next_command(update), "seq": update["seq"]}
            position = ask(Device(), "command", saved=position["saved"], **move)
    assert update["events"][-1]["kind"] == "match-over"


def test_an_update_is_exactly_what_the_socket_would_send():
    document = saved_in_format_1()
    from_socket = json.loads(encode(update_for(restored(document).table, 0)))
    assert ask(Device(), "open", saved=document)["update"] == from_socket


def test_the_match_in_the_request_wins_over_the_one_in_memory():
    device = Device()
    ask(device, "start", bot="club", rules={})
    assert ask(device, "open", saved=saved_in_format_1())["update"]["stage"] == "over"


def test_a_move_from_a_tab_that_is_behind_is_refused():
    document = saved(played_until(lambda table: table.turn == 0))
    answer = ask(Device(), "command", saved=document, command="pass", seq=0)
    assert answer["refusal"]["code"] == "table.stale"


def test_the_device_gives_a_hint_and_counts_it():
    practice = played_until(lambda table: table.turn == 0)
    answer = ask(Device(), "command", saved=saved(practice), command="hint", seq=practice.table.seq)
    assert answer["hint"]["move"] in answer["update"]["own"]["actions"]
    assert restored(answer["saved"]).table.aid.hints == 1


def test_the_device_records_and_reviews_its_own_match():
    outline = ask(Device(), "outline", saved=saved_in_format_1(), name="Ada")
    assert outline["proof"] is None
    assert ask(Device(), "outline", file=list(outline["record"].encode("utf-16"))) == outline
    assert ask(Device(), "review", record=outline["record"])["decisions"]
