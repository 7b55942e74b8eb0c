"""Writes what a release offers and stores into a new folder: python -m tests.releases.freeze N

The files are never written again, since they stand for what users of that release have.
"""

import asyncio
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from knockwood.server.shop.items import ITEMS
from knockwood.server.store.database import SQLITE_FILE
from knockwood.table.saved_match import saved
from tests.releases.names import offered
from tests.support.practice import finished
from tests.support.site import RunningSite, play_out

ACCOUNT = {"name": "Keeper", "password": "kept for every release"}


async def live_a_little(site, folder):
    """An account with some of everything, and what the API then says of it."""
    keeper = await site.guest()
    await keeper.call("POST", "/account", ACCOUNT)
    seats = await site.ranked_pair(players=[keeper, await site.guest()])
    await seats[0].send(type="chat", kind="reaction", content="Good luck!")
    await play_out(*seats)
    await keeper.call("POST", "/me/matches/offline", saved(finished()))
    item = min((item for item in ITEMS.values() if item.price), key=lambda item: item.price)
    for path in f"/me/items/{item.id}", f"/me/outfit/{item.id}", f"/matches/{seats[0].match}/share":
        await keeper.call("PUT", path)
    unfinished = await keeper.practise(target=1)
    await unfinished.play_until(lambda update: update["own"] and update["own"]["discards"])

    player, match = f"/players/{keeper.id}", f"/matches/{seats[0].match}"
    paths = [player, f"{player}/statistics", f"{player}/matches", f"{match}/record"]
    paths += [f"{match}/chat", "/me/items", "/me/wallet/entries", "/me/matches/live"]
    answers = {path: await keeper.call("GET", path) for path in paths}
    record = answers[f"{match}/record"]["outline"]["record"]
    (folder / "match.gin").write_text(record, encoding="utf-8")
    return answers


async def freeze(folder, data_dir):
    site = RunningSite(data_dir=data_dir)
    await site.start()
    try:
        answers = await live_a_little(site, folder)
    finally:
        await site.close()
    with closing(sqlite3.connect(data_dir / SQLITE_FILE)) as database:
        database.execute("VACUUM INTO ?", [str(folder / SQLITE_FILE)])
    documents = {"answers": answers, "names": offered(), "saved_match": saved(finished())}
    for name, document in documents.items():
        text = json.dumps(document, indent=1 if name == "names" else None)
        (folder / f"{name}.json").write_text(f"{text}\n")
    shutil.copy(Path(__file__).parents[2] / "web" / "openapi.json", folder)


if __name__ == "__main__":
    release = Path(__file__).parent / sys.argv[1]
    release.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(freeze(release, Path(scratch)))
