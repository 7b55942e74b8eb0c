import json
import logging

import httpx
import pytest
from sqlalchemy import insert
from sqlalchemy.exc import SQLAlchemyError

from knockwood.server.runtime.logs import JsonLines
from knockwood.server.store.opening import open_database
from knockwood.server.store.tables import matches, players, sessions
from tests.support.process import ServerProcess
from tests.support.site import RunningSite

log = logging.getLogger("knockwood.test")


def test_a_servers_log_is_json_lines_with_nothing_that_lets_a_reader_in(start_server, capfd):
    server = start_server(ServerProcess, log_level="info")
    with httpx.Client(base_url=f"{server.url}/api/v1") as http:
        http.post("/session")
        account = http.post("/account", json={"name": "Ann", "password": "open sesame"}).json()
        room = http.post("/rooms", json={}).json()["code"]
        http.get(f"/rooms/{room}")
        secrets = "open sesame", account["recovery_code"], room, http.cookies["knockwood_session"]
    server.stop()

    written = capfd.readouterr().err
    lines = [json.loads(line) for line in written.splitlines()]
    (sign_up,) = [line for line in lines if line.get("route") == "sign_up"]
    assert (sign_up["level"], sign_up["status"], sign_up["address"]) == ("info", 201, "127.0.0.1")
    assert not [secret for secret in secrets if secret in written]


async def test_a_refused_statement_is_logged_without_its_values(database_url, tmp_path, caplog):
    secret = "hunter" + "2"
    async with open_database(database_url, tmp_path) as database:
        for statement in (
            insert(players).values(id="a", password_hash=secret),
            insert(sessions).values(token_hash="a", player_id="a", created_at=secret),
        ):
            with pytest.raises(SQLAlchemyError) as failure:
                async with database.write() as connection:
                    await connection.execute(statement)
            log.error("At postgresql://me:%s@host/db", secret, exc_info=failure.value)
    for line in map(JsonLines().format, caplog.records):
        assert "INSERT INTO" in json.loads(line)["traceback"]
        assert secret not in line
    assert len(caplog.records) == 2


def test_text_cannot_forge_a_line_or_steer_a_terminal(caplog):
    text = 'a"}\n{"level": "error\x1b[2J\u2028'
    log.warning("%s", text)
    line = JsonLines().format(caplog.records[0])
    assert line.isprintable()
    assert json.loads(line)["message"] == text


async def test_a_fault_of_ours_is_logged_and_answered_like_a_refusal(tmp_path, caplog):
    site = RunningSite(data_dir=tmp_path)
    await site.start()
    try:
        guest = await site.guest()
        match = (await guest.call("POST", "/practice", {"bot": "club"}))["id"]
        await site.execute(matches.update().values(rules={}))
        response = await guest.http.get("/me/matches/live")
    finally:
        await site.close()
    assert (response.status_code, response.json()["code"]) == (500, "server.fault")
    (line,) = [json.loads(JsonLines().format(record)) for record in caplog.records]
    assert line["route"] == "unfinished_matches"
    assert "KeyError" in line["traceback"]
    assert match not in line["traceback"]
