"""The yardstick: Knockwood's web server, database and group commit, with no game.

Each message is committed as a command's row, and then sent back.
"""

import asyncio
import sys
from contextlib import suppress
from itertools import count

import uvloop
from fastapi import FastAPI, WebSocket, WebSocketDisconnect
from sqlalchemy import insert

from knockwood.server.app.garbage import tune_collector
from knockwood.server.app.listening import listen, web_server
from knockwood.server.live.group_commit import GroupCommit
from knockwood.server.matches.command_rows import CommandRow
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.tasks import Tasks
from knockwood.server.settings import Settings
from knockwood.server.store.opening import open_database
from knockwood.server.store.tables import matches


async def serve(tables):
    settings, app = Settings(), FastAPI()
    url, data_dir = settings.database_url, settings.data_dir
    async with open_database(url, data_dir, settings.lease_seconds) as database:
        blank = {"format": 1, "kind": "bare", "rules": {}, "secret": b"", "created_at": 0}
        rows = [{"id": f"{number:016}", **blank} for number in range(tables)]
        async with database.write() as connection:
            await connection.execute(insert(matches), rows)
        group = GroupCommit(database, Tasks())

        @app.websocket("/{table}/{seat}")
        async def echo(socket: WebSocket, table: int, seat: int):
            await socket.accept()
            match_id = rows[table]["id"]
            with suppress(WebSocketDisconnect):
                for seq in count(seat, 2):
                    text = await socket.receive_text()
                    await group.commit(CommandRow(match_id, seq, seat, text[-12:], now(), "id", 0))
                    await socket.send_text(text)

        tune_collector()
        listener = listen("127.0.0.1", 0)
        print(listener.getsockname()[1], flush=True)
        await web_server(app).serve([listener])


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        runner.run(serve(int(sys.argv[1])))
